// The panel's end of a port to the reader in one frame. The panel injects that reader itself, so a
// tab that was open before the extension was installed or reloaded is no different.

import { notifyPassageGone } from "../components/notice.js";
import { anchorOf } from "../reading/anchor.js";

/** @import { Hint } from "../api.js" */
/** @import { Assistant, Subject } from "../assistant/assistant.js" */
/** @import { Reading, ToPanel, ToReader } from "../content/protocol.js" */

/**
 * @param {chrome.scripting.InjectionTarget} target
 * @param {string[] | null} origins Only frames of these sites get it, and of those only the
 *   outermost, which reads the frames inside it. Null for the target whatever it is.
 * @returns {Promise<{ frameId: number, origin: string }[]>} The frames that now have a reader.
 */
export async function injectReader(target, origins) {
  try {
    const results = await chrome.scripting.executeScript({
      target,
      injectImmediately: true,
      // A module runs once a page, however often it is imported.
      func: (/** @type {string} */ url, /** @type {string[] | null} */ sites) =>
        !sites || (sites.includes(origin) && !frameElement) ? import(url).then(() => origin) : null,
      args: [chrome.runtime.getURL("content/reader.js"), origins],
    });
    await chrome.scripting.insertCSS({ target, files: ["/styles/highlight.css"] });
    return results.flatMap(({ frameId, result }) => (result ? { frameId, origin: result } : []));
  } catch {
    return []; // An error page, one that the browser protects, or a tab that closed meanwhile.
  }
}

export class ReaderPort {
  /** @type {Reading | null} */
  reading = null;
  #assistant;
  /** @type {chrome.runtime.Port | null} */
  #port;
  /** @type {Hint[]} */
  #underlined = [];

  /**
   * @param {Assistant} assistant
   * @param {{ tabId: number, frameId: number }} frame
   * @param {(message: ToPanel | { type: "closed" }) => void} onMessage
   */
  constructor(assistant, { tabId, frameId }, onMessage) {
    this.#assistant = assistant;
    this.#port = chrome.tabs.connect(tabId, { frameId });
    this.#port.onMessage.addListener((/** @type {ToPanel} */ message) => {
      if (message.type === "reading") this.reading = message.reading;
      if (message.type === "passage-gone") notifyPassageGone();
      else if (message.type !== "caret") onMessage(message);
      else assistant.notes.focus(this.#underlined[message.index ?? -1] ?? null);
    });
    this.#port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // Reading it tells the browser that the loss was expected.
      this.#port = null;
      onMessage({ type: "closed" });
    });
  }

  /** @param {ToReader} message */
  send(message) {
    this.#port?.postMessage(message);
  }

  close() {
    this.#port?.disconnect();
    this.#port = null;
  }

  /**
   * A subject's ways to show findings in this frame.
   * @param {boolean} [isRendered] The draft is Markdown, and the page shows it without its markup.
   * @returns {Pick<Subject, "mark" | "underline">}
   */
  marking(isRendered = false) {
    /** @param {Hint} hint */
    const anchorFor = (hint) => {
      const scored = this.#assistant.score.answer?.draft;
      return scored && anchorOf(scored, hint, isRendered);
    };
    return {
      mark: (hint, withCaret) => {
        const anchor = anchorFor(hint);
        if (anchor) this.send({ type: "mark", anchor, withCaret });
        else notifyPassageGone();
      },
      underline: (hints) => {
        this.#underlined = hints;
        const marks = hints.flatMap((hint, index) => {
          const anchor = anchorFor(hint);
          return anchor ? { index, group: hint.group, anchor } : [];
        });
        this.send({ type: "underline", marks });
      },
    };
  }
}
