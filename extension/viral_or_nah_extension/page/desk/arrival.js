// How what the server has read joins the pile.

import { resembles } from "../../reading/resemblance.js";
import { termsOf } from "./submission.js";

/** @import { Draft, Entry, RankedDrafts } from "../../api.js" */
/** @import { Listed } from "../../assistant/shortlist.js" */
/** @import { Edit } from "./pile.js" */
/** @import { Submission, Unread } from "./submission.js" */

/** @typedef {Pick<RankedDrafts, "entries" | "failures" | "notes" | "scorer">} Arrival */

/**
 * @param {Arrival} arrival
 * @returns {Promise<(Submission | Unread)[]>}
 */
export async function itemsOf({ entries, failures, scorer }) {
  const read = await Promise.all(entries.map((entry) => submissionOf(entry, scorer)));
  const unread = failures.map((failure) => ({ id: `unread ${failure.source}`, failure }));
  const added = Date.now();
  return [...read, ...unread].map((item, position) => ({ ...item, added, position }));
}

/**
 * A revised file takes its earlier version's row. Another story under the same name does not.
 * @template {Submission | Unread} Item
 * @param {Item[]} arrived
 * @param {Submission[]} stories Those on the desk.
 * @returns {Item[]}
 */
export function inEarlierRows(arrived, stories) {
  const ids = new Set(arrived.map(({ id }) => id));
  const bySource = Map.groupBy(stories, ({ source }) => source);
  return arrived.map((item) => {
    const namesakes = ("draft" in item && bySource.get(item.source)) || [];
    if (!("draft" in item) || namesakes.some(({ id }) => id === item.id)) return item;
    const text = textOf(item.draft);
    const earlier = namesakes.find(
      ({ id, draft }) => !ids.has(id) && resembles(textOf(draft), text),
    );
    if (earlier) ids.add(earlier.id);
    return { ...item, id: earlier?.id ?? item.id };
  });
}

/**
 * @param {Submission} earlier
 * @param {Submission | Unread} item
 */
export const isRevision = (earlier, item) =>
  "draft" in item && textOf(item.draft) !== textOf(earlier.draft);

/** @param {Draft} draft */
const textOf = ({ title, subtitle, body, blocks }) =>
  [title, subtitle, body, ...(blocks ?? []).map(({ text }) => text)].join("\n");

/**
 * A file that comes again keeps its place, and what the editor has said of it. A title that its
 * writer has changed since wins over the editor's.
 * @param {Submission | Unread} item
 * @returns {Edit<Submission | Unread>}
 */
export const joining = (item) => (old) => {
  if (!old || !("draft" in old && "draft" in item)) return item;
  const { added, position, corrections, picked, choices } = old;
  const revised = isRevision(old, item) ? item.added : old.revised;
  const titling = old.draft.title === item.draft.title ? { corrections, picked } : {};
  return { ...item, added, position, choices, revised, ...titling };
};

/**
 * A shortlisted story that comes back to the desk takes up what was said of it.
 * @param {Listed} listed
 */
export const asListed = ({ title, titleGuessed, inPublication, dismissed }) => ({
  ...(titleGuessed ? {} : { picked: title, corrections: { title } }),
  choices: { inPublication, dismissed },
});

/**
 * Whether a file that could not be read has now been, or a row or a member of it.
 * @param {Unread} unread
 * @param {Arrival} arrival
 */
export const isMended = ({ failure: { source: name } }, { entries }) =>
  entries.some(
    ({ source }) => source.startsWith(name) && /^($|[ /])/.test(source.slice(name.length)),
  );

/**
 * @param {Entry} entry
 * @param {string} scorer
 */
async function submissionOf(entry, scorer) {
  const { source, kind, opening, draft, report } = entry;
  return {
    ...{ id: await idOf(source, draft), source, kind, opening, draft },
    ...{ titleGuessed: entry.title_guessed, titleChoices: entry.title_choices },
    ...{ corrections: {}, choices: {}, report, terms: termsOf(draft), scorer },
  };
}

/**
 * The same file is known again when it comes back, even after it has left the desk.
 * @param {string} source
 * @param {Draft} draft
 */
async function idOf(source, { title, subtitle, body, blocks }) {
  const text = JSON.stringify([source, title, subtitle, body, blocks?.map(({ text }) => text)]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `file ${new BigUint64Array(digest)[0].toString(16)}`;
}
