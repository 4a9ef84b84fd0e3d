import { note, select } from "./controls.js";
import { h } from "./dom.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

const PLANS = [3, 4, 5, 6, 7, 8, 10, 12, 15, 20];
const RIVALS =
  "A publication brings more readers, so more claps. But its top tenth is harder to reach, so the chance is often lower.";

/**
 * Placement and planned length, which belong to this draft alone.
 * @param {Assistant} assistant
 * @param {Session} session
 */
export function draftChoices(assistant, { inPublication, plannedMinutes, subject }) {
  const plans = [...new Set([...PLANS, plannedMinutes ?? PLANS[0]])].sort((a, b) => a - b);
  return h(
    "div.choices",
    {},
    select(
      "Placement",
      inPublication,
      [false, true],
      (option) => (option ? "In a publication" : "Self-published"),
      (option) => assistant.choose({ inPublication: option }),
    ),
    subject.kind !== "published" &&
      select(
        "Planned length",
        plannedMinutes,
        [null, ...plans],
        (minutes) => (minutes ? `${minutes} min read` : "As it stands"),
        (minutes) => assistant.choose({ minutes }),
      ),
    inPublication && note(RIVALS),
  );
}
