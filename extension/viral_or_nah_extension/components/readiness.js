// The ready check: what stands in the way of publishing, or else what was looked for.

import { counted } from "../assistant/wording.js";
import { note } from "./controls.js";
import { h } from "./dom.js";
import { hintCards, restoreButton } from "./hint-card.js";

/** @import { Hint, Report } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Report} report
 */
export function readiness(assistant, session, report) {
  const found = report.hints.filter(({ blocking }) => blocking);
  const open = assistant.notes.open.filter(({ blocking }) => blocking);
  return h(
    "section.readiness",
    { "data-ready": open.length === 0, "aria-label": "Ready check" },
    open.length > 0
      ? [
          h("h3.tier", {}, "Not ready"),
          note(`${counted(open.length, "thing")} to put right, or to overrule.`),
          hintCards(assistant, open),
        ]
      : h(
          "details.checked",
          {},
          h(
            "summary",
            {},
            h("strong", {}, allClear(session, report, assistant.notes.open)),
            h("span.why", {}, "What was checked"),
          ),
          h(
            "ul",
            {},
            report.checked.map((line) => h("li", {}, line)),
          ),
          note(
            "Checks with nothing to judge are left out. It follows what is known of Medium’s guidelines, and cannot know what Medium will decide.",
          ),
        ),
    h("p.actions", {}, restoreButton(session, found, "overruled")),
  );
}

/**
 * A draft that nothing stops is ready to publish only when it is whole, and nothing is left to do.
 * @param {Session} session
 * @param {Report} report
 * @param {Hint[]} open
 */
function allClear({ subject, plannedMinutes }, { words, minutes }, open) {
  const [questions, slips] = ["ready", "proofreading"].map(
    (name) => open.filter(({ group }) => group === name).length,
  );
  const left = [
    !subject.draft.title?.trim() && "It needs a title.",
    questions > 0 && `${counted(questions, "question")} to answer.`,
    slips > 0 && `${counted(slips, "slip")} to mend.`,
  ].filter(Boolean);
  const isPublished = subject.kind === "published";
  const isWhole = isPublished || (words && (plannedMinutes ?? 0) < (minutes ?? 0));
  if (isWhole && !isPublished && left.length === 0) return "Ready to publish";
  const lead = isWhole ? "Nothing stops it." : "Nothing stops it so far.";
  return [lead, ...left.flatMap((each) => [" ", h("span", {}, each)])];
}
