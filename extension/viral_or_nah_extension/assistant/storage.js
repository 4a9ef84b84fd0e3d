// The two places where a Store is kept: the extension's storage and the check page's.

/** @import { View } from "./assistant.js" */

/** @typedef {{ version: number, value: any }} Versioned */

/**
 * @typedef {object} BrowserStorage
 * @property {() => Promise<Record<string, Versioned>>} read
 * @property {(name: string, item: Versioned | null) => Promise<void>} write Null removes the item.
 * @property {(listener: () => void) => void} watch Told of changes made in other windows.
 */

const PREFIX = "viral-or-nah:";
/** The extension's storage reports a window's own writes too, and one comes with every keystroke. */
const THIS_WINDOW = crypto.randomUUID();

/** @type {BrowserStorage} */
export const extensionStorage = {
  read: () => chrome.storage.local.get(),
  write: (name, item) =>
    item
      ? chrome.storage.local.set({ [name]: { ...item, window: THIS_WINDOW } })
      : chrome.storage.local.remove(name),
  watch: (listener) =>
    chrome.storage.local.onChanged.addListener((changes) => {
      const windows = Object.values(changes).map(({ newValue }) => Object(newValue).window);
      if (windows.some((each) => each !== THIS_WINDOW)) listener();
    }),
};

let askedToPersist = false;

/** @type {BrowserStorage} */
export const pageStorage = {
  async read() {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(
      ours.map(([key, json]) => [key.slice(PREFIX.length), JSON.parse(json)]),
    );
  },
  async write(name, item) {
    // Unless it is asked not to, a browser may clear a site's storage when the disk runs low.
    if (!askedToPersist) navigator.storage.persist().catch(() => false);
    askedToPersist = true;
    if (item) localStorage.setItem(PREFIX + name, JSON.stringify(item));
    else localStorage.removeItem(PREFIX + name);
  },
  watch(listener) {
    addEventListener("storage", listener);
    // A page that Back brings out of the browser's cache has heard nothing while it was there.
    addEventListener("pageshow", listener);
  },
};

/**
 * Each window has its own open tab, which outlasts a reload.
 * @param {View} view
 */
export function keepView(view) {
  try {
    sessionStorage.setItem(`${PREFIX}view`, view);
  } catch {} // A browser that blocks storage can still score.
}

export function keptView() {
  try {
    return /** @type {View} */ (sessionStorage.getItem(`${PREFIX}view`) ?? "score");
  } catch {
    return "score";
  }
}
