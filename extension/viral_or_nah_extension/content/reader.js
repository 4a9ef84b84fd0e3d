// The content script. A panel injects it and connects; it reads for as long as that port is open.

import { debounce } from "../reading/debounce.js";
import { mark, unmark } from "../reading/highlight.js";
import {
  findStory,
  isInPublication,
  lockedMinutes,
  postId,
  readMedium,
  shownClaps,
} from "../reading/medium.js";
import { toDraft } from "../reading/passage.js";
import { watchStory } from "./watch.js";

/** @import { Reading, ToPanel, ToReader } from "./protocol.js" */

/** @type {string | null} */
let unsavedId = null;

chrome.runtime.onConnect.addListener((port) => {
  /** @param {ToPanel} message */
  const send = (message) => port.postMessage(message);
  /** @type {Element | undefined} */
  let root;

  const reading = debounce(() => {
    // Reloading the extension leaves this script running, cut off and never told.
    if (!chrome.runtime?.id) return stop();
    const found = findStory();
    root = found?.root;
    send({ type: "reading", reading: read(found) });
  });
  const observer = watchStory(() => root, reading.schedule);

  function stop() {
    observer.disconnect();
    reading.cancel();
    removeEventListener("pagehide", stop);
    removeEventListener("input", unmark, true);
    unmark();
  }

  port.onDisconnect.addListener(stop);
  addEventListener("pagehide", stop);
  addEventListener("input", unmark, true);
  port.onMessage.addListener((/** @type {ToReader} */ { place }) => {
    if (!root || !mark(readMedium(root), place)) send({ type: "passage-gone" });
  });
  unmark();
  reading.flush();
});

/**
 * @param {ReturnType<typeof findStory>} found
 * @returns {Reading | null}
 */
function read(found) {
  const savedId = postId();
  if (!found) {
    // Between /new-story and its saved address the editor may be gone for a moment.
    if (!savedId) unsavedId = null;
    return null;
  }
  const draft = toDraft(readMedium(found.root));
  const address = location.origin + location.pathname;
  if (found.kind === "published") {
    return {
      kind: "published",
      id: savedId ?? address,
      formerId: null,
      url: address,
      draft: { ...draft, in_publication: isInPublication(), minutes: lockedMinutes(found.root) },
      shownClaps: shownClaps(found.root),
    };
  }
  const formerId = savedId && unsavedId;
  const id = savedId ?? unsavedId ?? crypto.randomUUID();
  unsavedId = savedId ? null : id;
  return { kind: "draft", id, formerId, url: savedId && address, draft, shownClaps: null };
}
