// A writer's statistics: the way in, and then what they say.

import { counted } from "../assistant/wording.js";
import { disclosure, note, textButton } from "../components/controls.js";
import { h } from "../components/dom.js";
import { notify } from "../components/notice.js";
import { otherUsualClaps } from "../components/usual-claps.js";
import { columnChoices, columnsRead } from "./columns.js";
import { diagnosis } from "./diagnosis.js";
import { filesIn, pasteIn } from "./intake.js";
import { scorePlot } from "./score-plot.js";
import { storiesTable } from "./stories-table.js";

/** @import { History } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Child } from "../components/dom.js" */

/** @param {Assistant} assistant */
export function statisticsView(assistant) {
  const { kept } = assistant.statistics;
  return h(
    "div.statistics",
    {},
    h(
      "header.stack",
      {},
      h("h2.headline", {}, kept ? "Your statistics" : "Where did your stories lose readers?"),
      kept ? source(assistant) : h("p", {}, PURPOSE),
      kept ? disclosure("Paste newer statistics", pasteIn(assistant)) : pasteIn(assistant),
      filesIn(assistant),
    ),
    kept && review(assistant, kept.history),
  );
}

/** @param {Assistant} assistant */
export function keptReview(assistant) {
  const { kept } = assistant.statistics;
  return kept && [source(assistant), review(assistant, kept.history)];
}

/**
 * The same, as a part of Settings. The check page has a place of its own for the review.
 * @param {Assistant} assistant
 */
export function statisticsSetting(assistant) {
  const { pageOrigin, statistics } = assistant;
  const { kept } = statistics;
  const said = (/** @type {History} */ history) =>
    pageOrigin
      ? [h("p", {}, history.diagnosis_message), h("p", {}, history.verdict_message)]
      : disclosure("See what they say", h("div.statistics", {}, review(assistant, history)));
  const link = h(
    "a.text-button",
    { href: "#statistics" },
    kept ? "See what they say" : "Paste your stats page",
  );
  return [
    kept ? source(assistant) : note(PURPOSE),
    kept && said(kept.history),
    !pageOrigin && note("Open medium.com/me/stats, and this sidebar offers to read it."),
    pageOrigin ? h("p", {}, link) : disclosure("Paste your stats page", pasteIn(assistant)),
    filesIn(assistant),
  ].flat();
}

/** @param {Assistant} assistant */
const forgetStatistics = ({ statistics }) =>
  notify("Your statistics are forgotten.", statistics.forget());

export const PURPOSE =
  "Your own figures show which stories fell short and at which step, what has worked for you, and your usual claps. They stay in this browser.";

/** @param {Assistant} assistant */
function source(assistant) {
  const { kept } = assistant.statistics;
  if (!kept) return null;
  const day = new Date(kept.added).toLocaleDateString("en", { dateStyle: "medium" });
  return note(
    `${counted(kept.history.stories.length, "story", "stories")}, added ${day} and kept in this browser. `,
    textButton("Forget these statistics", () => forgetStatistics(assistant)),
  );
}

/**
 * @param {Assistant} assistant
 * @param {History} history
 */
const review = (assistant, history) =>
  h(
    "div.review",
    {},
    part("Where your stories lost readers", [outdated(assistant, history), ...diagnosis(history)]),
    h(
      "div",
      {},
      part("What has worked", [
        history.findings.map(({ message }) => h("p.finding", {}, message)),
        note(history.findings_message),
      ]),
      part("Usual claps", [h("p", {}, history.usual_claps_message), otherUsualClaps(assistant)]),
      part("How well the score ranked them", [
        h("p", {}, history.verdict_message),
        scorePlot(history),
      ]),
    ),
    part("What was read", [
      columnsRead(history),
      columnChoices(assistant.statistics, history),
      history.notes.map((text) => note(text)),
      storiesTable(history, () => assistant.redraw()),
    ]),
  );

/**
 * Release 0.2 took views over presentations for a click rate.
 * @param {Assistant} assistant
 * @param {History} history
 */
const outdated = ({ statistics }, { stories }) =>
  stories.some(({ weak_step }) => String(weak_step) === "click") &&
  h(
    "p.banner",
    {},
    "An earlier version made this review, and may blame a title that was not at fault. ",
    textButton("Review them again", () => statistics.add([])),
  );

/**
 * @param {string} heading
 * @param {(Child | Child[])[]} content
 */
const part = (heading, content) =>
  h("section.stack", { "aria-label": heading }, h("h3.subhead", {}, heading), ...content);
