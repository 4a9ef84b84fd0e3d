// The content script. A panel injects it and connects; it reads for as long as that port is open.

import { debounce } from "../reading/debounce.js";
import { selectorOf } from "../reading/field-names.js";
import { documents, fieldAt } from "../reading/fields.js";
import { Marks } from "../reading/marks.js";
import { isElement } from "../reading/passage.js";
import { selectionSource, statisticsSource, storySource } from "./sources.js";
import { PageWatch } from "./watch.js";

/** @import { Pointed } from "../reading/fields.js" */
/** @import { ToPanel, ToReader } from "./protocol.js" */
/** @import { Source } from "./sources.js" */

chrome.runtime.onConnect.addListener((port) => new Reader(port));

class Reader {
  #port;
  /** @type {Source | null} */
  #source = null;
  /** @type {Pointed | null} */
  #pointed = null;
  /** @type {keyof Pointed | null} */
  #pointingAt = null;
  /** @type {number | null} */
  #atCaret = null;
  #turns = 0;
  #sent = "";
  #reading = debounce(() => this.#read());
  #marks = new Marks(() => this.#source?.story() ?? null);
  #watch = new PageWatch(
    () => this.#source?.roots ?? [],
    () => {
      this.#marks.keepInPlace();
      this.#reading.schedule();
    },
    {
      input: () => this.#marks.unmark(),
      selectionchange: () => this.#caretMoved(),
      pointerdown: (event) => {
        this.#marks.unmark();
        this.#point(event);
      },
      focusin: (event) => this.#point(event),
      load: ({ target }) => this.#loaded(/** @type {Node} */ (target)),
    },
  );

  /** @param {chrome.runtime.Port} port */
  constructor(port) {
    this.#port = port;
    port.onMessage.addListener((message) => this.#obey(message));
    port.onDisconnect.addListener(() => this.#stop());
    addEventListener("pagehide", () => this.#stop(), { signal: this.#watch.signal });
  }

  /** @param {ToReader} message */
  #obey(message) {
    switch (message.type) {
      case "read-story":
        this.#pointed = message.pointed;
        return this.#start(storySource(() => this.#pointed));
      case "read-selection":
        return this.#start(selectionSource());
      case "read-statistics":
        return this.#start(statisticsSource);
      case "underline":
        this.#marks.underline(message.marks);
        // A note that appears under the caret, as the writer types, does not move the panel.
        this.#atCaret = this.#marks.atCaret();
        return;
      case "mark":
        if (this.#marks.show(message.anchor, message.withCaret)) return;
        return this.#send({ type: "passage-gone" });
      case "point":
        this.#pointingAt = message.part;
    }
  }

  /** @param {Source} source */
  #start(source) {
    this.#source = source;
    this.#reading.flush();
  }

  async #read() {
    // Reloading the extension leaves this script running, cut off and never told.
    if (!chrome.runtime?.id) return this.#stop();
    const turn = ++this.#turns;
    this.#watch.cover(this.#pointed ? documents() : [document], this.#pointed !== null);
    const reading = await this.#source?.read();
    const json = JSON.stringify(reading);
    if (!reading || turn !== this.#turns || json === this.#sent) return;
    this.#sent = json;
    this.#marks.keepInPlace();
    this.#send({ type: "reading", reading });
  }

  #caretMoved() {
    const index = this.#marks.atCaret();
    if (index !== this.#atCaret) this.#send({ type: "caret", index });
    this.#atCaret = index;
  }

  /** @param {Event} event */
  #point({ type, target }) {
    const part = this.#pointingAt;
    const node = /** @type {Node} */ (target);
    const field = part && isElement(node) && fieldAt(node);
    if (!field || (part === "body" && field.matches("input"))) return;
    const final = type === "pointerdown";
    if (final) this.#pointingAt = null;
    this.#pointed = { ...this.#pointed, [part]: selectorOf(field) };
    this.#send({ type: "pointed", pointed: this.#pointed, final });
    this.#reading.flush();
  }

  /** @param {Node} node */
  #loaded(node) {
    if (!this.#pointed || node.nodeName !== "IFRAME") return;
    this.#reading.schedule();
    this.#send({ type: "frame-loaded" });
  }

  /** @param {ToPanel} message */
  #send(message) {
    if (chrome.runtime?.id) this.#port.postMessage(message);
    else this.#stop();
  }

  #stop() {
    this.#turns += 1;
    this.#watch.stop();
    this.#reading.cancel();
    this.#marks.underline([]);
    this.#marks.unmark();
  }
}
