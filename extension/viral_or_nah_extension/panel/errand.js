// What the context menu asks of a window's panel, which may not be open yet.
// Session storage lives in memory, and the panel takes an errand out as soon as it can.

/**
 * @typedef {{ type: "follow", origins: string[] }
 *   | { type: "selection", tabId: number, frameId: number, url: string, text: string }} Errand
 */

/** @param {number} windowId */
const keyOf = (windowId) => `errand-${windowId}`;

/**
 * @param {number} windowId
 * @param {Errand} errand
 */
export const sendErrand = (windowId, errand) =>
  chrome.storage.session.set({ [keyOf(windowId)]: errand });

/**
 * @param {number} windowId
 * @param {(errand: Errand) => void} run
 */
export function takeErrands(windowId, run) {
  const key = keyOf(windowId);
  const take = async () => {
    /** @type {Record<string, Errand | undefined>} */
    const { [key]: errand } = await chrome.storage.session.get(key);
    if (!errand) return;
    await chrome.storage.session.remove(key);
    run(errand);
  };
  chrome.storage.session.onChanged.addListener(take);
  take();
}
