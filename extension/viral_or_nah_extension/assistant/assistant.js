// The state that the sidebar and the check page share. Components draw it and call its methods.

import { audienceOf, usualClaps } from "./claps.js";
import { LiveAnswer } from "./live-answer.js";
import { Notes } from "./notes.js";
import { isScored } from "./report.js";
import { checkHealth, request } from "./server.js";
import { Session } from "./session.js";
import { Shortlist } from "./shortlist.js";
import { Statistics } from "./statistics.js";
import { keepView, keptView } from "./storage.js";
import { Workshop } from "./workshop.js";

/** @import { About, Draft, Hint, Report } from "../api.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Audience } from "./claps.js" */
/** @import { Store } from "./store.js" */

/**
 * The story being scored.
 * @typedef {object} Subject
 * @property {"draft" | "published" | "text" | "file"} kind
 * @property {string} id Its choices are kept under this.
 * @property {string | null} [formerId] What a new story went by until Medium first saved it.
 * @property {string | null} url
 * @property {Draft} draft
 * @property {string} [source] A file's name.
 * @property {boolean} [published] The file holds a story that is published already.
 * @property {string | null} [opening] The first words of a draft that has no title.
 * @property {boolean} [titleGuessed] Nothing in the file marks its title, and nobody has picked one.
 * @property {string[]} [firstLines] Those of a file that could be its title, with `pickTitle`.
 * @property {(line: string) => void} [pickTitle]
 * @property {Choices} [choices] Given, with `choose`, by a subject that keeps its own.
 * @property {(change: Choices) => void} [choose]
 * @property {number | null} [claps] A published story's real count.
 * @property {(hint: Hint, withCaret: boolean) => void} mark Show a hint's passage in the story.
 * @property {(hints: Hint[]) => void} [underline] Mark all these, in place of the last lot. When
 *   the caret enters one, the story tells `Notes.focus`.
 * @property {(hint: Hint) => boolean} [mend] Write a hint's replacement in place of its quote.
 *   False if those words are no longer there.
 * @property {(change: { title?: string, subtitle?: string }) => void} [retitle] Write these into
 *   the story, and offer Undo. Only text in our own box can be changed.
 */

/** @typedef {"score" | "titles" | "shortlist" | "settings"} View */

/** A score stays up, dimmed, this long after the text has changed. The next takes milliseconds. */
const OUTDATED_SCORE_MS = 4000;

export class Assistant extends EventTarget {
  /** @type {Session | null} */
  session = null;
  /** @type {View} */
  view = keptView();
  /** @type {LiveAnswer<{ draft: Draft, report: Report, about: About } | null>} */
  score = new LiveAnswer(() => this.#scored(), { outdatedMs: OUTDATED_SCORE_MS });

  /** @type {Map<string, Session>} */
  #sessions = new Map();
  /** @type {{ model: string, about: About } | null} */
  #known = null;

  /**
   * @param {Store} store
   * @param {string} [pageOrigin] The check page knows its server. The sidebar has a port setting.
   */
  constructor(store, pageOrigin) {
    super();
    this.store = store;
    this.pageOrigin = pageOrigin;
    this.notes = new Notes(this);
    this.workshop = new Workshop(this);
    this.shortlist = new Shortlist(this);
    this.statistics = new Statistics(this);
    store.addEventListener("change", () => this.refresh());
  }

  get settings() {
    return this.store.settings;
  }

  get origin() {
    return this.pageOrigin ?? `http://127.0.0.1:${this.settings.port}`;
  }

  /** Whether the story on show is the writer's own, so that their audience applies to it. */
  get isOwn() {
    const { kind, id } = this.session?.subject ?? {};
    if (kind === "published") return Boolean(id && this.settings.ownStories[id]);
    return kind === "file" ? Boolean(this.session?.choices.mine) : Boolean(kind);
  }

  /**
   * A file comes with its own. A published story may be among those that a taste was learned from.
   * @returns {Audience}
   */
  get audience() {
    if (!this.session) return {};
    const { id, kind, draft } = this.session.subject;
    if (kind === "file") return { usual_claps: draft.usual_claps ?? null, taste: draft.taste };
    if (kind !== "published") return audienceOf(this.store);
    return { usual_claps: this.isOwn ? (usualClaps(this.store, id)?.claps ?? null) : null };
  }

  /** @param {Subject | null} subject */
  show(subject) {
    const session = subject && this.#sessionOf(subject);
    if (session !== this.session) {
      this.score.reset();
      this.workshop.reset();
    }
    this.session = session;
    if (session && subject) {
      session.subject = subject;
      this.#updateOwnClaps(subject);
    }
    this.refresh();
  }

  /** @param {View} view */
  open(view) {
    this.view = view;
    keepView(view);
    this.refresh();
  }

  /** @param {Choices} change */
  choose(change) {
    this.session?.choose(change);
  }

  /** Ask the server whatever has changed, and redraw. */
  refresh() {
    const { origin, session } = this;
    const writer = { ...this.audience, own_words: this.settings.ownWords };
    const draft = session && { ...session.draft, ...writer };
    this.score.ask(JSON.stringify([origin, draft]), (signal) => this.#fetchScore(draft, signal));
    this.statistics.refresh();
    this.workshop.refresh(draft);
    this.redraw();
  }

  redraw() {
    this.notes.underline();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Subject} subject */
  #sessionOf(subject) {
    const id = subject.formerId ?? subject.id;
    const session = this.#sessions.get(id) ?? new Session(subject, this.store);
    this.#sessions.set(id, session);
    return session;
  }

  /**
   * Claps keep coming, and Medium fills in the count some time after the story.
   * @param {Subject} subject
   */
  #updateOwnClaps({ kind, id, draft, claps }) {
    const { ownStories } = this.settings;
    const own = ownStories[id];
    if (!own || kind !== "published" || typeof claps !== "number") return;
    if (claps === own.claps && draft.title === own.title) return;
    this.store.configure({ ownStories: { ...ownStories, [id]: { title: draft.title, claps } } });
  }

  /**
   * With no draft yet, still find out whether the server is there.
   * @param {Draft | null} draft
   * @param {AbortSignal} signal
   */
  async #fetchScore(draft, signal) {
    if (!draft) return checkHealth(this.origin, signal).then(() => null);
    /** @type {Report} */
    const report = await request(this.origin, "/v1/score", draft, signal);
    if (this.#known?.model !== report.model) {
      const about = await request(this.origin, "/v1/model", null, signal);
      this.#known = { model: report.model, about };
    }
    return { draft, report, about: this.#known.about };
  }

  #scored() {
    const report = this.score.answer?.report;
    if (!this.score.pending && report && isScored(report)) this.session?.record(report.percentile);
    this.redraw();
    if (!this.score.pending) this.notes.carryOver();
  }
}
