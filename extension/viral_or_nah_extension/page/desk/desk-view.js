import { nameOf } from "../../assistant/sheet.js";
import { count, counted } from "../../assistant/wording.js";
import {
  button,
  crossButton,
  disclosure,
  emptyState,
  filePicker,
  note,
  select,
  textButton,
} from "../../components/controls.js";
import { h } from "../../components/dom.js";
import { exportButton } from "../../components/story-rows.js";
import { trouble } from "../../components/trouble.js";
import { goTo } from "../places.js";
import { namedByPath } from "./folders.js";
import { rankedTable } from "./ranked-table.js";
import { draftOf } from "./submission.js";

/** @import { Row } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Intake } from "./intake.js" */

/** @type {[ready: boolean | null, name: string][]} */
const STATES = [
  [true, "ready"],
  [false, "not ready"],
  [null, "not scored"],
];
const UNSAVED = {
  refused:
    "The browser could not save all of this; its storage may be full or blocked. " +
    "What is missing there lasts until this tab closes, so export what you need.",
  newer:
    "Your desk was saved by a newer Viral or Nah and is left as it is. " +
    "Until you update, what you add here lasts until this tab closes.",
};

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 */
export function deskView(assistant, desk) {
  const { pile, intake, standings, stories } = desk;
  const isEmpty = pile.items.size === 0;
  const isOutdated = stories.some((story) => standings.isOutdated(story));
  // Trouble outlives its question, and is no news once nothing is being asked.
  const troubled = [
    intake.waiting.length > 0 ? intake.upload : null,
    stories.length > 0 ? standings.ranking : null,
    isOutdated ? standings.rescoring : null,
  ].find((live) => live?.trouble);
  /** @param {File[]} files */
  const add = (files) => intake.add(files.map((file) => namedByPath(file)));
  return [
    h(
      "div.toolbar",
      {},
      button("Back to writing", () => goTo("writing")),
      filePicker("Add files…", "", add),
      filePicker("Add a folder…", "", add, { webkitdirectory: true }),
      note("or drop them here. They are kept in this browser only."),
    ),
    h(
      "section.desk.stack",
      {},
      pile.unsaved && h("p.banner", { role: "alert" }, UNSAVED[pile.unsaved]),
      troubled && trouble(assistant, troubled),
      progress(intake),
      isEmpty && pile.loaded && intake.waiting.length === 0 && welcome(),
      !isEmpty && heading(assistant, desk),
      unread(desk),
      desk.notes.map((text) => note(text)),
      stories.length > 0 && rankedTable(assistant, desk),
      replies(desk),
    ),
  ];
}

const welcome = () =>
  emptyState(
    "Nothing on the desk",
    h("p", {}, "Add submissions or your own drafts, to see which are ready and how they rank."),
    note("Markdown, Word, HTML, a table or an export. They stay until you clear them."),
  );

/** @param {Intake} intake */
function progress(intake) {
  if (intake.waiting.length === 0) return null;
  const { label = "Sending", done = 0, total = null } = intake.progress ?? {};
  const sofar = total ? `${count(done)} of ${count(total)}` : done > 0 && count(done);
  return h(
    "p.progress",
    {},
    h("progress", { value: total && done, max: total, "aria-label": "Adding files" }),
    h("span.note", {}, sofar ? `${label}: ${sofar}` : `${label}…`),
    textButton("Cancel", () => intake.cancel()),
  );
}

/**
 * @param {Assistant} assistant
 * @param {Desk} desk
 */
function heading({ origin, shortlist }, desk) {
  const { stories, items, standings, inPublication } = desk;
  const outdated = stories.filter((story) => standings.isOutdated(story)).length;
  const others = items.filter(({ id }) => !shortlist.find(id));
  const isAlike = stories.every((story) => draftOf(story).in_publication === inPublication);
  return h(
    "header",
    {},
    h(
      "div",
      {},
      h("h2.headline", { "aria-live": "polite" }, counted(stories.length, "story", "stories")),
      note(outdated > 0 ? `Scoring ${count(outdated)} again…` : tally(desk.sheet.rows)),
    ),
    select(
      "Placement of all",
      isAlike ? inPublication : null,
      isAlike ? [false, true] : [false, true, null],
      (option) =>
        option === null ? "Each its own" : option ? "In a publication" : "Self-published",
      (option) => option !== null && desk.placeAll(option),
    ),
    h(
      "p.actions",
      {},
      exportButton(origin, "ranked.csv", () => desk.sheet, { disabled: outdated > 0 }),
      others.length > 0 &&
        others.length < items.length &&
        textButton("Keep only the shortlisted", () =>
          desk.remove(others, "Only the shortlisted are left."),
        ),
      textButton("Clear the desk", () => desk.remove(items, "The desk is cleared.")),
    ),
  );
}

/**
 * Those that need a look sort last, where they may be out of sight.
 * @param {Row[]} rows
 */
function tally(rows) {
  const stories = rows.filter(({ kind }) => kind !== "reply");
  const parts = STATES.map(([state, name]) => {
    const number = stories.filter(({ ready }) => ready === state).length;
    return number > 0 && `${count(number)} ${name}`;
  });
  const guesses = stories.filter(({ title_guessed }) => title_guessed).length;
  return [...parts, guesses > 0 && `${counted(guesses, "title")} guessed`]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Desk} desk */
function unread(desk) {
  const lines = desk.unread.map((item) => {
    const { source, message } = item.failure;
    return h(
      "li",
      { "data-key": item.id },
      h("span", {}, h("strong", {}, source), `: ${message}`),
      crossButton(`Remove ${source}`, () => desk.remove([item], `Removed ${source}.`)),
    );
  });
  return lines.length > 0 && h("div.banner.unread", { role: "alert" }, h("ul.lines", {}, lines));
}

/** @param {Desk} desk */
function replies({ replies }) {
  return (
    replies.length > 0 &&
    disclosure(
      `Left out: ${counted(replies.length, "reply", "replies")} to other stories`,
      replies.map((reply) => note(nameOf({ title: reply.draft.title, opening: reply.opening }))),
    )
  );
}
