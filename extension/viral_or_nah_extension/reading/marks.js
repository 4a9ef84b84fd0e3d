// The findings that are underlined on a page, kept in their places while the writer types.

import { finderIn } from "./anchor.js";
import { markRange, underline, unmark, viewOf } from "./highlight.js";
import { isTextField, spell } from "./passage.js";

/** @import { Hint } from "../api.js" */
/** @import { Anchor, Place } from "./anchor.js" */
/** @import { View } from "./highlight.js" */
/** @import { Story } from "./passage.js" */

/**
 * `index` is the finding's place in the list that it came from.
 * @typedef {{ index: number, group: Hint["group"], anchor: Anchor }} Underline
 */

/**
 * A place as the browser holds it. A text field's has no range in a browser that cannot draw one.
 * @typedef {object} Shown
 * @property {Element} element
 * @property {Range | OpaqueRange | undefined} range
 * @property {Place} place
 * @property {string} text What it read when it was found.
 */

export class Marks {
  /** @type {(Underline & { shown?: Shown })[]} */
  #marks = [];
  /** @type {Set<View>} */
  #views = new Set();
  #story;

  /** @param {() => Story | null} story */
  constructor(story) {
    this.#story = story;
  }

  /** @param {Underline[]} marks */
  underline(marks) {
    for (const { shown } of this.#marks) release(shown);
    this.#marks = marks;
    this.#place(marks);
  }

  /** A range follows typing by itself, until an editor draws its paragraph afresh. */
  keepInPlace() {
    const lost = this.#marks.filter(({ anchor, shown }) => anchor.quote && !isIntact(shown));
    if (lost.length > 0) this.#place(lost);
  }

  /**
   * Scroll to one passage and pick it out. False if it is no longer there.
   * @param {Anchor} anchor
   * @param {boolean} withCaret
   */
  show(anchor, withCaret) {
    this.unmark();
    const story = this.#story();
    const place = story && finderIn(story)(anchor);
    if (!place) return false;
    const shown = shownAt(place);
    this.#views.add(viewOf(shown.element));
    if (withCaret || !shown.range) putCaret(shown);
    if (shown.range) markRange(shown.range, shown.element);
    return true;
  }

  unmark() {
    for (const view of this.#liveViews()) unmark(view);
  }

  /** The index of the shortest finding that has the caret in it. */
  atCaret() {
    const around = this.#marks.filter(({ shown }) => shown && holdsCaret(shown));
    around.sort((one, other) => one.anchor.quote.length - other.anchor.quote.length);
    return around[0]?.index ?? null;
  }

  /** @param {(Underline & { shown?: Shown })[]} marks */
  #place(marks) {
    const story = marks.length > 0 ? this.#story() : null;
    const find = story && finderIn(story);
    for (const mark of marks) {
      const place = mark.anchor.quote ? find?.(mark.anchor) : undefined;
      // Words that are being changed keep their stretched range until the next report.
      if (!place) continue;
      release(mark.shown);
      mark.shown = shownAt(place);
      this.#views.add(viewOf(place.passage.element));
    }
    for (const view of this.#liveViews()) {
      const here = this.#marks.flatMap(({ group, shown }) =>
        shown?.range && viewOf(shown.element) === view ? { group, range: shown.range } : [],
      );
      underline(here, view);
    }
  }

  #liveViews() {
    for (const view of this.#views) if (view.closed) this.#views.delete(view);
    return this.#views;
  }
}

/**
 * @param {Place} place
 * @returns {Shown}
 */
function shownAt(place) {
  const { passage, start, end } = place;
  const { element } = passage;
  if (isTextField(element)) {
    const range = element.createValueRange?.(start, end);
    return { element, range, place, text: element.value.slice(start, end) };
  }
  const range = element.ownerDocument.createRange();
  const { runs } = spell(passage);
  const first = runs.findLast((run) => run.start <= start);
  const last = runs.findLast((run) => run.start < end);
  range.selectNodeContents(element);
  if (first && last) {
    range.setStart(first.node, Math.min(start - first.start, first.node.length));
    range.setEnd(last.node, Math.min(end - last.start, last.node.length));
  }
  return { element, range, place, text: range.toString() };
}

/** @param {Shown} shown */
const offsetsOf = ({ range, place }) =>
  range ? [range.startOffset, range.endOffset] : [place.start, place.end];

/** @param {Shown | undefined} shown */
function isIntact(shown) {
  if (!shown?.element.isConnected) return false;
  const { element, range, text } = shown;
  return text === (isTextField(element) ? element.value.slice(...offsetsOf(shown)) : String(range));
}

/** @param {Shown} shown */
function holdsCaret(shown) {
  const { element, range } = shown;
  const page = element.ownerDocument;
  if (isTextField(element)) {
    const [start, end] = offsetsOf(shown);
    const caret = page.activeElement === element ? (element.selectionStart ?? -1) : -1;
    return start <= caret && caret <= end;
  }
  const { focusNode, focusOffset = 0, isCollapsed } = page.getSelection() ?? {};
  if (!focusNode || !isCollapsed || !range || range.collapsed) return false;
  return "isPointInRange" in range && range.isPointInRange(focusNode, focusOffset);
}

/**
 * Moving the caret changes nothing in the draft. Where nothing can be drawn, the words are selected.
 * @param {Shown} shown
 */
function putCaret({ element, range, place }) {
  if (isTextField(element)) {
    element.setSelectionRange(place.start, range ? place.start : place.end);
    return element.focus({ preventScroll: range !== undefined });
  }
  const host = /** @type {HTMLElement | null} */ (element.closest('[contenteditable="true"]'));
  if (!host || !range) return;
  host.focus({ preventScroll: true });
  element.ownerDocument.getSelection()?.collapse(range.startContainer, range.startOffset);
}

/**
 * A text field updates every range that it has made, until told not to.
 * @param {Shown | undefined} shown
 */
function release(shown) {
  if (shown?.range && "disconnect" in shown.range) shown.range.disconnect();
}
