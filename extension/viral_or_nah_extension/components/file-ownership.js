import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

/**
 * "This is mine". A file may be anyone's, and one writer's audience says nothing of another's.
 * @param {Assistant} assistant
 * @param {Session} session
 */
export function fileOwnership(assistant, { subject, choices: { mine } }) {
  if (subject.kind !== "file") return null;
  const effect = mine
    ? "Your usual claps apply."
    : "Your usual claps apply only to your own files.";
  return h(
    "p.ownership",
    {},
    button(mine ? "Not mine" : "This is mine", () => assistant.choose({ mine: !mine })),
    h("span.note", {}, effect),
  );
}
