// Every change to the story box's text goes through here, under one rule: text leaves the screen
// only by the writer's own act, and can be had back. The browser's own Undo would not do: it knows
// one field at a time, and forgets all when a script writes there, as every rich paste must.

import { lostCharacters } from "./difference.js";
import { PARAGRAPH_CHARACTERS, sameText, wholeText } from "./drafts.js";

/** @import { Drafts, KeptDraft, Story } from "./drafts.js" */

/**
 * A change to one draft, or a move to another.
 * @typedef {{ from: KeptDraft, to: KeptDraft }} Step
 */

const STEPS = 200;
const TYPING_PAUSE_MS = 800;
/** Keeping a version for every sentence that is cut would bury the drafts, and fill the storage. */
const PASSAGE_CHARACTERS = 500;

export class Editor {
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  #typed = { run: "", at: 0 };

  /** @param {Drafts} drafts */
  constructor(drafts) {
    this.drafts = drafts;
  }

  get draft() {
    return this.drafts.current;
  }

  /** The story that a paste would replace, whose body may just have been deleted to make room. */
  get outgoing() {
    const { draft } = this;
    const deletion = this.#past.findLast(({ from }) => from.id !== draft.id || from.body.trim());
    const from = deletion?.from;
    return !draft.body.trim() && from?.id === draft.id && from.title === draft.title ? from : draft;
  }

  /** The writer's last act, short of deleting the body, was to change the title. */
  get wasRetitled() {
    const { from, to } = this.#past.findLast(({ to }) => to.body.trim()) ?? {};
    return from?.id === this.draft.id && from.body === to?.body && from.title !== to.title;
  }

  /**
   * @param {Partial<Story>} change
   * @param {string} [run] Keystrokes of one run, with no pause between them, are undone together.
   */
  change(change, run = "") {
    const from = this.draft;
    const now = performance.now();
    const goesOn = run && run === this.#typed.run && now - this.#typed.at < TYPING_PAUSE_MS;
    // What is typed into an empty box has lost nothing on the way there.
    const lostMuch = this.#write({ ...(!from.body.trim() && { complete: true }), ...change });
    if (lostMuch || !goesOn || !this.#extendStep(from)) this.#addStep(from);
    this.#typed = { run, at: now };
  }

  /**
   * Complete the latest change, without a step of its own for Undo.
   * @param {Partial<Story>} change
   */
  amend(change) {
    const from = this.draft;
    this.#write(change);
    if (!this.#extendStep(from)) this.#addStep(from);
  }

  /**
   * Change the story wholesale. The version that was there joins the earlier drafts.
   * @param {Partial<Story>} change
   */
  revise(change) {
    const { outgoing } = this;
    this.change(change);
    if (outgoing.body.trim()) this.drafts.keepCopy(outgoing);
  }

  /**
   * Show another draft. The one that was there stays among the earlier drafts.
   * @param {KeptDraft} draft
   */
  open(draft) {
    const from = this.draft;
    this.drafts.open(draft);
    this.#addStep(from);
  }

  /**
   * Return to how a draft once was. What was written since is left among the earlier drafts.
   * @param {KeptDraft} earlier
   */
  restore(earlier) {
    const from = this.draft;
    this.#goTo(earlier);
    this.drafts.keepCopy(from);
    this.#addStep(from);
  }

  /** @returns False if another tab has changed the draft since, whose work is not ours to undo. */
  undo() {
    return this.#retrace(this.#past, this.#future);
  }

  /** @returns False as for `undo`. */
  redo() {
    return this.#retrace(this.#future, this.#past);
  }

  /**
   * Undo does not outlast a reload, so a change that takes much away first leaves a version.
   * @param {Partial<Story>} change
   * @returns Whether it took much away.
   */
  #write(change) {
    const before = this.draft;
    this.drafts.edit(change);
    const left = wholeText(this.draft);
    const lost = lostCharacters(wholeText(before), left);
    const much = Math.min(PASSAGE_CHARACTERS, Math.max(PARAGRAPH_CHARACTERS, left.length));
    if (lost > much) this.drafts.keepCopy(before);
    return lost > much;
  }

  /** @param {KeptDraft} from */
  #addStep(from) {
    this.#past = [...this.#past.slice(1 - STEPS), { from, to: this.draft }];
    this.#future = [];
    this.#typed.run = "";
  }

  /**
   * @param {KeptDraft} from
   * @returns False unless the latest step ended there.
   */
  #extendStep(from) {
    const step = this.#past.at(-1);
    const follows = step?.to.id === from.id && sameText(step.to, from);
    if (follows) step.to = this.draft;
    return follows;
  }

  /**
   * @param {Step[]} steps
   * @param {Step[]} wayBack
   */
  #retrace(steps, wayBack) {
    const step = steps.pop();
    if (!step) return true;
    const { draft } = this;
    this.#typed.run = "";
    if (step.from.id === draft.id && !sameText(step.to, draft) && !sameText(step.from, draft)) {
      steps.length = 0;
      if (lostCharacters(wholeText(step.from), wholeText(draft))) this.drafts.keepCopy(step.from);
      return false;
    }
    this.#goTo(step.from);
    wayBack.push({ from: draft, to: this.draft });
    return true;
  }

  /** @param {KeptDraft} draft */
  #goTo(draft) {
    const { choices: _, ...story } = draft;
    if (draft.id === this.draft.id) this.#write(story);
    else this.drafts.open(draft);
  }
}
