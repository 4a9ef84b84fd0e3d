import { isReady, isScored } from "../assistant/report.js";
import { counted } from "../assistant/wording.js";
import { accuracy } from "./accuracy.js";
import { clapForecast, tasteNote, viralInClaps } from "./claps.js";
import { disclosure, emptyState, note } from "./controls.js";
import { h } from "./dom.js";
import { draftChoices } from "./draft-choices.js";
import { explanation } from "./explanation.js";
import { hints, publishingChecklist } from "./hints.js";
import { noteStepper } from "./note-stepper.js";
import { ownership } from "./ownership.js";
import { readiness } from "./readiness.js";
import { reportActions } from "./report-actions.js";
import { titleGuess } from "./title-guess.js";
import { trend } from "./trend.js";
import { trouble } from "./trouble.js";
import { isUnfinished, stillWriting, verdict } from "./verdict.js";

/** @import { About } from "../api.js" */
/** @import { Scored } from "../assistant/report.js" */
/** @import { Assistant, Subject } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

const KINDS = { draft: "Draft", published: "Published story", text: "Your text", file: "File" };
/** @type {Record<string, string>} */
const DECLINED = {
  too_short: "Keep going",
  not_english: "English only, for now",
  not_prose: "Nothing to score yet",
  reply: "A reply",
};

/**
 * @param {Assistant} assistant
 * @param {() => Element | null} welcome
 */
export function scoreView(assistant, welcome) {
  const { session, score } = assistant;
  if (!session) return [trouble(assistant, score) ?? welcome()];
  const heading = storyHeading(session.subject, assistant);
  if (!score.answer) return [heading, trouble(assistant, score)];
  const { report, about } = score.answer;
  const content = isScored(report)
    ? scored(assistant, session, report, about)
    : emptyState(DECLINED[report.status], note(report.message));
  return [
    heading,
    titleGuess(session.subject),
    score.recovered && h("p.banner", { role: "status" }, "The server is back. This is up to date."),
    h("div.report", { "aria-busy": String(score.pending) }, content, noteStepper(assistant)),
  ];
}

/**
 * @param {Subject} subject
 * @param {Assistant} assistant
 */
function storyHeading({ kind, draft, opening }, { score }) {
  const report = score.answer?.report;
  const words =
    report?.status === "scored" && report.words && `${counted(report.words, "word")} counted`;
  return h(
    "header.story",
    {},
    h(
      "p.eyebrow",
      {},
      h("span", {}, [KINDS[kind], words].filter(Boolean).join(" · ")),
      score.pending && !score.trouble && h("span.updating", {}, "Scoring…"),
    ),
    h("h2.story-title", { dir: "auto" }, draft.title || opening || "Untitled"),
  );
}

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Scored} report
 * @param {About} about
 */
function scored(assistant, session, report, about) {
  const { subject } = session;
  const ready = isReady(report, session.choices.dismissed);
  const unfinished = isUnfinished(session, report);
  return [
    readiness(assistant, session, report),
    verdict(
      report,
      ready && !unfinished,
      clapForecast(assistant, session, report),
      tasteNote(assistant, report),
    ),
    unfinished && stillWriting(assistant),
    draftChoices(assistant, session),
    ownership(assistant, session),
    hints(assistant, session, report),
    h(
      "div.more",
      {},
      publishingChecklist(assistant, session, report),
      report.explanation &&
        disclosure("What the chance is made from", explanation(report.explanation, about)),
      disclosure("What viral means in claps", viralInClaps(session, report, about)),
      disclosure("How accurate this is", accuracy(report, about)),
      ["draft", "text"].includes(subject.kind) &&
        disclosure("Trend as you edit", trend(session.trend)),
    ),
    reportActions(assistant, session, report),
  ];
}
