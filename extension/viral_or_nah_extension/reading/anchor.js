// A hint says where its words stood in the draft that was scored. An anchor knows them by the words
// on either side, so it finds them again however much has been typed since.

import { occurrences } from "./highlight.js";
import { spell } from "./passage.js";

/** @import { Draft, Hint } from "../api.js" */
/** @import { Passage, Story } from "./passage.js" */

/**
 * @typedef {object} Anchor
 * @property {"title" | "subtitle" | "body"} part
 * @property {string} quote Empty for a block that has no words.
 * @property {string} before The letters before the quote on its line, the nearest first.
 * @property {string} after
 * @property {number} block With `offset`, it decides between places that read the same.
 * @property {number} offset
 */

/** @typedef {{ passage: Passage, start: number, end: number }} Place */

const CONTEXT_LETTERS = 24;
/** A repeat of the quote is another finding's, unless this many letters agree on one side. */
const AGREEING_LETTERS = 8;
const LONGEST_QUOTE = 1000;
/** A note on a whole paragraph is marked on the words that open it. */
const OPENING = /^\s*(?:\S+\s+){0,5}\S*/;
const MARKUP = /\]\([^\s)]*\)|[*_`[\]]|^(?:#+|>|-|\d+\.) /gm;

/** @param {Hint} hint */
export const partOf = ({ block, place }) =>
  block === null && (place === "title" || place === "subtitle") ? place : "body";

/**
 * Null for a hint on the story as a whole.
 * @param {Draft} draft
 * @param {Hint} hint
 * @param {boolean} isRendered The draft is Markdown, and the page shows it without its markup.
 * @returns {Anchor | null}
 */
export function anchorOf(draft, hint, isRendered) {
  const { block, quote, occurrence, span } = hint;
  const part = partOf(hint);
  if (part === "body" && block === null) return null;
  const source = part === "body" && !draft.blocks ? (draft.body ?? "") : null;
  const text = source ?? (part === "body" ? draft.blocks?.[block ?? 0]?.text : draft[part]) ?? "";
  const [start, end] = (source === null ? spanIn(text, quote, occurrence) : span) ?? [];
  if (start === undefined) return null;
  /** @param {string} markdown */
  const shown = (markdown) => (isRendered ? markdown.replace(MARKUP, "") : markdown);
  const words = text.slice(start, end);
  const marked = quote || part !== "body" ? words : (words.match(OPENING)?.[0] ?? "");
  const kept = marked.slice(0, LONGEST_QUOTE);
  return {
    part,
    quote: (isRendered && quote?.slice(0, LONGEST_QUOTE)) || shown(kept),
    ...contextOf(text, start, start + kept.length, shown),
    block: block ?? 0,
    offset: start,
  };
}

/**
 * The server counts exact repeats: to it, a no-break space is not a space.
 * @param {string} text
 * @param {string | null} quote
 * @param {number} occurrence
 */
function spanIn(text, quote, occurrence) {
  if (!quote) return [0, text.length];
  const pieces = text.split(quote);
  const start = pieces.slice(0, occurrence + 1).join(quote).length;
  return occurrence + 1 < pieces.length ? [start, start + quote.length] : null;
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {(text: string) => string} [shown]
 */
function contextOf(text, start, end, shown = (same) => same) {
  const reach = 10 * CONTEXT_LETTERS;
  /** @param {string} [line] */
  const letters = (line = "") => shown(line).match(/[\p{L}\p{N}]/gu) ?? [];
  const before = letters(
    text
      .slice(Math.max(0, start - reach), start)
      .split("\n")
      .at(-1),
  ).reverse();
  const after = letters(text.slice(end, end + reach).split("\n")[0]);
  return {
    before: before.slice(0, CONTEXT_LETTERS).join(""),
    after: after.slice(0, CONTEXT_LETTERS).join(""),
  };
}

/**
 * Returns a function that finds anchors in a story as it stands now.
 * @param {Story} story
 * @returns {(anchor: Anchor) => Place | undefined}
 */
export function finderIn(story) {
  /** @param {Passage} passage */
  const spelled = (passage) => ({ passage, text: spell(passage).text });
  const body = story.body.map(spelled);
  return (anchor) => {
    const own = anchor.part === "body" ? undefined : story[anchor.part];
    if (!anchor.quote) {
      const passage = anchor.part === "body" ? story.body[anchor.block] : own;
      return passage && { passage, start: 0, end: 0 };
    }
    // In Markdown, the title may be a line of the body.
    const passages = own && spell(own).text ? [spelled(own)] : body;
    const places = passages.flatMap(({ passage, text }, block) =>
      occurrences(text, anchor.quote).map(([start, end]) => ({
        passage,
        start,
        end,
        fit: fitOf(anchor, contextOf(text, start, end)),
        blocks: Math.abs(block - anchor.block),
        characters: Math.abs(start - anchor.offset),
      })),
    );
    return places
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit || a.blocks - b.blocks || a.characters - b.characters)[0];
  };
}

/**
 * How well a place's surroundings agree with an anchor's. 0 means that it is another place.
 * @param {Anchor} anchor
 * @param {{ before: string, after: string }} found
 */
function fitOf(anchor, found) {
  const sides = [
    [anchor.before, found.before],
    [anchor.after, found.after],
  ].map(([wanted, there]) => {
    let letters = 0;
    while (letters < wanted.length && wanted[letters] === there[letters]) letters += 1;
    const agrees = letters > 0 && letters >= Math.min(wanted.length, AGREEING_LETTERS);
    return { agrees, points: letters + Number(wanted === there) };
  });
  const standsAlone = !anchor.before && !anchor.after;
  if (!standsAlone && !sides.some(({ agrees }) => agrees)) return 0;
  return 1 + sides[0].points + sides[1].points;
}
