// Which column of the table was read as what, and the way to correct it.

import { disclosure, note } from "../components/controls.js";
import { h } from "../components/dom.js";

/** @import { ColumnRead, History } from "../api.js" */
/** @import { Statistics } from "../assistant/statistics.js" */

/** @type {Record<NonNullable<ColumnRead["meaning"]>, string>} */
const MEANINGS = {
  title: "title",
  claps: "claps",
  views: "views",
  reads: "reads",
  fans: "fans",
  presentations: "presentations",
  date: "date",
  minutes: "reading time",
  publication: "publication",
  in_publication: "in a publication",
  boosted: "Boosted",
  topics: "topics",
  url: "address",
  id: "post id",
  subtitle: "subtitle",
  text: "text",
  type: "story or reply",
  is_reply: "is a reply",
  reply_to: "in reply to",
};

/**
 * A review that an earlier release stored has no columns.
 * @param {Partial<History>} history
 */
export function columnsRead({ columns = [] }) {
  const read = columns.flatMap(({ name, meaning }) =>
    meaning ? `“${name}” as ${MEANINGS[meaning]}` : [],
  );
  const unused = columns.flatMap(({ name, meaning }) => (meaning ? [] : `“${name}”`));
  const rest = unused.length > 0 && ` Not used: ${unused.join(", ")}.`;
  return read.length > 0 && note(`Read ${read.join(", ")}.`, rest);
}

/**
 * @param {Statistics} statistics
 * @param {Partial<History>} history
 */
export function columnChoices(statistics, { columns }) {
  if (!columns) return null;
  const choices = statistics.hasTable
    ? h(
        "div.column-choices",
        {},
        columns.map((column) => choice(statistics, column)),
      )
    : note("The table itself is not kept. Add it again, and then correct it here.");
  return disclosure("Correct a column", choices);
}

/**
 * @param {Statistics} statistics
 * @param {ColumnRead} column
 */
function choice(statistics, { name, meaning }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) =>
    statistics.correct(name, /** @type {ColumnRead["meaning"]} */ (target.value || null));
  const options = Object.entries({ "": "not used", ...MEANINGS }).map(([value, words]) =>
    h("option", { value, selected: value === (meaning ?? "") }, words),
  );
  return h("label.choice", {}, h("span", {}, name), h("select", { onchange }, options));
}
