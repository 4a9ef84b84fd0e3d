import { h } from "../components/dom.js";
import { difference } from "./difference.js";

/** Only ever made fainter, so a wrong match does no harm. */
const CLUTTER = /(?<=\])\([^\s)]+\)|^#+(?= )|\*\*|<!--.*-->/g;
const veil = new Highlight();
CSS.highlights.set("markdown-clutter", veil);

/**
 * An unseen copy of a text area's text, which lies over it. It gives the area its height, shows the
 * findings' marks and veils Markdown's clutter, as a text area cannot. Each line is a block of its
 * own, so that a keystroke lays out one paragraph and not the whole story.
 */
export class Cover {
  element = h("div", { "aria-hidden": "true" });
  /** @type {Text[]} */
  #lines = [];

  /** @param {string} text */
  write(text) {
    const lines = text.split("\n").map((line) => `${line}\n`);
    const old = this.#lines.map(({ data }) => data);
    const { start, oldEnd, end } = difference(old, lines);
    const next = this.element.children[oldEnd] ?? null;
    const fresh = lines.slice(start, end).map((line) => new Text(line));
    for (const node of this.#lines.slice(start, oldEnd)) node.parentElement?.remove();
    for (const range of veil) if (!range.startContainer.isConnected) veil.delete(range);
    for (const node of fresh) {
      this.element.insertBefore(h("div", {}, node), next);
      veilClutter(node);
    }
    this.#lines = [...this.#lines.slice(0, start), ...fresh, ...this.#lines.slice(oldEnd)];
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  range(start, end) {
    const range = new Range();
    range.setStart(...this.#pointAt(start));
    range.setEnd(...this.#pointAt(end));
    return range;
  }

  /**
   * @param {number} offset
   * @returns {[line: Text, offset: number]}
   */
  #pointAt(offset) {
    const lines = this.#lines;
    let row = 0;
    while (row < lines.length - 1 && offset >= lines[row].length) offset -= lines[row++].length;
    return [lines[row], offset];
  }
}

/** @param {Text} node */
function veilClutter(node) {
  for (const { 0: clutter, index } of node.data.matchAll(CLUTTER)) {
    const ends = { startOffset: index, endOffset: index + clutter.length };
    veil.add(new StaticRange({ startContainer: node, endContainer: node, ...ends }));
  }
}
