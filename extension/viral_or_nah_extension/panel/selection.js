// Text that was selected on a page, scored until that page goes. It may be anyone's, so nothing of
// it is stored, and the writer's own story in the box is left alone.

import { LiveAnswer } from "../assistant/live-answer.js";
import { request } from "../assistant/server.js";
import { notify } from "../components/notice.js";
import { resembles } from "../reading/resemblance.js";
import { injectReader, ReaderPort } from "./reader-port.js";
import { addressOf } from "./tab-story.js";

/** @import { PastedStory } from "../api.js" */
/** @import { Assistant, Subject } from "../assistant/assistant.js" */
/** @import { Choices } from "../assistant/choices.js" */
/** @import { Errand } from "./errand.js" */

export class Selection {
  /** @type {{ text: string, html?: string } | null} */
  clipboard = null;
  /** The browser would not let the page be read, so this is the menu's own flattened text. */
  isFlattened = false;

  #assistant;
  #onChange;
  /** @type {LiveAnswer<PastedStory>} */
  #story;
  /** @type {ReaderPort | null} */
  #port = null;
  #page = { tabId: -1, url: "" };
  /** @type {{ id: string, text: string, choices: Choices }} */
  #own = { id: "", text: "", choices: {} };

  /**
   * @param {Assistant} assistant
   * @param {number} windowId
   * @param {() => void} onChange
   */
  constructor(assistant, windowId, onChange) {
    this.#assistant = assistant;
    this.#onChange = onChange;
    this.#story = new LiveAnswer(onChange);
    chrome.tabs.onActivated.addListener((active) => active.windowId === windowId && this.leave());
    chrome.tabs.onUpdated.addListener((tabId, { status, url }, tab) => {
      if (tabId !== this.#page.tabId || !(url || status === "loading")) return;
      if (!this.#port || addressOf(tab.url ?? "") !== addressOf(this.#page.url)) this.leave();
    });
  }

  /** @param {Extract<Errand, { type: "selection" }>} errand */
  async take({ tabId, frameId, url, text }) {
    this.#port?.close();
    this.#port = null;
    const page = { tabId, url };
    this.#page = page;
    const [frame] = await injectReader({ tabId, frameIds: [frameId] }, null);
    if (this.#page !== page) return;
    if (!frame) return this.#show({ text }, true);
    let heard = false;
    this.#port = new ReaderPort(this.#assistant, { tabId, frameId }, (message) => {
      const reading = message.type === "reading" ? message.reading : null;
      if (reading?.kind === "selection") this.#show(reading.clipboard, false);
      else if (heard) this.leave();
      else this.#show({ text }, true);
      heard = true;
    });
    this.#port.send({ type: "read-selection" });
  }

  leave() {
    this.#port?.close();
    this.#port = null;
    this.#page = { tabId: -1, url: "" };
    if (!this.clipboard) return;
    this.clipboard = null;
    this.#story.reset();
    this.#onChange();
  }

  /** @returns {Subject | null} */
  get subject() {
    const { clipboard } = this;
    const { answer, trouble } = this.#story;
    if (!clipboard || !(answer || trouble)) return null;
    // Scoring it as it stands will show the same trouble.
    const { title = "", subtitle = "", body = clipboard.text, complete = false } = answer ?? {};
    const own = this.#own;
    const unmarked = { mark: () => notify("The browser does not let this page be marked.") };
    return {
      kind: "text",
      id: own.id,
      url: null,
      draft: { title, subtitle, body, complete },
      // With its paragraph breaks gone, it is one long paragraph through no fault of its writer's.
      choices: this.isFlattened ? { dismissed: ["long-paragraph"], ...own.choices } : own.choices,
      choose: (change) => {
        own.choices = { ...this.subject?.choices, ...change };
        this.#onChange();
      },
      ...(this.#port && !this.isFlattened ? this.#port.marking(Boolean(clipboard.html)) : unmarked),
    };
  }

  /**
   * @param {{ text: string, html?: string }} clipboard
   * @param {boolean} isFlattened
   */
  #show(clipboard, isFlattened) {
    const { text } = clipboard;
    const isRevision = this.#own.id && resembles(this.#own.text, text);
    this.#own = isRevision
      ? { ...this.#own, text }
      : { id: crypto.randomUUID(), text, choices: {} };
    this.clipboard = clipboard;
    this.isFlattened = isFlattened;
    this.#story.reset();
    this.#story.ask(clipboard, (signal) =>
      request(this.#assistant.origin, "/v1/read", clipboard, signal),
    );
    this.#assistant.open("score");
  }
}
