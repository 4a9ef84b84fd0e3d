// What a Report means once the writer has had their say on its findings.

/** @import { Hint, Report } from "../api.js" */

/** @typedef {NonNullable<Report["tier"]>} Tier */
/** @typedef {"probability" | "base_rate" | "percentile"} Figure */
/** @typedef {Report & { [Name in Figure]: NonNullable<Report[Name]> }} Scored */

/**
 * @param {Report} report
 * @returns {report is Scored}
 */
export const isScored = (report) => report.status === "scored";

/**
 * What a dismissal remembers.
 * @param {Hint} hint
 */
export const findingKey = ({ id, fingerprint }) => `${id}:${fingerprint}`;

/**
 * Earlier releases stored other fingerprints, and a bare id among the dismissed stands for all
 * findings of its kind.
 * @param {Hint} hint
 * @param {string[]} dismissed
 */
export const isDismissed = (hint, dismissed) =>
  dismissed.some(
    (key) =>
      [findingKey(hint), hint.id].includes(key) ||
      key.startsWith(`${hint.id}:${hint.legacy_fingerprint}`),
  );

/**
 * A check cannot be switched off for every draft, only overruled for one.
 * @param {Report} report
 * @param {string[]} [dismissed]
 * @param {string[]} [hintsOff]
 */
export const openHints = ({ hints }, dismissed = [], hintsOff = []) =>
  hints.filter(
    (hint) =>
      !isDismissed(hint, dismissed) &&
      (hint.blocking || hint.group === "ready" || !hintsOff.includes(hint.id)),
  );

/**
 * @param {Report} report
 * @param {string[]} [dismissed]
 */
export const isReady = (report, dismissed) =>
  !openHints(report, dismissed).some(({ blocking }) => blocking);
