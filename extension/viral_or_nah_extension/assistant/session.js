/** @import { Choices, Store } from "./store.js" */
/** @import { Subject } from "./assistant.js" */

const TREND_POINTS = 60;

/** All that belongs to one draft and must not leak into the next. */
export class Session {
  /**
   * The percentile after each edit that moved it.
   * @type {number[]}
   */
  trend = [];
  /**
   * Titles on the workbench.
   * @type {string[]}
   */
  alternatives = [];
  allHints = false;

  #store;
  /**
   * A draft with no address can never be recognised again, so its choices are not stored.
   * @type {Choices | null}
   */
  #unsaved = null;

  /**
   * @param {Subject} subject
   * @param {Store} store
   */
  constructor(subject, store) {
    this.subject = subject;
    this.#store = store;
  }

  /** @returns {Choices} */
  get choices() {
    return this.#store.data.choices[this.subject.id] ?? this.#unsaved ?? {};
  }

  /** The current title, if there is one, and its alternatives. */
  get titles() {
    return [...new Set([this.subject.draft.title, ...this.alternatives])].filter(Boolean);
  }

  get inPublication() {
    return this.choices.inPublication ?? this.subject.draft.in_publication ?? false;
  }

  get plannedMinutes() {
    const { kind, draft } = this.subject;
    const planned = kind === "published" ? undefined : this.choices.minutes;
    return planned === undefined ? (draft.minutes ?? null) : planned;
  }

  /** @param {Subject} subject The same story, edited or newly saved. */
  update(subject) {
    this.subject = subject;
    if (subject.url && this.#unsaved) this.choose({});
  }

  /** @param {Choices} change */
  choose(change) {
    const choices = { ...this.choices, ...change };
    const { id, url } = this.subject;
    this.#unsaved = url ? null : choices;
    if (url) this.#store.set("choices", { ...this.#store.data.choices, [id]: choices });
  }

  /** @param {number} percentile */
  record(percentile) {
    if (percentile !== this.trend.at(-1)) {
      this.trend = [...this.trend, percentile].slice(-TREND_POINTS);
    }
  }
}
