import { h } from "../components/dom.js";
import { scrollToRange } from "../reading/highlight.js";
import { difference } from "./difference.js";

/** Only ever made fainter, so a wrong match does no harm. */
const CLUTTER = /(?<=\])\([^\s)]+\)|^#+(?= )|\*\*|<!--.*-->/gm;
const veil = new Highlight();
CSS.highlights.set("markdown-clutter", veil);

/**
 * A text area that grows with its text. An unseen copy of the text lies over it, which gives it
 * its height, shows the findings' marks and veils Markdown's clutter, as a text area cannot.
 */
export class Field {
  /** Where the text that `show` last wrote ends. */
  changeEnd = 0;
  #copy = new Text(" ");
  /** Where `select` last put the caret. */
  #placed = -1;

  /**
   * @param {string} part
   * @param {string} label
   * @param {string} placeholder
   */
  constructor(part, label, placeholder) {
    const attributes = {
      "aria-label": label,
      placeholder,
      rows: 1,
      dir: "auto",
      autocomplete: "off",
    };
    this.input = /** @type {HTMLTextAreaElement} */ (h("textarea", attributes));
    const cover = h("div", { "aria-hidden": "true", dir: "auto" }, this.#copy);
    this.element = h(`div.writing-field.story-${part}-field`, {}, this.input, cover);
  }

  /** @returns {[start: number, end: number]} */
  get selection() {
    return [this.input.selectionStart, this.input.selectionEnd];
  }

  /**
   * Write only what differs, so that the caret keeps its place in the rest.
   * @param {string} text
   */
  show(text) {
    // Without the space, an empty last line would have no height.
    if (this.#copy.data !== `${text} `) this.#writeCopy(`${text} `);
    const old = this.input.value;
    if (old === text) return;
    const { start, oldEnd, end } = difference(old, text);
    const isCaret = this.input.selectionStart === this.input.selectionEnd;
    this.input.setRangeText(text.slice(start, end), start, oldEnd);
    if (isCaret) this.input.selectionStart = this.input.selectionEnd;
    this.changeEnd = end;
  }

  /**
   * @param {number} start
   * @param {number} [end]
   */
  select(start, end = start) {
    this.#placed = start;
    this.input.setSelectionRange(start, end);
    this.input.focus({ preventScroll: true });
  }

  /** @param {(at: number) => void} onMove Told when the writer moves the caret. */
  watchCaret(onMove) {
    document.addEventListener("selectionchange", () => {
      const [start] = this.selection;
      if (document.activeElement !== this.input || start === this.#placed) return;
      this.#placed = -1;
      onMove(start);
    });
  }

  /** Bring the caret into view, unless it is there. */
  reveal() {
    const [start] = this.selection;
    const { left, top, height } = this.range(start, start + 1).getBoundingClientRect();
    if (document.elementFromPoint(left + 1, top + height / 2) === this.input) return;
    scrollToRange(this.range(start, start + 1));
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  range(start, end) {
    const range = new Range();
    range.setStart(this.#copy, start);
    range.setEnd(this.#copy, end);
    return range;
  }

  /** @param {string} text */
  #writeCopy(text) {
    const node = this.#copy;
    node.data = text;
    for (const range of veil) if (range.startContainer === node) veil.delete(range);
    for (const { 0: clutter, index } of text.matchAll(CLUTTER)) {
      const ends = { startOffset: index, endOffset: index + clutter.length };
      veil.add(new StaticRange({ startContainer: node, endContainer: node, ...ends }));
    }
  }
}
