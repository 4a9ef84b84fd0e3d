import { nameOf } from "../assistant/sheet.js";
import { crossButton, emptyState, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";
import { savedReport } from "./saved-report.js";
import { SortableTable } from "./sortable-table.js";
import { CHANCE, exportButton, facts, obstacles, titleButton } from "./story-rows.js";

/** @import { Row } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Listed, Shortlist } from "../assistant/shortlist.js" */
/** @import { Column } from "./sortable-table.js" */

/** @typedef {Row & { entry: Listed }} ListedRow */

/** @type {SortableTable<ListedRow>} */
const table = new SortableTable("Shortlist", "Chance", true);

/** @param {Assistant} assistant */
export function shortlistView(assistant) {
  const { shortlist, origin } = assistant;
  const { entries, openId } = shortlist;
  const open = openId && shortlist.find(openId);
  if (open) return [savedReport(assistant, open)];
  const kept = note("The list keeps each story’s title and report in this browser, not its text.");
  if (entries.length === 0) {
    const how = "Choosing among submissions? Open each one and press “Add to shortlist”.";
    return [emptyState("Nothing shortlisted", h("p", {}, how), kept)];
  }
  const columns = columnsOf(shortlist);
  const rows = entries.map((entry) => ({ ...shortlist.rowOf(entry), entry }));
  const sheet = () => ({ rows: entries.map((entry) => shortlist.rowOf(entry)) });
  return [
    h(
      "section.stack",
      {},
      h("h2.unseen", {}, "Shortlist"),
      table.draw(
        table.sort(rows, columns),
        columns,
        ({ entry }) => ({ "data-key": entry.id }),
        () => assistant.redraw(),
      ),
      h(
        "p.actions",
        {},
        exportButton(origin, "shortlist.csv", sheet),
        textButton("Clear the list", () => remove(shortlist, entries, "The shortlist is cleared.")),
      ),
      kept,
    ),
  ];
}

/**
 * @param {Shortlist} shortlist
 * @param {Listed[]} gone
 * @param {string} message
 */
function remove(shortlist, gone, message) {
  shortlist.remove(gone);
  notify(message, () => shortlist.add(gone.filter(({ id }) => !shortlist.find(id))));
}

/**
 * @param {Shortlist} shortlist
 * @returns {Column<ListedRow>[]}
 */
const columnsOf = (shortlist) => [
  {
    name: "Story",
    sortBy: nameOf,
    cell: (row) => [
      titleButton(row, () => shortlist.open(row.entry.id)),
      facts(row),
      obstacles(row),
    ],
  },
  CHANCE,
  {
    name: "Remove",
    cell: (row) =>
      crossButton(`Remove ${nameOf(row)}`, () =>
        remove(shortlist, [row.entry], `Removed “${nameOf(row)}”.`),
      ),
  },
];
