// Keeps each row's report true to what the editor has said since, and the rows in the server's order.

import { audienceOf } from "../../assistant/claps.js";
import { LiveAnswer } from "../../assistant/live-answer.js";
import { request } from "../../assistant/server.js";
import { draftOf, rowOf, termsOf } from "./submission.js";

/** @import { Ranking, Report, Standing } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Submission } from "./submission.js" */

/** @typedef {Pick<Submission, "id" | "report" | "terms" | "scorer">} Rescored */

/** Reports are saved, and the table reordered, after this many. */
const SCORED_AT_ONCE = 25;

export class Standings {
  #assistant;
  #onChange;
  #onRescored;

  /**
   * @param {Assistant} assistant
   * @param {() => void} onChange
   * @param {(rescored: Rescored[]) => void} onRescored
   */
  constructor(assistant, onChange, onRescored) {
    this.#assistant = assistant;
    this.#onChange = onChange;
    this.#onRescored = onRescored;
    /** @type {LiveAnswer<Ranking & { byId: Map<string, Standing> }>} */
    this.ranking = new LiveAnswer(() => this.#ranked());
    /** @type {LiveAnswer<void>} */
    this.rescoring = new LiveAnswer(() => assistant.redraw());
  }

  /** @param {Submission} story */
  of({ id }) {
    return this.ranking.answer?.byId.get(id);
  }

  /** @param {Submission} story */
  isOutdated(story) {
    const scorer = this.ranking.answer?.scorer ?? story.scorer;
    return story.scorer !== scorer || story.terms !== termsOf(this.#draftOf(story));
  }

  /**
   * Ask the server whatever has changed.
   * @param {Submission[]} stories
   */
  refresh(stories) {
    this.#rank(stories);
    // Another tab may know of a newer scorer. Until we do too, we would undo each other's work.
    if (!this.ranking.pending) this.#renew(stories);
  }

  /**
   * Of the stories that are left, the next down from one that has gone, or else the next up.
   * @param {string | null} id
   * @param {Submission[]} stories
   */
  nextTo(id, stories) {
    const order = [...(this.ranking.answer?.byId.keys() ?? [])];
    const left = new Set(stories.map((story) => story.id));
    const onward = [...order.slice(Math.max(order.indexOf(id ?? ""), 0)), ...order.toReversed()];
    return onward.find((each) => left.has(each)) ?? null;
  }

  /** @param {Submission[]} stories */
  #rank(stories) {
    if (stories.length === 0) return this.ranking.reset();
    const { origin, settings } = this.#assistant;
    const scorers = [...new Set(stories.map(({ scorer }) => scorer))];
    const ids = stories.map(({ id }) => id);
    const rows = stories.map((story) => {
      const { ready, tier, draft_probability } = rowOf(story, settings);
      return { ready, tier, draft_probability };
    });
    this.ranking.ask(JSON.stringify([ids, rows, scorers]), async (signal) => {
      /** @type {Ranking} */
      const ranking = await request(origin, "/v1/ranking", { rows }, signal);
      const byId = new Map(ranking.standings.map((each) => [ids[each.index], each]));
      return { ...ranking, byId };
    });
  }

  /** @param {Submission[]} stories */
  #renew(stories) {
    const scorer = this.ranking.answer?.scorer;
    const due = stories.filter((story) => this.isOutdated(story)).slice(0, SCORED_AT_ONCE);
    if (!scorer || due.length === 0) return this.rescoring.reset();
    const question = due.map((story) => [story.id, termsOf(this.#draftOf(story))]);
    this.rescoring.ask(JSON.stringify([scorer, question]), (signal) =>
      this.#rescore(due, scorer, signal),
    );
  }

  /**
   * @param {Submission[]} stories
   * @param {string} scorer
   * @param {AbortSignal} signal
   */
  async #rescore(stories, scorer, signal) {
    const rescored = [];
    for (const story of stories) {
      const draft = this.#draftOf(story);
      /** @type {Report} */
      const report = await request(this.#assistant.origin, "/v1/score", draft, signal);
      rescored.push({ id: story.id, report, terms: termsOf(draft), scorer });
    }
    if (!signal.aborted) this.#onRescored(rescored);
  }

  #ranked() {
    if (!this.ranking.pending) this.#onChange();
  }

  /** @param {Submission} story */
  #draftOf(story) {
    return draftOf(story, audienceOf(this.#assistant.store));
  }
}
