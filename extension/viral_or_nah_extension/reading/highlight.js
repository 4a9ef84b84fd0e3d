// Marks text with the CSS Custom Highlight API, which leaves the DOM and the selection as they
// are. Any edit to an editor's DOM can stop a draft from saving.

/** @import { Hint } from "../api.js" */

/** @typedef {Window & typeof globalThis} View The page's window, or a frame's. */

const NAME = "viral-or-nah";
/** @type {Hint["group"][]} */
const GROUPS = ["publishing", "editing", "proofreading", "ready"];

/** Whether the control that has just been pressed was reached with the keyboard. */
export const byKeyboard = () => document.activeElement?.matches(":focus-visible") ?? false;

/**
 * Underline these findings, and no others.
 * @param {{ group: Hint["group"], range: AbstractRange }[]} marks
 * @param {View} [view]
 */
export function underline(marks, view = window) {
  // Where two overlap, the graver is drawn on top.
  for (const [priority, group] of GROUPS.entries()) {
    const ranges = marks.filter((mark) => mark.group === group).map(({ range }) => range);
    const name = `${NAME}-${group}`;
    if (ranges.length === 0) view.CSS.highlights.delete(name);
    else view.CSS.highlights.set(name, Object.assign(new view.Highlight(...ranges), { priority }));
  }
}

/**
 * Pick out one passage, and scroll to it.
 * @param {Range | OpaqueRange} range
 * @param {Element | null} [element] The element that shows it.
 */
export function markRange(range, element = elementOf(range)) {
  const view = viewOf(element);
  view.CSS.highlights.set(NAME, new view.Highlight(range));
  scrollToRange(range, element);
}

/** @param {View} [view] */
export const unmark = (view = window) => view.CSS.highlights.delete(NAME);

/**
 * Where each repeat of a quote stands in a text, whatever kind of space parts its words.
 * @param {string} text
 * @param {string} quote
 * @returns {[start: number, end: number][]}
 */
export function occurrences(text, quote) {
  const source = quote.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const found = text.matchAll(new RegExp(source, "g"));
  return [...found].map(({ 0: words, index }) => [index, index + words.length]);
}

/**
 * Centre a range's first line in each box that scrolls. `scrollIntoView` would centre its whole
 * paragraph, which may be taller than the window.
 * @param {Range | OpaqueRange} range
 * @param {Element | null} [element]
 */
export function scrollToRange(range, element = elementOf(range)) {
  centre((range.getClientRects()[0] ?? element?.getBoundingClientRect())?.top ?? 0, element);
}

/**
 * @param {number} line Its distance from the top of the element's window.
 * @param {Element | null} element
 */
function centre(line, element) {
  const view = viewOf(element);
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  for (let box = element; box; box = box.parentElement) {
    const isWindow = box === view.document.scrollingElement;
    if (!isWindow && !/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
    const middle = isWindow
      ? view.innerHeight / 2
      : box.getBoundingClientRect().top + box.clientHeight / 2;
    const lowest = box.scrollHeight - box.clientHeight;
    const top = Math.max(0, Math.min(box.scrollTop + line - middle, lowest));
    line -= top - box.scrollTop;
    box.scrollTo({ top, behavior });
  }
  const frame = view.frameElement;
  if (frame) centre(line + frame.getBoundingClientRect().top, frame);
}

/** @param {Node | null} node */
export const viewOf = (node) => /** @type {View} */ (node?.ownerDocument?.defaultView ?? window);

/** @param {AbstractRange} range */
const elementOf = ({ startContainer: start }) =>
  start instanceof Element ? start : start.parentElement;
