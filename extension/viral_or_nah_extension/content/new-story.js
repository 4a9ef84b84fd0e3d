// A new story has no id until Medium first saves it and changes the address. Till then it goes by
// one of ours, and it is followed even with the panel closed, so that its choices find it again.

import { findStory, postId, readMedium } from "../reading/medium.js";
import { textOf } from "../reading/passage.js";
import { resembles } from "../reading/resemblance.js";
import { watchStory } from "./watch.js";

/** No event tells a content script that the address has changed. */
const LOOK_EVERY_MS = 250;
/** On the way to another draft, the address may change this long before the text does. */
const SETTLING_MS = 10_000;
/** An editor that handles a paste, a cut or a drop itself raises no `beforeinput` for it. */
const EDITS = ["beforeinput", "paste", "cut", "drop"];

/** @type {NewStory | null} */
let followed = null;

/** The id of the unsaved story that is on the page. */
export function unsavedId() {
  followed?.look();
  followed ??= new NewStory();
  return followed.id;
}

/**
 * The id that a saved story went by while it was new.
 * @param {string} savedId
 * @returns {Promise<string | null>}
 */
export async function formerId(savedId) {
  followed?.look();
  const name = itemName(savedId);
  /** @type {Record<string, { value: string } | undefined>} */
  const stored = await chrome.storage.local.get(name);
  return stored[name]?.value ?? null;
}

/** @param {string} savedId */
const itemName = (savedId) => `former-id ${savedId}`;

class NewStory {
  id = crypto.randomUUID();
  #path = location.pathname;
  #root = findStory()?.root;
  #text = textsOf(this.#root);
  /** @type {string | null} */
  #savedId = null;
  #following = new AbortController();

  constructor() {
    const { signal } = this.#following;
    const observer = watchStory(
      () => this.#root,
      () => this.look(),
    );
    const timer = setInterval(() => location.pathname !== this.#path && this.look(), LOOK_EVERY_MS);
    addEventListener("pagehide", () => this.look(), { signal });
    for (const type of EDITS)
      addEventListener(type, () => this.#editing(), { signal, capture: true });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(timer);
      followed = null;
    });
  }

  look() {
    // Reloading the extension leaves this script running, cut off and never told.
    if (!chrome.runtime?.id) return this.#following.abort();
    const savedId = postId();
    const moved = location.pathname !== this.#path;
    const found = findStory();
    this.#path = location.pathname;
    this.#root = found?.root;
    if (moved && (this.#savedId || !savedId)) return this.#following.abort();
    if (found && !savedId) this.#text = textsOf(found.root);
    if (!savedId) return;
    // The editor may be gone for a moment while the address changes.
    if (found && (found.kind !== "draft" || !this.#isIn(found.root))) this.#disown();
    else if (!this.#savedId) this.#adopt(savedId);
  }

  /**
   * A title may have gained its body since, or a body its title.
   * @param {Element} root
   */
  #isIn(root) {
    const isBegun = this.#text.some(Boolean);
    return textsOf(root).every(
      (text, part) => (isBegun && !this.#text[part]) || resembles(text, this.#text[part]),
    );
  }

  /** Once the writer edits at the new address, the story there is the one that they meant. */
  #editing() {
    if (!postId()) return;
    this.look();
    this.#following.abort();
  }

  /** @param {string} savedId */
  #adopt(savedId) {
    this.#savedId = savedId;
    chrome.storage.local.set({ [itemName(savedId)]: { version: 1, value: this.id } });
    setTimeout(() => this.#following.abort(), SETTLING_MS);
  }

  #disown() {
    if (this.#savedId) chrome.storage.local.remove(itemName(this.#savedId));
    this.#following.abort();
  }
}

/** @param {Element | undefined} root */
function textsOf(root) {
  const { title, body } = root ? readMedium(root) : { title: undefined, body: [] };
  return [textOf(title), body.map(textOf).join("\n")];
}
