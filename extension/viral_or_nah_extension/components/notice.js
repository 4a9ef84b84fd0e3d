import { byId, h } from "./dom.js";

const SHOWN_MS = 4000;
const MS_A_CHARACTER = 80;
const SHOWN_WITH_UNDO_MS = 12_000;

let timer = 0;

/**
 * A passing line at the foot of the window, which screen readers speak.
 * @param {string} message
 * @param {() => void} [undo]
 */
export function notify(message, undo) {
  const notice = byId("notice");
  const close = () => notice.replaceChildren();
  const onclick = () => {
    close();
    undo?.();
  };
  const action = undo && h("button.text-button", { type: "button", onclick }, "Undo");
  notice.replaceChildren(h("p", {}, message, action));
  clearTimeout(timer);
  timer = setTimeout(
    close,
    Math.max(undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS, message.length * MS_A_CHARACTER),
  );
}

export const notifyPassageGone = () => notify("That passage could not be found in the story.");
