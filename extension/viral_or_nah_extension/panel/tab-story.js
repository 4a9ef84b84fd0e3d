// The story in the active tab, as a subject to score.

import { choicesOf, keepChoices } from "../assistant/choices.js";
import { readCounts } from "../assistant/claps.js";
import { LiveAnswer } from "../assistant/live-answer.js";
import { request } from "../assistant/server.js";
import { resembles } from "../reading/resemblance.js";

/** @import { Draft, PastedStory } from "../api.js" */
/** @import { Assistant, Subject } from "../assistant/assistant.js" */
/** @import { ActiveTab } from "./active-tab.js" */

/**
 * Ghost keeps a draft's id after "#/". Any other fragment is only a place on the page.
 * @param {string} url
 */
export const addressOf = (url) => url.replace(/#(?!\/).*/, "");

export class TabStory {
  #assistant;
  /**
   * A published story's claps, which Medium shows as "33K" and the server reads.
   * @type {LiveAnswer<{ shown: string, count: number } | null>}
   */
  #claps;
  /**
   * Markdown with no title field, once the server has taken its title out.
   * @type {LiveAnswer<{ id: string, story: PastedStory }>}
   */
  #split;
  /** @type {{ tabId: number, id: string, draft: Draft } | null} */
  #last = null;

  /**
   * @param {Assistant} assistant
   * @param {() => void} onChange
   */
  constructor(assistant, onChange) {
    this.#assistant = assistant;
    this.#claps = new LiveAnswer(onChange);
    this.#split = new LiveAnswer(onChange);
  }

  /**
   * @param {ActiveTab} tab
   * @returns {Subject | null}
   */
  subjectIn(tab) {
    const { port, url = "" } = tab.frame ?? {};
    const reading = port?.reading;
    if (!port || !reading || !("draft" in reading)) return null;
    if (reading.kind !== "editor") {
      const { shownClaps, ...story } = reading;
      return { ...story, claps: this.#countOf(shownClaps), ...port.marking() };
    }
    const id = addressOf(url);
    this.#carryChoices({ tabId: tab.id, id, draft: reading.draft });
    const draft = this.#withTitle(id, reading.draft);
    return draft && { kind: "draft", id, url: id, draft, ...port.marking() };
  }

  /** @param {string | null} shown */
  #countOf(shown) {
    const claps = this.#claps;
    claps.ask(shown, async (signal) =>
      shown ? { shown, count: (await readCounts(this.#assistant.origin, shown, signal))[0] } : null,
    );
    return claps.answer?.shown === shown ? claps.answer.count : null;
  }

  /**
   * @param {string} id
   * @param {Draft} draft
   */
  #withTitle(id, draft) {
    const { title, body: text } = draft;
    if (title || !text?.trim()) return draft;
    const { origin } = this.#assistant;
    this.#split.ask(JSON.stringify([origin, id, text]), async (signal) => ({
      id,
      story: await request(origin, "/v1/read", { text }, signal),
    }));
    const { answer, trouble } = this.#split;
    // Scoring it as it stands will show the same trouble.
    if (answer?.id !== id) return trouble && draft;
    const { story } = answer;
    return { ...draft, title: story.title, subtitle: story.subtitle, body: story.body };
  }

  /**
   * Every new story on a site starts at one address, which has no number in it. When it is saved
   * and gets its own, its choices go with it, and the next new story starts with none.
   * @param {{ tabId: number, id: string, draft: Draft }} now
   */
  #carryChoices(now) {
    const last = this.#last;
    this.#last = now;
    if (last?.tabId !== now.tabId || last.id === now.id) return;
    const [from, to] = [last, now].map(({ id }) => new URL(id));
    if (from.origin !== to.origin || /\d/.test(from.href.slice(from.origin.length))) return;
    const { store } = this.#assistant;
    const [before, own] = [last, now].map(({ id }) => choicesOf(store, id));
    if (isEmpty(before) || !isEmpty(own) || !resembles(textOf(last), textOf(now))) return;
    keepChoices(store, now.id, before);
    keepChoices(store, last.id, {});
  }
}

/** @param {object} choices */
const isEmpty = (choices) => Object.keys(choices).length === 0;

/** @param {{ draft: Draft }} story */
const textOf = ({ draft: { title, body, blocks } }) =>
  [title, body, ...(blocks ?? []).map(({ text }) => text)].join("\n");
