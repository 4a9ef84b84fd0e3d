// What the assistant remembers, in the browser. Each item is written on its own, so two windows
// that change different items never undo each other's work.

/** @import { BrowserStorage, Versioned } from "./storage.js" */

export const DEFAULT_PORT = 8642;

/**
 * Something to remember, declared by the module that uses it.
 * @template Value
 * @typedef {object} Item
 * @property {string} name
 * @property {number} version Raise it whenever a change would make older data read wrongly.
 * @property {Value} initial
 * @property {(value: any, version: number) => Value} [upgrade] Converts an older version's value.
 * @property {boolean} [quiet] It changes at every keystroke, too often to redraw everything.
 */

/**
 * @typedef {object} Settings
 * @property {number} port
 * @property {number[]} typedClaps
 * @property {number | null} historyClaps Set only by earlier releases: the statistics' usual claps,
 *   where they came before typed ones. The earliest kept nothing else of the statistics.
 * @property {Record<string, { title: string, claps: number }>} ownStories By post id.
 * @property {string[]} hintsOff
 * @property {string[]} ownWords Never called misspelt.
 * @property {boolean} marks Whether findings are underlined in the text.
 */

/** @type {Item<Settings>} */
const SETTINGS = {
  name: "settings",
  version: 1,
  initial: {
    port: DEFAULT_PORT,
    typedClaps: [],
    historyClaps: null,
    ownStories: {},
    hintsOff: [],
    ownWords: [],
    marks: true,
  },
};

export class Store extends EventTarget {
  /** A newer release wrote the storage. Its data is left whole, and changes last until we close. */
  tooNew = false;
  #storage;
  /** @type {Record<string, Versioned | null>} */
  #stored = {};
  /**
   * Changes that the storage has not been seen to hold: still on their way, or refused.
   * @type {Map<string, Versioned | null>}
   */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #refused = new Set();
  #saves = 0;

  /** @param {BrowserStorage} storage */
  constructor(storage) {
    super();
    this.#storage = storage;
    storage.watch(() => this.load());
  }

  /** @returns {Promise<void>} */
  async load() {
    const saves = this.#saves;
    // A browser that blocks storage can still score.
    const stored = await this.#storage.read().catch(() => ({}));
    if (saves !== this.#saves) return this.load();
    this.#stored = stored;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @template Value
   * @param {Item<Value>} item
   * @returns {Value}
   */
  get({ name, version, initial, upgrade }) {
    const kept = this.#unsaved.has(name) ? this.#unsaved.get(name) : this.#stored[name];
    if (!kept) return initial;
    if (kept.version > version) {
      this.tooNew = true;
      return initial;
    }
    return upgrade && kept.version < version ? upgrade(kept.value, kept.version) : kept.value;
  }

  /**
   * @template Value
   * @param {Item<Value>} item
   * @param {Value} value
   */
  set(item, value) {
    this.#write(item, { version: item.version, value });
  }

  /** @param {Item<unknown>} item */
  remove(item) {
    this.#write(item, null);
  }

  /** @param {string} prefix */
  names(prefix) {
    const names = new Set([...Object.keys(this.#stored), ...this.#unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(prefix));
  }

  /**
   * Whether an item's latest change will be gone when this window closes.
   * @param {Item<unknown>} item
   */
  refused({ name }) {
    return this.tooNew || this.#refused.has(name);
  }

  get settings() {
    return { ...SETTINGS.initial, ...this.get(SETTINGS) };
  }

  /** @param {Partial<Settings>} change */
  configure(change) {
    this.set(SETTINGS, { ...this.settings, ...change });
  }

  /**
   * @param {Item<unknown>} item
   * @param {Versioned | null} kept
   */
  #write({ name, version, quiet }, kept) {
    this.tooNew ||= (this.#stored[name]?.version ?? 0) > version;
    this.#unsaved.set(name, kept);
    const saved = () => {
      this.#saves += 1;
      this.#stored[name] = kept;
      if (this.#unsaved.get(name) === kept) this.#unsaved.delete(name);
      if (this.#refused.delete(name)) this.dispatchEvent(new Event("change"));
    };
    const failed = () => {
      if (this.#refused.has(name)) return;
      this.#refused.add(name);
      this.dispatchEvent(new Event("error"));
      this.dispatchEvent(new Event("change"));
    };
    if (!this.tooNew) this.#storage.write(name, kept).then(saved, failed);
    if (!quiet) this.dispatchEvent(new Event("change"));
  }
}
