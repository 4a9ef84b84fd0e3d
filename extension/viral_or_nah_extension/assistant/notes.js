// The open findings of the report on show: underlined in the story, and one of them at hand.

import { findingKey, openHints } from "./report.js";

/** @import { Hint } from "../api.js" */
/** @import { Assistant, Subject } from "./assistant.js" */

/** Fires `reveal` when the card of the finding at hand should come into view. */
export class Notes extends EventTarget {
  #assistant;
  /** @type {{ subject?: Subject, hints: Hint[] }} */
  #underlined = { hints: [] };

  /** @param {Assistant} assistant */
  constructor(assistant) {
    super();
    this.#assistant = assistant;
  }

  /** In the server's order, which puts what matters most first. */
  get open() {
    const { session, score, settings } = this.#assistant;
    const report = score.answer?.report;
    return session && report ? openHints(report, session.choices.dismissed, settings.hintsOff) : [];
  }

  /** What Next and Previous go through. The publishing checklist can wait. */
  get queue() {
    return this.open.filter(({ group }) => group !== "publishing");
  }

  get current() {
    const atHand = this.#assistant.session?.noteAtHand;
    return atHand && this.open.find((hint) => findingKey(hint) === findingKey(atHand));
  }

  /**
   * Bring a finding's card into view, as when the caret enters its mark.
   * @param {Hint | null} hint
   */
  focus(hint) {
    const { session } = this.#assistant;
    if (!session || hint === session.noteAtHand || (hint && hint === this.current)) return;
    session.noteAtHand = hint;
    this.#assistant.redraw();
    this.dispatchEvent(new Event("reveal"));
  }

  /** An edit to its sentence gives the finding at hand another key in the next report. */
  carryOver() {
    const lost = !this.current && this.#assistant.session?.noteAtHand;
    if (!lost) return;
    /** @param {Hint} hint */
    const distance = ({ span }) => Math.abs((span?.[0] ?? 0) - (lost.span?.[0] ?? 0));
    const alike = this.open.filter(
      ({ id, quote, block }) => id === lost.id && quote === lost.quote && block === lost.block,
    );
    if (alike.length > 0) this.focus(alike.sort((a, b) => distance(a) - distance(b))[0]);
  }

  /**
   * Show both a finding's card and its passage.
   * @param {Hint} hint
   * @param {boolean} [withCaret]
   */
  show(hint, withCaret = false) {
    if (hasPassage(hint)) this.#assistant.session?.subject.mark(hint, withCaret);
    this.focus(hint);
  }

  /** @param {1 | -1} way */
  step(way) {
    const { queue, current } = this;
    const place = current ? queue.indexOf(current) : -1;
    const next = queue.at(place < 0 ? Math.min(way, 0) : (place + way) % queue.length);
    if (next) this.show(next);
  }

  /**
   * Do what settles a finding, and go on to the next. A writer who is going through them is
   * shown its passage too.
   * @param {Hint} hint
   * @param {() => boolean | void} act Returns false if the finding still stands.
   */
  settle(hint, act) {
    const { queue, current } = this;
    const place = queue.findIndex((each) => findingKey(each) === findingKey(hint));
    if (act() === false || place < 0) return;
    const next = queue[place + 1] ?? queue[place - 1] ?? null;
    if (current && next) this.show(next);
    else this.focus(next);
  }

  /** Tell the story what to underline. While a score is on its way, the marks stay as they are. */
  underline() {
    const { session, score, settings } = this.#assistant;
    const subject = session?.subject;
    const hints = settings.marks ? this.open.filter(hasPassage) : [];
    const last = this.#underlined;
    if (score.pending && hints.length > 0) return;
    const isSame =
      hints.length === last.hints.length && hints.every((hint, at) => hint === last.hints[at]);
    if (subject === last.subject && isSame) return;
    if (subject?.id !== last.subject?.id) last.subject?.underline?.([]);
    this.#underlined = { subject, hints };
    subject?.underline?.(hints);
  }
}

/** @param {Hint} hint */
export const hasPassage = ({ block, quote }) => block !== null || quote !== null;
