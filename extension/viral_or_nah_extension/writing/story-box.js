// A plain Markdown editor: the check page's left half, and the sidebar's fallback.

import { note, textButton } from "../components/controls.js";
import { h, render } from "../components/dom.js";
import { notify } from "../components/notice.js";
import { debounce } from "../reading/debounce.js";
import { unmark } from "../reading/highlight.js";
import { completenessDoubt, titleDoubt } from "./doubts.js";
import { Drafts, isBlank, newDraft, PARTS, sameText } from "./drafts.js";
import { earlierDrafts } from "./earlier-drafts.js";
import { Editor } from "./editor.js";
import { copyStory, downloadStory } from "./export.js";
import { Field } from "./field.js";
import { formatButtons, listen } from "./input.js";
import { Marks } from "./marks.js";
import { Paster } from "./paste.js";

/** @import { Assistant, Subject } from "../assistant/assistant.js" */
/** @import { KeptDraft } from "./drafts.js" */
/** @import { Format } from "./markdown.js" */
/** @import { Clipboard } from "./paste.js" */

const REPLACED = "Your text was replaced, and is under Earlier drafts.";
const KEPT =
  "What you write here is kept in this browser, and nowhere else. Download it to be sure of it.";
const NOT_SAVED =
  "This draft is not being saved: the browser’s storage is full or blocked. Delete earlier drafts, or download it before you leave.";

export class StoryBox {
  fields = {
    title: new Field("title", "Title", "Title"),
    subtitle: new Field("subtitle", "Subtitle", "Subtitle"),
    body: new Field("body", "Story", "Paste your story, or write it here in Markdown…"),
  };
  #head = h("div.writing-head");
  #doubt = h("div.doubt", { role: "status" });
  #foot = h("div.writing-foot");
  #listsDrafts = false;
  #marks;
  #assistant;
  #changed;
  /** @type {KeptDraft} */
  #drawn;

  /**
   * @param {HTMLElement} root
   * @param {Assistant} assistant
   * @param {() => void} onChange Told when `subject` has changed and the typing pauses.
   */
  constructor(root, assistant, onChange) {
    this.root = root;
    this.#assistant = assistant;
    this.#changed = debounce(onChange);
    this.#marks = new Marks(assistant, this.fields);
    this.editor = new Editor(new Drafts(assistant.store, () => this.#draw()));
    this.paster = new Paster(assistant, this.editor, () => this.#settle());
    const paper = h(
      "div.writing-paper",
      {},
      PARTS.map((part) => this.fields[part].element),
    );
    root.append(this.#head, this.#doubt, paper, this.#foot);
    this.#drawn = this.editor.draft;
    this.#draw();
    listen(this);
    addEventListener("beforeunload", (event) => {
      if (this.editor.drafts.atRisk) event.preventDefault();
    });
  }

  /** @returns {Subject | null} */
  get subject() {
    const { draft, drafts } = this.editor;
    const { id, body, complete, choices } = draft;
    if (isBlank(draft) || this.paster.waiting) return null;
    const head = { title: draft.title.trim(), subtitle: draft.subtitle.trim() };
    return {
      kind: "text",
      id,
      url: null,
      draft: body.trim() ? { ...head, body, complete } : head,
      choices,
      choose: (change) => {
        drafts.edit({ choices: { ...drafts.current.choices, ...change } });
        this.#settle();
      },
      mark: (hint, withCaret) => this.#marks.show(hint, withCaret),
      underline: (hints) => this.#marks.underline(hints),
      mend: (hint) =>
        this.#marks.mend(hint, (change) => {
          this.editor.change(change);
          this.#settle();
        }),
      retitle: (change) => this.#retitle(change),
    };
  }

  /** The sidebar puts the box away while its story's titles are compared. */
  get isInUse() {
    const { view, session } = this.#assistant;
    const isCompared = view === "titles" && session?.subject.id === this.editor.draft.id;
    return isCompared || this.root.checkVisibility();
  }

  /**
   * Paste a story over the body, with a way back to the one that was there.
   * @param {Clipboard} clipboard
   */
  paste(clipboard) {
    const replaced = this.paster.whole(clipboard);
    if (replaced) this.#offerUndo(REPLACED, replaced);
    this.fields.body.select(0);
    this.#showStart();
  }

  /**
   * Open text from elsewhere as a draft of its own, even if it is part of the story in the box.
   * @param {Clipboard} clipboard
   */
  load(clipboard) {
    const replaced = this.paster.whole(clipboard, true);
    if (replaced) this.#offerUndo(REPLACED, replaced);
  }

  /** @param {Pick<KeptDraft, "title" | "subtitle" | "body">} story Needs no reading. */
  open(story) {
    const before = this.editor.draft;
    if (sameText(before, story)) return;
    this.editor.open(newDraft(story));
    if (!isBlank(before)) this.#offerUndo(REPLACED, before);
    this.#settle();
  }

  /** @param {Format} format */
  format(format) {
    const field = this.fields.body;
    const { body, selection } = format(this.editor.draft.body, ...field.selection);
    this.editor.change({ body });
    field.select(...selection);
    field.reveal();
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const before = this.editor.draft;
    if (!this.editor[way]())
      return notify(
        `Another tab has changed this draft since, so there is nothing to ${way} here.`,
      );
    const { draft } = this.editor;
    const part = PARTS.findLast((each) => before[each] !== draft[each]);
    if (!part) return;
    const field = this.fields[part];
    field.select(draft.id === before.id ? field.changeEnd : 0);
    field.reveal();
  }

  #draw() {
    const { editor } = this;
    const { draft, drafts } = editor;
    const drawn = this.#drawn;
    this.#drawn = draft;
    for (const part of PARTS) this.fields[part].show(draft[part]);
    if (!sameText(draft, drawn)) unmark();
    this.#marks.draw();
    if (JSON.stringify(draft) !== JSON.stringify(drawn)) this.#changed.schedule();
    const read = !this.paster.waiting;
    const open = (/** @type {KeptDraft} */ earlier) => {
      this.#listsDrafts = false;
      editor.open(earlier);
      this.fields.title.select(0);
      this.#settle();
    };
    render(
      this.#head,
      h("div.writing-tools", {}, formatButtons(this), h("span.actions", {}, this.#actions())),
      this.#listsDrafts && earlierDrafts(drafts, open),
      drafts.atRisk && h("p.banner", { role: "alert" }, NOT_SAVED),
    );
    render(this.#doubt, read && titleDoubt(editor, this.#assistant.origin));
    render(
      this.#foot,
      read && completenessDoubt(editor),
      !drafts.atRisk && (drafts.isKept || isBlank(draft)) && note(KEPT),
    );
  }

  #actions() {
    const { draft, drafts } = this.editor;
    const earlier = drafts.others.length;
    const toggle = () => {
      this.#listsDrafts = !this.#listsDrafts;
      this.#draw();
    };
    const expanded = { "aria-expanded": String(this.#listsDrafts), "data-key": "earlier" };
    const written = !isBlank(draft);
    return [
      earlier > 0 && textButton(`Earlier drafts (${earlier})`, toggle, expanded),
      written && textButton("Copy for Medium", () => copyStory(this.#assistant.origin, draft)),
      written &&
        textButton("Download", () => downloadStory(draft), { title: "As a Markdown file" }),
      written && textButton("Clear", () => this.#clear()),
    ];
  }

  /** Where the tools scroll with the story, they make way for it. */
  #showStart() {
    const isPinned = getComputedStyle(this.#head).position === "sticky";
    if (isPinned) this.fields.title.reveal();
    else this.#doubt.scrollIntoView();
  }

  /** The change is whole, so there is no pause to wait for. */
  #settle() {
    this.#draw();
    this.#changed.flush();
  }

  #clear() {
    const { draft } = this.editor;
    this.editor.open(newDraft());
    this.#offerUndo("Cleared, and kept under Earlier drafts.", draft);
    this.fields.title.select(0);
    this.#settle();
  }

  /**
   * @param {string} message
   * @param {KeptDraft} before
   */
  #offerUndo(message, before) {
    notify(message, () => {
      const left = this.editor.draft;
      this.editor.restore(before);
      if (!isBlank(left)) this.#offerUndo("The other text is under Earlier drafts.", left);
      this.#settle();
    });
  }

  /** @param {{ title?: string, subtitle?: string }} change */
  #retitle(change) {
    const { id, title, subtitle } = this.editor.draft;
    const isTitle = change.title !== undefined;
    this.editor.change({ ...change, guessed: false });
    this.#settle();
    notify(`The ${isTitle ? "title" : "subtitle"} is changed.`, () => {
      if (this.editor.draft.id !== id) return;
      this.editor.change({ ...(isTitle && { title }), ...("subtitle" in change && { subtitle }) });
      this.#settle();
    });
  }
}
