// What a writer or an editor has said about each draft, kept under the draft's id.

/** @import { Draft, Proposals } from "../api.js" */
/** @import { Item, Store } from "./store.js" */

/**
 * @typedef {object} Choices
 * @property {boolean} [inPublication]
 * @property {number | null} [minutes]
 * @property {boolean} [finished]
 * @property {string[]} [dismissed]
 * @property {string[]} [alternatives] Other titles to compare.
 * @property {Proposals} [written] Titles and subtitles that a language model wrote for it.
 * @property {string} [firstTitle] The title that the draft had before another was adopted.
 * @property {boolean} [mine] A file holds the writer's own story, so their usual claps apply.
 */

/**
 * A draft as it is scored.
 * @param {Draft} draft
 * @param {Choices} choices
 */
export const withChoices = (draft, { inPublication, minutes }) => ({
  ...draft,
  in_publication: inPublication ?? draft.in_publication ?? false,
  minutes: minutes === undefined ? (draft.minutes ?? null) : minutes,
});

/**
 * @param {string} id
 * @returns {Item<Choices | null>}
 */
const itemOf = (id) => ({ name: `choices ${id}`, version: 1, initial: null });

/**
 * Format 1 kept all drafts' choices in one item. It is read for a draft that has none of its own.
 * @type {Item<Record<string, Choices>>}
 */
const SHARED_ITEM = { name: "choices", version: 1, initial: {} };

/**
 * @param {Store} store
 * @param {string} id
 * @param {string | null} [formerId] What a new story went by until Medium first saved it.
 * @returns {Choices}
 */
export const choicesOf = (store, id, formerId) =>
  store.get(itemOf(id)) ??
  store.get(SHARED_ITEM)[id] ??
  (formerId ? choicesOf(store, formerId) : {});

/**
 * @param {Store} store
 * @param {string} id
 * @param {Choices} choices
 */
export const keepChoices = (store, id, choices) => store.set(itemOf(id), choices);
