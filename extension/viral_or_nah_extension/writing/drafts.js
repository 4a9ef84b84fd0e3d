// The story box's drafts. Each is an item of its own in the Store, written at every keystroke, so
// two tabs on one draft show the same text and two tabs on different drafts never meet.

/** @import { Choices } from "../assistant/choices.js" */
/** @import { Item, Store } from "../assistant/store.js" */

/**
 * @typedef {object} Story
 * @property {string} title
 * @property {string} subtitle
 * @property {string} body Markdown.
 * @property {boolean} complete False for a paste of plain text, which may have lost its pictures.
 * @property {boolean} guessed Nothing in the paste marked its title, so the first line was taken.
 * @property {{ title: string, subtitle: string }} [pasted] What a paste last put in those fields.
 */

/** @typedef {Story & { id: string, choices: Choices, edited: number }} KeptDraft */

export const PARTS = /** @type {const} */ (["title", "subtitle", "body"]);
/** @typedef {(typeof PARTS)[number]} Part */

/** Less text than this is typed again in a moment, and may well be typed twice by chance. */
export const PARAGRAPH_CHARACTERS = 80;

const PREFIX = "draft ";
const OPEN_IN_TAB = "viral-or-nah-open-draft";
/** @type {Item<string>} */
const LAST_OPEN = { name: "open-draft", version: 1, initial: "" };

/**
 * @param {string} id
 * @returns {Item<KeptDraft | null>}
 */
const itemOf = (id) => ({ name: PREFIX + id, version: 1, initial: null, quiet: true });

/**
 * @param {Partial<Story>} [story]
 * @returns {KeptDraft}
 */
export const newDraft = (story) => ({
  ...{
    title: "",
    subtitle: "",
    body: "",
    complete: true,
    guessed: false,
    pasted: undefined,
    ...story,
  },
  id: crypto.randomUUID(),
  choices: {},
  edited: Date.now(),
});

/** @param {Story} story */
export const isBlank = (story) => PARTS.every((part) => !story[part].trim());

/** @param {...Pick<Story, Part>} stories */
export const sameText = (...stories) =>
  PARTS.every((part) => stories.every((story) => story[part] === stories[0][part]));

/** @param {Story} story */
export const wholeText = (story) => PARTS.map((part) => story[part]).join("\n");

/**
 * Whether the writer typed or picked what is in a field, so that no paste may replace it.
 * @param {Story} story
 * @param {"title" | "subtitle"} part
 */
export const isOwn = (story, part) =>
  story[part].trim() !== "" &&
  story[part] !== story.pasted?.[part] &&
  !(part === "title" && story.guessed);

export class Drafts {
  #store;
  #onChange;
  /** The open draft, for while the Store does not hold it. */
  #held;
  #unlock = () => {};

  /**
   * Opens what this tab had open or, in a new tab, what was open last.
   * @param {Store} store
   * @param {() => void} onChange
   */
  constructor(store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    this.#held =
      this.find(tabStorage()?.getItem(OPEN_IN_TAB) ?? store.get(LAST_OPEN)) ?? newDraft();
    this.#claim();
    store.addEventListener("change", () => {
      this.#held = this.current;
      onChange();
    });
    this.remove(this.#all.filter(isBlank));
  }

  get current() {
    return this.find(this.#held.id) ?? this.#held;
  }

  /** All but the open one, the latest first. */
  get others() {
    return this.#all
      .filter((draft) => draft.id !== this.#held.id && !isBlank(draft))
      .sort((a, b) => b.edited - a.edited);
  }

  get isKept() {
    return this.find(this.#held.id) !== null;
  }

  /** The browser's storage is full or blocked, so the open draft lives in this window alone. */
  get atRisk() {
    return !isBlank(this.current) && this.#store.refused(itemOf(this.#held.id));
  }

  get #all() {
    return this.#store.names(PREFIX).flatMap((name) => this.find(name.slice(PREFIX.length)) ?? []);
  }

  /** @param {string} id */
  find(id) {
    return this.#store.get(itemOf(id));
  }

  /**
   * Show a draft as it is now stored. One that is not stored yet, or no longer, is stored now.
   * @param {KeptDraft} draft
   */
  open(draft) {
    this.#held = this.find(draft.id) ?? draft;
    this.#claim();
    if (!this.isKept && !isBlank(draft)) this.edit({});
    this.#store.set(LAST_OPEN, draft.id);
  }

  /**
   * A draft that is emptied is stored empty, so that another tab shows it so.
   * @param {Partial<KeptDraft>} change
   */
  edit(change) {
    const draft = { ...this.current, ...change, id: this.#held.id, edited: Date.now() };
    // The same essay, pasted a second time, is one draft and has its choices back.
    const twin = this.others.find(
      (other) => other.body.length > PARAGRAPH_CHARACTERS && sameText(other, draft),
    );
    this.#held = { ...draft, choices: { ...twin?.choices, ...draft.choices } };
    this.keep(this.#held);
    if (twin) this.remove([twin], () => this.#isSavedAs(twin, draft.id));
    if (this.#store.get(LAST_OPEN) !== draft.id) this.#store.set(LAST_OPEN, draft.id);
  }

  /** @param {KeptDraft} draft */
  keep(draft) {
    this.#store.set(itemOf(draft.id), draft);
    this.#onChange();
  }

  /**
   * Add a version of a draft to the others, unless its text is already kept.
   * @param {KeptDraft} draft
   */
  keepCopy(draft) {
    if (isBlank(draft) || this.#all.some((each) => sameText(each, draft))) return;
    this.keep({ ...draft, id: crypto.randomUUID() });
  }

  /**
   * Delete drafts, but none that a tab has open or has changed meanwhile.
   * @param {KeptDraft[]} drafts
   * @param {() => boolean} [stillMay] Asked at the last moment.
   * @returns {Promise<KeptDraft[]>} Those that went.
   */
  async remove(drafts, stillMay = () => true) {
    const removals = drafts.map((draft) =>
      navigator.locks.request(PREFIX + draft.id, { ifAvailable: true }, (lock) => {
        if (!lock || !sameText(draft, this.find(draft.id) ?? draft) || !stillMay()) return [];
        this.#store.remove(itemOf(draft.id));
        this.#onChange();
        return [draft];
      }),
    );
    const outcomes = await Promise.allSettled(removals);
    return outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
  }

  /**
   * @param {Story} story
   * @param {string} id
   */
  #isSavedAs(story, id) {
    const saved = this.find(id);
    return saved !== null && sameText(story, saved) && !this.#store.refused(itemOf(id));
  }

  /** A tab holds a lock on its open draft, which the browser lets go if the tab dies. */
  #claim() {
    const { id } = this.#held;
    tabStorage()?.setItem(OPEN_IN_TAB, id);
    this.#unlock();
    const left = new Promise((resolve) => {
      this.#unlock = () => resolve(null);
    });
    // A browser that blocks storage refuses locks too, and then no other tab has this draft.
    navigator.locks.request(PREFIX + id, { mode: "shared" }, () => left).catch(() => {});
  }
}

function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return null; // The browser blocks storage.
  }
}
