// The sites whose editors the sidebar follows. Each needs the browser's permission and the writer's
// word here too, because the browser also lets us reach sites that were never meant to be read.

/** @import { Pointed } from "../reading/fields.js" */
/** @import { Item, Store } from "./store.js" */

const PREFIX = "site ";

/**
 * @param {string} origin
 * @returns {Item<Pointed | null>}
 */
const itemOf = (origin) => ({ name: PREFIX + origin, version: 1, initial: null });

/**
 * The permission for some sites. Firefox's patterns cannot name a port.
 * @param {string[]} origins
 */
export const accessTo = (origins) => ({
  origins: origins.map((origin) => `${origin.replace(/:\d+$/, "")}/*`),
});

/**
 * Null for anything but a web page.
 * @param {string | undefined} url
 */
export const originOf = (url) => (url && /^https?:/.test(url) ? new URL(url).origin : null);

/** @param {string} origin */
export const siteName = (origin) => new URL(origin).host;

export class Sites {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get origins() {
    const named = this.#store.names(PREFIX).map((name) => name.slice(PREFIX.length));
    return named.filter((origin) => this.pointedOn(origin)).sort();
  }

  /**
   * The fields that the writer has pointed at there. Null unless it is followed.
   * @param {string} origin
   */
  pointedOn(origin) {
    return this.#store.get(itemOf(origin));
  }

  /**
   * Call it straight from a click, or the browser will not ask. False if the writer declines.
   * @param {string} origin
   */
  async ask(origin) {
    const granted = await chrome.permissions.request(accessTo([origin]));
    if (granted) this.follow(origin);
    return granted;
  }

  /**
   * @param {string} origin
   * @param {Pointed} [pointed]
   */
  follow(origin, pointed = this.pointedOn(origin) ?? {}) {
    this.#store.set(itemOf(origin), pointed);
  }

  /** @param {string} origin */
  async forget(origin) {
    this.#store.remove(itemOf(origin));
    const access = accessTo([origin]);
    if (accessTo(this.origins).origins.includes(access.origins[0])) return;
    // The browser refuses for Medium and this computer, which the extension cannot do without.
    await chrome.permissions.remove(access).catch(() => {});
  }
}
