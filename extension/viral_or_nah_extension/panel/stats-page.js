// Read my statistics: the stories on Medium's stats page, gathered as the writer scrolls.

import { counted } from "../assistant/wording.js";
import { button, note, textButton } from "../components/controls.js";
import { h } from "../components/dom.js";
import { filesIn } from "../statistics/intake.js";
import { keptReview, PURPOSE } from "../statistics/statistics-view.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Statistics } from "../assistant/statistics.js" */
/** @import { ActiveTab } from "./active-tab.js" */
/** @import { ReaderPort } from "./reader-port.js" */

export class StatsPage {
  /**
   * What has been read since the button was pressed. A story stays when the page drops or re-sorts it.
   * @type {{ tabId: number, headings: string, stories: Map<string, string>,
   *   replaced: Statistics["kept"] } | null}
   */
  #read = null;
  /** @type {ReaderPort | undefined} */
  #asked;
  #sent = "";
  #assistant;
  #tab;

  /**
   * @param {Assistant} assistant
   * @param {ActiveTab} tab
   */
  constructor(assistant, tab) {
    this.#assistant = assistant;
    this.#tab = tab;
    let wasKept = Boolean(assistant.statistics.kept);
    // Once they are forgotten, scrolling must not bring them back.
    assistant.store.addEventListener("change", () => {
      if (wasKept && !assistant.statistics.kept) this.#stop();
      wasKept = Boolean(assistant.statistics.kept);
      assistant.redraw();
    });
  }

  get isOpen() {
    return this.#tab.frame?.port.reading?.kind === "statistics";
  }

  /** Take in what the page shows now. */
  update() {
    const { id, frame, status } = this.#tab;
    const read = this.#read;
    const reading = frame?.port.reading;
    if (!read || status === "connecting" || id !== read.tabId) return;
    if (reading?.kind !== "statistics") return this.#stop();
    if (this.#asked !== frame?.port) frame?.port.send({ type: "read-statistics" });
    this.#asked = frame?.port;
    read.headings = reading.shown?.headings || read.headings;
    for (const [story, html] of reading.shown?.stories ?? []) read.stories.set(story, html);
    const page = [read.headings, ...read.stories.values()].join("\n");
    if (read.stories.size === 0 || page === this.#sent) return;
    this.#sent = page;
    this.#assistant.statistics.add([new File([page], "Your stats page.html")]);
  }

  draw() {
    const assistant = this.#assistant;
    const read = this.#read?.tabId === this.#tab.id ? this.#read : null;
    const undo = () => {
      assistant.statistics.restore(read?.replaced ?? null);
      this.#stop();
      assistant.redraw();
    };
    return h(
      "div.statistics.stack",
      {},
      h("h2.headline", {}, "Your statistics"),
      read
        ? h("p", { role: "status" }, progressOf(read.stories.size))
        : [
            h(
              "p",
              {},
              button("Read my statistics", () => this.#start()),
            ),
            note(PURPOSE),
          ],
      read?.replaced &&
        note(
          `They replace the ${counted(read.replaced.history.stories.length, "story", "stories")} that you added before. `,
          textButton("Keep those instead", undo),
        ),
      (read || assistant.statistics.kept) && filesIn(assistant),
      keptReview(assistant),
    );
  }

  #start() {
    const replaced = this.#assistant.statistics.kept;
    this.#stop();
    this.#read = { tabId: this.#tab.id, headings: "", stories: new Map(), replaced };
    this.update();
    this.#assistant.redraw();
  }

  #stop() {
    this.#read = null;
    this.#asked = undefined;
    this.#sent = "";
  }
}

/** @param {number} stories */
const progressOf = (stories) =>
  stories === 0
    ? "No story shows on the page yet. Scroll down to the list."
    : `Read ${counted(stories, "story", "stories")}. Scroll down the page, and more are added as Medium shows them.`;
