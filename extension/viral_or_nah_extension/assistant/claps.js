// Clap counts as people type them and Medium shows them, and the usual claps that they give.

import { request } from "./server.js";
import { KEPT } from "./statistics.js";

/** @import { Store } from "./store.js" */

/**
 * Storage can hold a count that the server refuses, such as 999m, which must not stop every score.
 * @param {number} claps
 */
export const isPossible = (claps) => claps <= 10_000_000;

/**
 * The one figure that counts. Typed claps come first, then the statistics', and then those of the
 * stories marked as the writer's own, which otherwise count among the typed ones.
 * @param {Store} store
 * @param {string} [exceptId] A story must not help to forecast itself.
 * @returns {{ claps: number, source: "typed" | "both" | "marked" | "statistics" } | null}
 */
export function usualClaps(store, exceptId) {
  const { historyClaps, typedClaps, ownStories } = store.settings;
  const typed = typedClaps.filter(isPossible);
  const kept = store.get(KEPT);
  const reviewed = kept ? kept.history.usual_claps : historyClaps;
  if (reviewed !== null && isPossible(reviewed) && (typed.length === 0 || historyClaps !== null))
    return { claps: reviewed, source: "statistics" };
  const marked = Object.entries(ownStories)
    .flatMap(([id, { claps }]) => (id === exceptId ? [] : claps))
    .filter(isPossible);
  const counts = [...typed, ...marked].sort((a, b) => a - b);
  if (counts.length === 0) return null;
  const middle = (counts.length - 1) / 2;
  return {
    claps: (counts[Math.floor(middle)] + counts[Math.ceil(middle)]) / 2,
    source: typed.length === 0 ? "marked" : marked.length === 0 ? "typed" : "both",
  };
}

/**
 * What is sent with the writer's own drafts. It says nothing about anyone else's.
 * @typedef {{ usual_claps?: number | null, taste?: string | null }} Audience
 */

/**
 * @param {Store} store
 * @returns {Audience}
 */
export const audienceOf = (store) => ({
  usual_claps: usualClaps(store)?.claps ?? null,
  taste: store.get(KEPT)?.history.taste ?? null,
});

/**
 * Claps as people type them or Medium shows them, such as "40 1.2K". The server reads them.
 * @param {string} origin
 * @param {string} text
 * @param {AbortSignal} [signal]
 * @returns {Promise<number[]>}
 */
export const readCounts = async (origin, text, signal = new AbortController().signal) =>
  (await request(origin, "/v1/claps", { text }, signal)).counts;
