// Tells when a story changes, appears or is replaced. The rest of the page, and the classes that
// follow the caret, change all the time and are ignored.

import { FIELD } from "../reading/fields.js";
import { blockStyle } from "../reading/medium.js";
import { isElement, isTextField } from "../reading/passage.js";

/** @type {MutationObserverInit} */
const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["class", "contenteditable", "href", "alt"],
  attributeOldValue: true,
};
/** No event tells that a script has filled a text field, as one does on opening a draft. */
const LOOK_EVERY_MS = 1000;

/**
 * @param {() => Element | undefined} currentRoot
 * @param {() => void} onChange
 */
export function watchStory(currentRoot, onChange) {
  const observer = new MutationObserver((records) => {
    const root = currentRoot();
    if (changes(root ? [root] : [], records)) onChange();
  });
  observer.observe(document, CHANGES);
  return observer;
}

/** The same for a story in several fields, which may stand in frames. */
export class PageWatch {
  #stopping = new AbortController();
  signal = this.#stopping.signal;
  #observer;
  #listeners;
  #roots;
  #onChange;
  #seeksFields = false;
  /** @type {string[]} */
  #values = [];
  #timer = 0;

  /**
   * @param {() => Element[]} roots
   * @param {() => void} onChange
   * @param {Record<string, (event: Event) => void>} listeners For the events of every document.
   */
  constructor(roots, onChange, listeners) {
    this.#roots = roots;
    this.#onChange = onChange;
    this.#observer = new MutationObserver((records) => {
      if (changes(roots(), records) || (this.#seeksFields && records.some(addsField))) onChange();
    });
    this.#listeners = Object.entries(listeners).concat([
      ["input", () => this.#compareValues()],
      // A field may have been there all along, hidden.
      ["focusin", () => this.#seeksFields && onChange()],
    ]);
  }

  /**
   * Covering a document twice does nothing.
   * @param {Document[]} documents
   * @param {boolean} seeksFields A field that appears may be a better one than those taken.
   */
  cover(documents, seeksFields) {
    this.#seeksFields = seeksFields;
    if (seeksFields) this.#timer ||= setInterval(() => this.#compareValues(), LOOK_EVERY_MS);
    for (const each of documents) {
      this.#observer.observe(each, CHANGES);
      for (const [type, listener] of this.#listeners) {
        each.addEventListener(type, listener, { capture: true, signal: this.signal });
      }
    }
  }

  stop() {
    this.#stopping.abort();
    this.#observer.disconnect();
    clearInterval(this.#timer);
  }

  #compareValues() {
    const before = this.#values;
    this.#values = this.#roots().flatMap((root) => (isTextField(root) ? root.value : []));
    if (this.#values.some((value, index) => value !== before[index])) this.#onChange();
  }
}

/**
 * @param {Element[]} roots
 * @param {MutationRecord[]} records
 */
const changes = (roots, records) =>
  roots.length === 0 ||
  roots.some((root) => !isThere(root) || records.some((record) => changesStory(record, root)));

/** @param {Element} root */
const isThere = (root) => root.isConnected && root.ownerDocument.defaultView !== null;

/**
 * @param {MutationRecord} record
 * @param {Element} root
 */
function changesStory({ target, attributeName, oldValue }, root) {
  if (!root.contains(target)) return false;
  if (attributeName !== "class" || !isElement(target)) return true;
  return blockStyle(oldValue) !== blockStyle(target.getAttribute("class"));
}

/** @param {MutationRecord} record */
const addsField = ({ addedNodes, attributeName }) =>
  attributeName === "contenteditable" ||
  [...addedNodes].some(
    (node) => isElement(node) && (node.matches(FIELD) || node.querySelector(FIELD)),
  );
