// Working through the findings one by one, with the pointer at rest or with the keyboard alone.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { applyButton } from "./hint-card.js";

/** @import { Assistant } from "../assistant/assistant.js" */

const AT_HAND = "#view .hint[aria-current]";
const LEFT_BEHIND = ":is(#view, .hint:not([aria-current]) *):focus-visible";

/** @param {Assistant} assistant */
export function noteStepper(assistant) {
  const { notes } = assistant;
  const { queue, current } = notes;
  if (queue.length === 0) return null;
  const place = current ? queue.indexOf(current) + 1 : 0;
  /**
   * @param {string} name
   * @param {1 | -1} way
   * @param {string} keys
   */
  const step = (name, way, keys) =>
    button(name, () => notes.step(way), {
      title: `${name} note (${keys})`,
      "aria-keyshortcuts": keys,
      "data-repeats": true,
    });
  return h(
    "div.stepper",
    { role: "group", "aria-label": "Go through the notes" },
    step("Previous", -1, "Shift+F8"),
    step("Next", 1, "F8"),
    h(
      "span.note",
      { "aria-live": "polite" },
      place ? `${place} of ${queue.length}` : `${queue.length} to look at`,
      h("span.unseen", {}, current && `. ${current.message}`),
    ),
    current && applyButton(assistant, current, "this note"),
  );
}

/**
 * Keeps the card at hand in view, and gives it the keyboard when that was on the cards.
 * @param {Assistant} assistant
 */
export function followNotes(assistant) {
  const { notes } = assistant;
  notes.addEventListener("reveal", () => {
    const card = document.querySelector(AT_HAND);
    card?.closest("details")?.setAttribute("open", "");
    card?.scrollIntoView({ block: "nearest" });
    // The button that had the keyboard has gone with its card, or belongs to another.
    if (document.querySelector(LEFT_BEHIND)) focusCard();
  });
  addEventListener("keydown", (event) => {
    const arrow = event.target instanceof Element && event.target.closest(".hint");
    const ways = { F8: event.shiftKey ? -1 : 1, ...(arrow && { ArrowDown: 1, ArrowUp: -1 }) };
    const way = Reflect.get(ways, event.key);
    if (!way || event.altKey || event.ctrlKey || event.metaKey || notes.queue.length === 0) return;
    event.preventDefault();
    assistant.open("score");
    notes.step(way);
    focusCard();
  });
}

function focusCard() {
  const card = document.querySelector(AT_HAND);
  const control = card?.querySelector(".replacement button") ?? card?.querySelector(".advice");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
