// The Titles view: the writer's own titles compared, then what the draft suggests.

import { MOST_COMPARED } from "../../assistant/workshop.js";
import { emptyState, fieldForm, note, textButton } from "../controls.js";
import { h } from "../dom.js";
import { trouble } from "../trouble.js";
import { suggestionSections } from "./suggestions.js";
import { rowsOf, titleRow } from "./title-row.js";

/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Session } from "../../assistant/session.js" */
/** @import { Workshop } from "../../assistant/workshop.js" */
/** @import { Child } from "../dom.js" */
/** @import { Row } from "./title-row.js" */

/** @param {Assistant} assistant */
export function titlesView(assistant) {
  const { session, workshop } = assistant;
  if (!session) {
    const offer = "Open or paste a story for titles, subtitles and topics made from its own words.";
    return [emptyState("Find a better title", note(offer))];
  }
  const { comparison, suggestions } = workshop;
  const rows = ownRows(assistant);
  const verdict = rows.length > 1 && comparison.answer?.verdict;
  const problem = trouble(assistant, comparison) ?? trouble(assistant, suggestions);
  return [
    h(
      "section.workshop",
      { "aria-label": "Your titles", "aria-busy": String(comparison.pending) },
      h("h2.subhead", {}, "Your titles"),
      h("p.note", { role: "status" }, verdict),
      h(
        "ol.title-list",
        {},
        rows.map((row) => ownRow(assistant, session, row)),
      ),
      titleForm(workshop, session),
    ),
    ...(problem ? [h("section.workshop", {}, problem)] : suggestionSections(assistant, session)),
    smallPrint(assistant),
  ];
}

/**
 * What the figures on show rest on.
 * @param {Assistant} assistant
 */
function smallPrint({ workshop: { comparison, suggestions }, audience }) {
  const answers = [comparison.answer, suggestions.answer].filter((answer) => !!answer);
  const titles = [...answers.flatMap((answer) => answer.titles), suggestions.answer?.present];
  const lines = [
    typeof audience.usual_claps === "number" &&
      "These chances leave out the size of your audience.",
    titles.some((title) => title?.taste_used) &&
      "The chances allow for what your own readers have favoured.",
    answers.find((answer) => answer.best_for_clicks !== null)?.click_source,
  ].filter(Boolean);
  return lines.length > 0 && h("p.note.small-print", {}, lines.join(" "));
}

/**
 * The server's pick first and what it rules out last; between them, by chance of going viral.
 * @param {Assistant} assistant
 * @returns {Row[]}
 */
function ownRows({ workshop, session }) {
  const judged = workshop.comparison.answer ? rowsOf(workshop.comparison.answer) : [];
  const present = workshop.suggestions.answer?.present;
  /** @type {Row[]} */
  const rows = workshop.titles.map(
    (title) =>
      judged.find((each) => each.title === title) ??
      (present?.title.trim() === title && title === session?.draft.title?.trim()
        ? { ...present, title, click_appeal: undefined }
        : { title }),
  );
  return rows.sort(
    (a, b) =>
      Number(b.best ?? 0) - Number(a.best ?? 0) ||
      Number(isTwin(a)) - Number(isTwin(b)) ||
      Number(a.blocked ?? 0) - Number(b.blocked ?? 0) ||
      (b.draft_probability ?? -1) - (a.draft_probability ?? -1),
  );
}

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Row} row
 */
function ownRow(assistant, session, row) {
  const { title } = row;
  const current = title === session.draft.title?.trim();
  const remove = () => assistant.workshop.remove(title);
  const action = !current && textButton("Remove", remove, { "aria-label": `Remove ${title}` });
  if (isTwin(row))
    return twinRow(title, row.same_as === 0 && !!session.draft.title?.trim(), action);
  const tag = current ? "Current" : title === session.choices.firstTitle && "Your first title";
  return titleRow(assistant, session, row, { tag, current, action });
}

/** @param {Row} row */
const isTwin = (row) => typeof row.same_as === "number";

/**
 * @param {string} title
 * @param {boolean} ofCurrent
 * @param {Child} action
 */
function twinRow(title, ofCurrent, action) {
  const why =
    `This differs from ${ofCurrent ? "your current title" : "another here"} only in its spaces ` +
    "or marks, such as a no-break space or a curly quote. Readers would see the same title.";
  return h(
    "li.candidate",
    { "data-key": title },
    h("p.story-title", { dir: "auto" }, title.replace(/\s/g, " ")),
    h("p.byline", {}, h("span", {}, why), action),
  );
}

/**
 * @param {Workshop} workshop
 * @param {Session} session
 */
function titleForm(workshop, session) {
  const field = {
    id: "alternative",
    label: "Another title",
    action: "Try",
    maxlength: 1000,
    "data-key": session.subject.id,
    value: workshop.typed,
    /** @param {{ target: HTMLInputElement }} event */
    oninput: ({ target }) => {
      target.setCustomValidity("");
      workshop.typed = target.value;
    },
  };
  return fieldForm(field, (title, input) => {
    if (!/[\p{L}\p{N}\p{S}]/u.test(title)) return "Type a title to try.";
    if (workshop.titles.includes(title)) return "That title is in the list already.";
    if (workshop.titles.length >= MOST_COMPARED) return "The list is full. Remove one first.";
    input.value = workshop.typed = "";
    workshop.keep(title);
  });
}
