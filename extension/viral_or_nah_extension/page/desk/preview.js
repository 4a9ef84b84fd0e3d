// A submission's text, to read and to show a hint's passage in.

import { LiveAnswer } from "../../assistant/live-answer.js";
import { request } from "../../assistant/server.js";
import { h } from "../../components/dom.js";
import { notifyPassageGone } from "../../components/notice.js";
import { anchorOf } from "../../reading/anchor.js";
import { Marks } from "../../reading/marks.js";
import { passageOf } from "../../reading/passage.js";

/** @import { Block, Draft, Hint, Outline } from "../../api.js" */
/** @import { Subject } from "../../assistant/assistant.js" */
/** @import { Story } from "../../reading/passage.js" */

const TAGS = {
  paragraph: "p",
  heading: "h3",
  quote: "blockquote",
  list_item: "p.list-item",
  code: "pre",
  table_row: "p",
};

export class Preview {
  #element;
  /** @type {Pick<Subject, "id" | "draft"> | null} */
  #shown = null;
  /** @type {Story} */
  #story = { body: [] };
  #marks = new Marks(() => this.#story);
  /** @type {LiveAnswer<Outline>} */
  #outline = new LiveAnswer(() => this.#draw());
  /** @type {Hint | null} Pressed before the text had come. */
  #awaited = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Subject | null} subject */
  show(subject) {
    const before = this.#shown;
    this.#shown = subject;
    if (subject?.id !== before?.id) {
      this.#outline.reset();
      this.#awaited = null;
    }
    // Only the server reads Markdown, and its blocks are the ones that a hint counts.
    if (subject) {
      const { body, blocks } = subject.draft;
      this.#outline.ask(JSON.stringify([subject.id, body, blocks]), (signal) =>
        request(location.origin, "/v1/blocks", subject.draft, signal),
      );
    }
    if (headOf(subject?.draft) !== headOf(before?.draft)) this.#draw();
  }

  /** @param {Hint} hint */
  mark(hint) {
    this.#awaited = this.#outline.pending ? hint : null;
    if (this.#awaited) return;
    const draft = this.#shown && { ...this.#shown.draft, blocks: this.#outline.answer?.blocks };
    const anchor = draft && anchorOf(draft, hint, false);
    if (!anchor || !this.#marks.show(anchor, false)) notifyPassageGone();
  }

  #draw() {
    if (!this.#shown) return this.#element.replaceChildren();
    const { draft } = this.#shown;
    const title = h("div.story-title-field", { dir: "auto" }, draft.title);
    const subtitle = h("div.story-subtitle-field", { dir: "auto" }, draft.subtitle);
    const blocks = this.#outline.answer?.blocks ?? [];
    const body = blocks.map((block) => passageOf(block.type, elementOf(block)));
    const elements = body.map(({ element }) => element);
    this.#element.replaceChildren(title, subtitle, h("div.story-body-field", {}, elements));
    this.#story = {
      title: passageOf("heading", title),
      subtitle: passageOf("heading", subtitle),
      body,
    };
    if (this.#awaited) this.mark(this.#awaited);
  }
}

/** @param {Draft} [draft] */
const headOf = (draft) => draft && `${draft.title}\n${draft.subtitle}`;

/**
 * Pictures are stood in for, since showing one would fetch it from its site.
 * @param {Block} block
 */
function elementOf({ type, text }) {
  if (type !== "image" && type !== "embed") return h(TAGS[type], { dir: "auto" }, text);
  const src = new URL(`../../icons/${type}.svg`, import.meta.url).href;
  return h("figure", {}, h("img", { src, alt: type }), text && h("figcaption", {}, text));
}
