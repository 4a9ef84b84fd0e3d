import { choicesOf, keepChoices, withChoices } from "./choices.js";

/** @import { Hint } from "../api.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Store } from "./store.js" */
/** @import { Subject } from "./assistant.js" */

const TREND_POINTS = 60;

/** All that belongs to one draft and must not leak into the next. */
export class Session {
  /**
   * The percentile after each edit that moved it.
   * @type {number[]}
   */
  trend = [];
  allHints = false;
  /**
   * The finding whose card is picked out, perhaps from an earlier report.
   * @type {Hint | null}
   */
  noteAtHand = null;

  #store;

  /**
   * @param {Subject} subject
   * @param {Store} store
   */
  constructor(subject, store) {
    this.subject = subject;
    this.#store = store;
  }

  get choices() {
    const { choices, id, formerId } = this.subject;
    return choices ?? choicesOf(this.#store, id, formerId);
  }

  /** The subject's draft with the choices applied. A published story has no length left to plan. */
  get draft() {
    const { kind, draft } = this.subject;
    const { minutes, ...others } = this.choices;
    return withChoices(draft, kind === "published" ? others : { ...others, minutes });
  }

  get inPublication() {
    return this.draft.in_publication;
  }

  get plannedMinutes() {
    return this.draft.minutes;
  }

  /** @param {Choices} change */
  choose(change) {
    const { id, choose } = this.subject;
    if (choose) choose(change);
    else keepChoices(this.#store, id, { ...this.choices, ...change });
  }

  /** @param {number} percentile */
  record(percentile) {
    if (percentile !== this.trend.at(-1)) {
      this.trend = [...this.trend, percentile].slice(-TREND_POINTS);
    }
  }
}
