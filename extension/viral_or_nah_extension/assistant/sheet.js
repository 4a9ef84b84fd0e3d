// A story as a row of a table: what is shown of it, and what the server ranks and exports.

import { openHints } from "./report.js";
import { request } from "./server.js";

/** @import { Report, Row, Sheet } from "../api.js" */

/**
 * The part of a row that comes from a Report, once the user has had their say on its findings.
 * @param {Report} report
 * @param {string[] | undefined} dismissed
 * @param {string[]} hintsOff
 * @returns {Row}
 */
export function summary(report, dismissed, hintsOff) {
  const { status, message, tier, probability, percentile, wording_percentile } = report;
  // Earlier releases' reports have no `draft_probability`: no audience moved their chance.
  const { draft_probability = probability, usual_claps, claps } = report;
  const hints = openHints(report, dismissed, hintsOff);
  const reasons = new Set(hints.filter(({ blocking }) => blocking).map((hint) => hint.message));
  // A report that was shortlisted before there was a ready check is neither ready nor not.
  const ready = typeof report.ready === "boolean" ? reasons.size === 0 : null;
  return {
    ...{ status, message, ready, reasons: [...reasons], top_hint: hints[0]?.message },
    ...{ tier, probability, draft_probability, percentile, wording_percentile, usual_claps, claps },
  };
}

/** @param {Pick<Row, "title" | "opening">} story */
export const nameOf = ({ title, opening }) => title || opening || "Untitled";

/**
 * @param {string} origin
 * @param {Sheet} sheet
 * @returns {Promise<string>}
 */
export const csvOf = async (origin, sheet) =>
  (await request(origin, "/v1/ranking/csv", sheet, new AbortController().signal)).csv;
