// How numbers and tiers are put to people.

/** @import { Tier } from "./report.js" */

/** @type {Record<Tier, string>} */
export const TIER_NAMES = { low: "Nah", medium: "Maybe", high: "Viral potential" };

/** @param {number} share */
export const percent = (share) => (share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

/**
 * A chance, in a sentence.
 * @param {number} share
 */
export const chance = (share) => (share < 0.01 ? "under 1%" : percent(share));

/** @param {number} number */
export const count = (number) => Math.round(number).toLocaleString("en");

/**
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (number, one, many = `${one}s`) =>
  `${count(number)} ${Math.round(number) === 1 ? one : many}`;

/**
 * A median can be a half, and must read the same wherever it is shown.
 * @param {number} claps
 */
export const exactClaps = (claps) => `${claps.toLocaleString("en")} clap${claps === 1 ? "" : "s"}`;

/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/**
 * Nobody says "the 0th percentile".
 * @param {number} place
 */
export const ordinal = (place) => `${place || 1}${SUFFIXES[ORDINALS.select(place || 1)]}`;

/**
 * A change in hundredths, with a true minus sign and no sign on zero.
 * @param {number} change
 * @param {number} [decimals]
 */
export function signed(change, decimals = 0) {
  const size = Math.abs(change * 100).toFixed(decimals);
  return Number(size) === 0 ? size : `${change > 0 ? "+" : "−"}${size}`;
}

/**
 * Hint ids are English words, so rules added to the server need no entry here.
 * @param {string} id
 */
export const hintName = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
