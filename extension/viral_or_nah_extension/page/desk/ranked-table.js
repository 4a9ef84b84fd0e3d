import { nameOf } from "../../assistant/sheet.js";
import { count, ordinal } from "../../assistant/wording.js";
import { button, crossButton, fieldForm, note, textButton } from "../../components/controls.js";
import { byId, h } from "../../components/dom.js";
import { SortableTable } from "../../components/sortable-table.js";
import { CHANCE, facts, obstacles, titleButton } from "../../components/story-rows.js";
import { showReport } from "../places.js";
import { rowOf } from "./submission.js";

/** @import { Row, Standing } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Column } from "../../components/sortable-table.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Submission } from "./submission.js" */

/** @typedef {Row & Partial<Standing> & { story: Submission, isOutdated: boolean, arrival: string }} DeskRow */

/** So few at first that the story under the table is near. Each press then doubles them. */
const FIRST_ROWS = 25;
const TITLE_FIELD = "corrected-title";
const LONGEST_TITLE = 1000;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {SortableTable<DeskRow>} */
const table = new SortableTable("Ranked stories", "Rank", false);
let shownRows = FIRST_ROWS;
/**
 * The story whose title is being corrected.
 * @type {string | null}
 */
let correctingId = null;
/** @type {string | null} */
let revealedId = null;

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 */
export function rankedTable(assistant, desk) {
  const { stories, standings, selectedId } = desk;
  const bySource = Map.groupBy(stories, ({ source }) => source);
  const all = stories.map((story) => ({
    ...rowOf(story, assistant.settings),
    ...standings.of(story),
    story,
    isOutdated: standings.isOutdated(story),
    arrival: arrivalOf(story, bySource.get(story.source)?.length !== 1),
  }));
  const hasWording = all.some(({ wording_percentile }) => typeof wording_percentile === "number");
  const columns = columnsOf(assistant, desk).filter(({ name }) => name !== "Wording" || hasWording);
  const rows = table
    .sort(all, columns)
    .filter(({ story }, index) => index < shownRows || story.id === selectedId);
  /** @param {DeskRow} row */
  const attributes = ({ story, isOutdated }) => ({
    "data-key": story.id,
    "aria-current": story.id === selectedId && "true",
    "aria-busy": String(isOutdated),
  });
  const showMore = () => {
    shownRows *= 2;
    assistant.redraw();
  };
  const hidden = all.length - rows.length;
  return [
    table.draw(rows, columns, attributes, () => assistant.redraw()),
    hidden > 0 && h("p", {}, button(`Show more of the other ${count(hidden)}`, showMore)),
    all.length > 1 &&
      note(
        all.some(({ near_tie }) => near_tie) && "≈ marks a near-tie with the story ranked above. ",
        standings.ranking.answer?.accuracy,
      ),
  ];
}

/**
 * Scrolls the desk, where it stands beside the report, to a row that was selected from outside it.
 * @param {Desk} desk
 */
export function revealSelected({ selectedId, standings }) {
  const row = document.querySelector(".desk tr[aria-current]");
  const scroller = row?.closest(".workspace");
  if (!row || !scroller || selectedId === revealedId || standings.ranking.pending) return;
  revealedId = selectedId;
  const [inner, outer] = [row.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.bottom < outer.top || inner.top > outer.bottom) {
    scroller.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 * @returns {Column<DeskRow>[]}
 */
const columnsOf = (assistant, desk) => [
  {
    name: "Rank",
    sortBy: ({ rank }) => rank ?? null,
    cell: ({ rank, near_tie }) => (rank ? `${rank}${near_tie ? " ≈" : ""}` : "–"),
  },
  { name: "Story", sortBy: nameOf, cell: (row) => storyCell(assistant, desk, row) },
  { ...CHANCE, cell: (row) => (row.isOutdated ? "…" : CHANCE.cell(row)) },
  {
    name: "Wording",
    highFirst: true,
    sortBy: ({ wording_percentile }) => wording_percentile ?? null,
    cell: ({ wording_percentile: place, isOutdated }) =>
      typeof place === "number" && !isOutdated && ordinal(place),
  },
  { name: "Top note", sortBy: topNote, cell: (row) => h("span", {}, topNote(row)) },
  {
    name: "Remove",
    cell: (row) =>
      crossButton(`Remove ${nameOf(row)}`, () =>
        desk.remove([row.story], `Removed “${nameOf(row)}”.`),
      ),
  },
];

/**
 * When it came, where that tells it from its earlier version or from another file of its name.
 * @param {Submission} story
 * @param {boolean} hasNamesake
 */
function arrivalOf({ added, revised }, hasNamesake) {
  if (revised) return `Revised ${TIME.format(revised)}`;
  return hasNamesake ? `Added ${TIME.format(added)}` : "";
}

/** @param {Row} row */
const topNote = ({ ready, top_hint }) => (ready && top_hint) || null;

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 * @param {DeskRow} row
 */
function storyCell(assistant, desk, row) {
  const { id } = row.story;
  const isSelected = id === desk.selectedId;
  const open = () => {
    correctingId = null;
    desk.select(id);
    showReport(assistant);
  };
  const startCorrecting = () => {
    correctingId = id;
    assistant.redraw();
    /** @type {HTMLInputElement} */ (byId(TITLE_FIELD)).select();
  };
  const isCorrecting = isSelected && id === correctingId;
  return [
    titleButton(row, open),
    facts(
      row,
      row.arrival,
      assistant.shortlist.find(id) && h("strong", {}, "Shortlisted"),
      isSelected && !isCorrecting && textButton("Correct the title", startCorrecting),
    ),
    isCorrecting && titleForm(assistant, desk, row),
    obstacles(row),
  ];
}

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 * @param {DeskRow} row
 */
const titleForm = (assistant, desk, { story, title: shown }) =>
  fieldForm(
    {
      id: TITLE_FIELD,
      label: "Corrected title",
      action: "Save",
      value: shown,
      placeholder: story.draft.title,
      maxlength: LONGEST_TITLE,
    },
    (typed) => {
      const title = typed || story.draft.title;
      correctingId = null;
      if (title === shown) assistant.redraw();
      else desk.correct(story, { title });
      return undefined;
    },
  );
