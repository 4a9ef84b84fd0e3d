import { h } from "../components/dom.js";
import { scrollToRange } from "../reading/highlight.js";
import { Cover } from "./cover.js";
import { difference } from "./difference.js";

/** A text area that grows with its text, and can have passages marked. */
export class Field {
  /** Where the text that `show` last wrote ends. */
  changeEnd = 0;
  cover = new Cover();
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
    this.element = h(`div.writing-field.story-${part}-field`, {}, this.input, this.cover.element);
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
    this.cover.write(text);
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
    const caret = this.cover.range(start, start + 1);
    const { left, top, height } = caret.getClientRects()[0] ?? caret.getBoundingClientRect();
    if (document.elementFromPoint(left + 1, top + height / 2) !== this.input) scrollToRange(caret);
  }
}
