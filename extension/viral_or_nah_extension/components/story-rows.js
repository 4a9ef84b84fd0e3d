// What the desk's table and the shortlist have in common.

import { Trouble } from "../assistant/server.js";
import { csvOf, nameOf } from "../assistant/sheet.js";
import { count, percent, TIER_NAMES } from "../assistant/wording.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Row, Sheet } from "../api.js" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { Column } from "./sortable-table.js" */

const REASONS_SHOWN = 3;

/**
 * @param {Row} row
 * @param {() => void} onclick
 */
export const titleButton = (row, onclick) =>
  h(
    "button.story-title",
    { type: "button", dir: "auto", "data-untitled": !row.title, onclick },
    nameOf(row),
  );

/**
 * One line of what is known of a story.
 * @param {Row} row
 * @param {...Child} more
 */
export function facts({ title_guessed, ready, kind, in_publication, source, link }, ...more) {
  const items = [
    title_guessed && h("strong.guessed", {}, "Title guessed"),
    ready && h("span.ready", {}, "Ready"),
    kind && (kind === "story" ? "Published" : "Draft"),
    typeof in_publication === "boolean" && (in_publication ? "In a publication" : "Self-published"),
    source && h("span.source", { title: source }, source),
    link && h("a", { href: link, target: "_blank" }, "Open on Medium"),
    ...more,
  ];
  return h(
    "span.facts",
    {},
    items.filter(Boolean).map((item) => h("span", {}, item)),
  );
}

/**
 * Why a story is not ready, or has no score.
 * @param {Row} row
 */
export function obstacles({ reasons = [], message }) {
  const lines = message ? [message] : reasons.slice(0, REASONS_SHOWN);
  if (reasons.length > REASONS_SHOWN) lines.push(`And ${reasons.length - REASONS_SHOWN} more.`);
  return (
    lines.length > 0 &&
    h(
      "ul.obstacles",
      {},
      lines.map((line) => h("li", {}, line)),
    )
  );
}

/**
 * It sorts as the server ranks, by the draft's own chance, which it shows where that differs.
 * @type {Column<Row>}
 */
export const CHANCE = {
  name: "Chance",
  highFirst: true,
  sortBy: ({ draft_probability: chance, ready, tier }) =>
    typeof chance === "number" ? chance - (ready === false ? 2 : Number(!tier)) : null,
  cell: ({ probability, draft_probability, tier, ready, usual_claps, claps }) =>
    typeof probability === "number" &&
    [
      percent(probability),
      ready === false
        ? h("span.tier-tag", {}, "Not ready")
        : tier && h("span.tier-tag", { "data-tier": tier }, TIER_NAMES[tier]),
      typeof usual_claps === "number" && [
        h("span.facts", {}, `Draft alone ${percent(draft_probability ?? probability)}`),
        claps && h("span.facts", {}, `${count(claps.low)}–${count(claps.high)} claps`),
      ],
    ].flat(),
};

/**
 * @param {string} origin
 * @param {string} fileName
 * @param {() => Sheet} sheet
 * @param {Attributes} [attributes]
 */
export const exportButton = (origin, fileName, sheet, attributes) =>
  button(
    "Export CSV",
    () => csvOf(origin, sheet()).then((csv) => download(csv, fileName), sayWhyNot),
    attributes,
  );

/**
 * @param {string} csv
 * @param {string} fileName
 */
function download(csv, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {unknown} error */
function sayWhyNot(error) {
  if (!(error instanceof Trouble)) throw error;
  notify(error.message || "The server writes the CSV, and did not answer. Is it running?");
}
