// "This is mine". A file or a published story may be anyone's, and one writer's audience says
// nothing of another's.

import { usualClaps } from "../assistant/claps.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

/**
 * @param {Assistant} assistant
 * @param {Session} session
 */
export function ownership({ isOwn, settings, store }, session) {
  /**
   * @param {string} effect
   * @param {() => void} toggle
   */
  const line = (effect, toggle) =>
    h(
      "p.ownership",
      {},
      button(isOwn ? "Not mine" : "This is mine", toggle),
      h("span.note", {}, effect),
    );
  const { kind, id, draft, claps } = session.subject;
  if (kind === "file") {
    const effect = `Your usual claps apply${isOwn ? "" : " only to your own files"}.`;
    return line(effect, () => session.choose({ mine: !isOwn }));
  }
  if (kind !== "published") return null;
  const { [id]: _, ...others } = settings.ownStories;
  // Medium shows no count on a story that has no claps.
  const withThis = { ...others, [id]: { title: draft.title, claps: claps ?? 0 } };
  const source = usualClaps(store)?.source === "statistics" ? "statistics" : "stories";
  return line(`Your ${source} set your usual claps.`, () =>
    store.configure({ ownStories: isOwn ? others : withThis }),
  );
}
