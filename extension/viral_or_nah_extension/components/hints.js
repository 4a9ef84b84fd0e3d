// The editor's notes, in the server's order, and the checklist for publishing.

import { openHints } from "../assistant/report.js";
import { disclosure, note, textButton, toggle } from "./controls.js";
import { h } from "./dom.js";
import { hintCards, restoreButton, why } from "./hint-card.js";

/** @import { Hint, Report } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

/** This many notes are shown unasked, besides the ready check's questions. */
const AT_A_GLANCE = 3;
/** @type {Record<string, string>} */
const READ_AS = {
  essay: "an essay",
  "how-to": "a how-to",
  list: "a list",
  poem: "a poem",
  fiction: "fiction",
  humour: "humour",
};

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Report} report
 */
export function hints(assistant, session, report) {
  const { notes, settings, store } = assistant;
  const open = notes.queue.filter(({ blocking }) => !blocking);
  const glance = open.filter(({ group }) => group === "ready").length + AT_A_GLANCE;
  const { current } = notes;
  session.allHints ||= open.slice(glance).some((hint) => hint === current);
  const toggleAll = () => {
    session.allHints = !session.allHints;
    session.noteAtHand = null;
    assistant.redraw();
  };
  const all = openHints(report, [], settings.hintsOff).filter(({ blocking }) => !blocking);
  return h(
    "section.hints",
    {},
    h(
      "header",
      {},
      h("h3.label", {}, "Editor’s notes"),
      session.subject.underline &&
        toggle("Underline in the text", settings.marks, (marks) => store.configure({ marks })),
    ),
    open.length > 0
      ? hintCards(assistant, session.allHints ? open : open.slice(0, glance))
      : note("Nothing to mark."),
    h(
      "p.actions",
      {},
      open.length > glance &&
        textButton(
          session.allHints ? "Show fewer" : `Show ${open.length - glance} more`,
          toggleAll,
        ),
      restoreButton(session, all, "dismissed"),
    ),
    h("p.note.basis", {}, report.genre && `Read as ${READ_AS[report.genre]}. `, basisOf(open)),
  );
}

/**
 * Said once for a report, and not under each note.
 * @param {Hint[]} hints
 */
export function basisOf(hints) {
  const bases = new Set(hints.filter(({ group }) => group !== "ready").map(({ basis }) => basis));
  const subject = bases.has("measured") ? "Notes not tagged Measured" : "These notes";
  return (
    bases.has("convention") &&
    `${subject} are editorial practice, not a gain that we have measured.`
  );
}

/**
 * What matters only when the story goes out, folded away until then.
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Report} report
 */
export function publishingChecklist(assistant, session, report) {
  const found = assistant.notes.open.filter(({ group }) => group === "publishing");
  const tips = session.subject.kind === "published" ? [] : report.tips;
  return (
    found.length + tips.length > 0 &&
    disclosure(
      "Publishing checklist",
      h(
        "div.checklist",
        {},
        found.length > 0 && hintCards(assistant, found),
        tips.map(({ message, evidence }) => h("div.card", {}, h("p", {}, message), why(evidence))),
      ),
    )
  );
}
