// How what the server has read joins the pile.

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
 * A file that comes again keeps its place, and what the editor has said of it.
 * @param {Submission | Unread} item
 * @returns {Edit<Submission | Unread>}
 */
export const joining = (item) => (old) => {
  if (!old || !("draft" in old)) return item;
  const { added, position, corrections, choices } = old;
  return { ...item, added, position, corrections, choices };
};

/**
 * A shortlisted story that comes back to the desk takes up what was said of it.
 * @param {Listed} listed
 */
export const asListed = ({ title, inPublication, dismissed }) => ({
  corrections: { title },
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
async function submissionOf({ source, kind, opening, draft, report }, scorer) {
  const id = await idOf(source, draft);
  const terms = termsOf(draft);
  return { id, source, kind, opening, draft, corrections: {}, choices: {}, report, terms, scorer };
}

/**
 * The same file is known again when it comes back, and another of the same name is not.
 * @param {string} source
 * @param {Draft} draft
 */
async function idOf(source, { title, subtitle, body, blocks }) {
  const text = JSON.stringify([source, title, subtitle, body, blocks?.map(({ text }) => text)]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `file ${new BigUint64Array(digest)[0].toString(16)}`;
}
