import { toCsv } from "../assistant/shortlist.js";
import { percent, TIER_NAMES } from "../assistant/wording.js";
import { button, crossButton, emptyState, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";
import { SortableTable } from "./sortable-table.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Listed } from "../assistant/store.js" */
/** @import { Column } from "./sortable-table.js" */

/** @type {SortableTable<Listed>} */
const table = new SortableTable("Shortlist", "Chance", true);

/** @param {Assistant} assistant */
export function shortlistView(assistant) {
  const { store } = assistant;
  const { shortlist } = store.data;
  const kept = note(
    "The list keeps each story’s title, link and score in this browser, never its text.",
  );
  if (shortlist.length === 0) {
    const how = h(
      "p",
      {},
      "Choosing among submissions? Open each one and press “Add to shortlist”.",
    );
    return [emptyState("Nothing shortlisted", how, kept)];
  }
  /**
   * @param {Listed[]} gone
   * @param {string} message
   */
  const remove = (gone, message) => {
    store.set(
      "shortlist",
      shortlist.filter((entry) => !gone.includes(entry)),
    );
    notify(message, () => {
      const now = store.data.shortlist;
      store.set("shortlist", [
        ...now,
        ...gone.filter(({ id }) => !now.some((entry) => entry.id === id)),
      ]);
    });
  };
  const columns = columnsOf((entry) => remove([entry], "Removed."));
  const rows = table.sort(shortlist, columns);
  return [
    h(
      "section.stack",
      {},
      h("h2.unseen", {}, "Shortlist"),
      table.draw(
        rows,
        columns,
        ({ id }) => ({ "data-key": id }),
        () => assistant.refresh(),
      ),
      h(
        "p.actions",
        {},
        button("Export CSV", () => download(toCsv(rows))),
        textButton("Clear the list", () => remove(shortlist, "The shortlist is cleared.")),
      ),
      kept,
    ),
  ];
}

/**
 * @param {(entry: Listed) => void} remove
 * @returns {Column<Listed>[]}
 */
const columnsOf = (remove) => [
  {
    name: "Story",
    sortBy: ({ title }) => title,
    cell: ({ title, url, report }) => [
      h(
        url ? "a.story-title" : "span.story-title",
        { href: url, target: url && "_blank" },
        title || "Untitled",
      ),
      h("span.tier-tag", { "data-tier": report.tier }, TIER_NAMES[report.tier]),
    ],
  },
  {
    name: "Chance",
    highFirst: true,
    sortBy: ({ report }) => report.probability,
    cell: ({ report }) => percent(report.probability),
  },
  {
    name: "Remove",
    cell: (entry) => crossButton(`Remove ${entry.title}`, () => remove(entry)),
  },
];

/** @param {string} csv */
function download(csv) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  link.download = "shortlist.csv";
  link.click();
  URL.revokeObjectURL(link.href);
}
