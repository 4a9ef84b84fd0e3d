import { LiveAnswer } from "./live-answer.js";
import { request } from "./server.js";

/** @import { Comparison, Draft, Progress, Suggestions } from "../api.js" */
/** @import { Assistant } from "./assistant.js" */
/** @import { Item } from "./store.js" */

export const MOST_COMPARED = 10;

/**
 * What stands in "Another title" for one draft, until it is tried.
 * @param {string} id
 * @returns {Item<string>}
 */
const typedItem = (id) => ({ name: `typed title ${id}`, version: 1, initial: "", quiet: true });

/** The state of the Titles view, for the draft on show. */
export class Workshop {
  /** @type {LiveAnswer<Comparison>} */
  comparison = new LiveAnswer(() => this.#assistant.redraw());
  /** @type {LiveAnswer<Suggestions>} */
  suggestions = new LiveAnswer(() => this.#assistant.redraw());
  /**
   * The language model's work, which only the writer starts.
   * @type {LiveAnswer<Suggestions>}
   */
  writing = new LiveAnswer(() => this.#keepWritten(), { retries: false });
  /** @type {Progress | null} */
  progress = null;
  #assistant;

  /** @param {Assistant} assistant */
  constructor(assistant) {
    this.#assistant = assistant;
  }

  get typed() {
    const { session, store } = this.#assistant;
    return session ? store.get(typedItem(session.subject.id)) : "";
  }

  set typed(text) {
    const { session, store } = this.#assistant;
    if (!session) return;
    if (text) store.set(typedItem(session.subject.id), text);
    else store.remove(typedItem(session.subject.id));
  }

  /** The current title, if there is one, and those kept beside it. */
  get titles() {
    const { session } = this.#assistant;
    const all = [session?.draft.title ?? "", ...(session?.choices.alternatives ?? [])];
    return [...new Set(all.map((title) => title.trim()))].filter(Boolean);
  }

  /** @param {Draft | null} draft As it is sent to be scored. */
  refresh(draft) {
    const { origin, session, view } = this.#assistant;
    const titles = this.titles.slice(0, MOST_COMPARED);
    /** @type {(live: LiveAnswer<any>, path: string, question: object | false) => void} */
    const ask = (live, path, question) => {
      if (view !== "titles" || !draft || !question) return live.reset();
      live.ask(JSON.stringify([origin, question]), (signal) =>
        request(origin, path, question, signal),
      );
    };
    const { dismissed: overruled = [], written = {} } = session?.choices ?? {};
    ask(this.comparison, "/v1/titles", titles.length > 1 && { titles, draft, overruled });
    // `written`, even empty, keeps the server from asking its language model.
    ask(this.suggestions, "/v1/suggestions", { ...draft, written, overruled });
  }

  /** Another draft is on show. */
  reset() {
    for (const live of [this.comparison, this.suggestions, this.writing]) live.reset();
  }

  /**
   * The title that the draft had when the list began is kept too, so that it outlasts a change.
   * @param {string} title
   */
  keep(title) {
    const { session } = this.#assistant;
    if (!session) return;
    const { alternatives = [], firstTitle } = session.choices;
    const current = session.draft.title?.trim() ?? "";
    const kept = [...(firstTitle ? [] : [current]), ...alternatives, title];
    session.choose({
      alternatives: [...new Set(kept)].filter(Boolean),
      firstTitle: firstTitle || current,
    });
  }

  /** @param {string} title */
  remove(title) {
    const { alternatives = [] } = this.#assistant.session?.choices ?? {};
    this.#assistant.choose({ alternatives: alternatives.filter((other) => other !== title) });
  }

  keepCurrent() {
    this.keep(this.#assistant.session?.draft.title?.trim() ?? "");
  }

  /**
   * @param {"title" | "subtitle"} part
   * @param {string} text
   */
  adopt(part, text) {
    const { session } = this.#assistant;
    if (!session) return;
    if (part === "title") this.keepCurrent();
    session.subject.retitle?.({ [part]: text });
  }

  askLanguageModel() {
    const { origin, session } = this.#assistant;
    if (!session) return;
    this.progress = null;
    this.writing.reset();
    this.writing.ask(Symbol("again"), (signal) =>
      request(origin, "/v1/suggestions", session.draft, signal, (progress) => {
        this.progress = progress;
        this.#assistant.redraw();
      }),
    );
  }

  cancelLanguageModel() {
    this.writing.reset();
    this.#assistant.redraw();
  }

  /** What it wrote is kept with the draft, and judged afresh as the draft changes. */
  #keepWritten() {
    const written = this.writing.answer?.language_model?.written;
    if (written) this.#assistant.choose({ written });
    else this.#assistant.redraw();
  }
}
