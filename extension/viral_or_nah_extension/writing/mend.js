// Writes a hint's replacement into Markdown. The hint speaks of plain words, and between them the
// source may hold emphasis, the ends of a link or a line break.

import { difference } from "./difference.js";

/** @import { Span } from "./difference.js" */

const MARKUP = /\]\((?:[^()]|\([^()]*\))*\)|\]\[[^\]]*\]|\[|\*+|_+|~~|`+|<\/?[a-z][^<>]*>/gi;
const MARKUP_HERE = new RegExp(MARKUP, "iy");
const OPENERS = /(?<=^|[\s(“"])(?:[*_~[]|<\w+>)+$/;
const TOKEN = /[\p{L}\p{N}'’]+|\s+|./gu;
const LETTER = /[\p{L}\p{N}]/u;

/**
 * Only the words that differ are written, so the formatting of the others is untouched.
 * @param {string} source
 * @param {Span} span
 * @param {string} quote What that span says, without its markup.
 * @param {string} replacement
 * @returns {{ text: string, span: Span } | null} Null if the span does not say the quote.
 */
export function mended(source, span, quote, replacement) {
  const places = placesOf(quote, source, span);
  if (!places) return null;
  const edits = changesOf(quote, replacement).map(({ start, end, words }) => {
    const from = start < end || start === 0 ? places[start] : places[start - 1] + 1;
    return { from, to: start < end ? endOf(source, places[end - 1]) : from, words };
  });
  // Of "the **the cat**", the first word can go with no markup in the way.
  const edit = edits.sort((a, b) => a.to - a.from - (b.to - b.from))[0];
  const [from, to] = edit.words ? [edit.from, edit.to] : withItsMarks(source, edit.from, edit.to);
  const spoken = new Set(places);
  const marks = [...source.slice(from, to).matchAll(MARKUP)]
    .filter(({ index }) => !spoken.has(from + index))
    .map(({ 0: mark, index }) => ({ mark, opens: opens(source, from + index, mark) }));
  const halves = rewritten(source.slice(0, from), edit.words, marks, source.slice(to));
  const text = replacement ? halves.join("") : closedUp(...halves);
  const { start, end } = difference(source, text);
  const growth = text.length - source.length;
  return { text, span: [Math.min(span[0], start), Math.max(span[1] + growth, end)] };
}

/**
 * Where each of a quote's characters stands in the source.
 * @param {string} quote
 * @param {string} source
 * @param {Span} span
 */
function placesOf(quote, source, [start, end]) {
  const places = [];
  let at = start;
  for (const character of quote.split("")) {
    while (at < end && plain(source[at]) !== plain(character)) {
      if (LETTER.test(source[at])) return null;
      at += markAt(source, at).length || 1;
    }
    if (at >= end) return null;
    places.push(at++);
  }
  return places;
}

/** @param {string} character */
const plain = (character) => character.replace(/\s/, " ").replace(/[‘’]/, "'").replace(/[“”]/, '"');

/**
 * A space in the quote may stand for a line break, with the next line's indent and quotation mark.
 * @param {string} source
 * @param {number} last
 */
const endOf = (source, last) =>
  last + (source.slice(last).match(/^[^\S\n]*\n[ \t>]*/)?.[0].length ?? 1);

/**
 * The two narrowest changes of whole words: keeping all that we can of the start, or of the end.
 * @param {string} quote
 * @param {string} replacement
 */
function changesOf(quote, replacement) {
  const [old, fresh] = [quote, replacement].map((text) => [...(text.match(TOKEN) ?? [])]);
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === fresh[head]) head += 1;
  while (tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail += 1;
  const ways = [
    [head, Math.min(tail, most - head)],
    [Math.min(head, most - tail), tail],
  ];
  return ways.map(([first, last]) => ({
    start: old.slice(0, first).join("").length,
    end: old.slice(0, old.length - last).join("").length,
    words: fresh.slice(first, fresh.length - last).join(""),
  }));
}

/**
 * @param {string} source
 * @param {number} at
 * @param {string} mark
 */
function opens(source, at, mark) {
  if (/^[[\]<]/.test(mark)) return !/^(\]|<\/)/.test(mark);
  const next = source[at + mark.length] ?? " ";
  return /\S/.test(next) && !LETTER.test(source[at - 1] ?? "") && !/^[.,;:!?)\]]/.test(next);
}

/**
 * @param {string} source
 * @param {number} at
 */
function markAt(source, at) {
  MARKUP_HERE.lastIndex = at;
  return MARKUP_HERE.exec(source)?.[0] ?? "";
}

/**
 * A stretch with the marks that cling to its ends, which would be left around nothing.
 * @param {string} source
 * @param {number} from
 * @param {number} to
 */
function withItsMarks(source, from, to) {
  let end = to;
  for (
    let mark = markAt(source, end);
    mark && !opens(source, end, mark);
    mark = markAt(source, end)
  )
    end += mark.length;
  const line = source.slice(source.lastIndexOf("\n", from) + 1, from);
  return [from - (line.match(OPENERS)?.[0].length ?? 0), end];
}

/**
 * Put words in place of a stretch, keeping the marks in it that reach outside, and its link.
 * @param {string} left
 * @param {string} words
 * @param {{ mark: string, opens: boolean }[]} marks
 * @param {string} right
 * @returns {[before: string, after: string]}
 */
function rewritten(left, words, marks, right) {
  const [openers, closers] = /** @type {string[][]} */ ([[], []]);
  for (const { mark, opens } of marks) {
    if (opens) openers.push(mark);
    else if (!openers.pop()) closers.push(mark);
  }
  const isInLink = openers.includes("[") || closers.some((mark) => mark.startsWith("]"));
  const link = !isInLink && marks.find(({ mark }) => mark.startsWith("]"));
  const middle = words && link ? `[${words}${link.mark}` : words;
  if (words && closers.length === 0) return [left + openers.join("") + middle, right];
  // A mark works only where it touches a word, so closers move back to one and openers on to one.
  const said = (left + middle).trimEnd();
  const before = said + closers.join("") + (left + middle).slice(said.length);
  let [gap, at] = ["", 0];
  while (openers.length > 0 && at < right.length) {
    const mark = markAt(right, at);
    if (mark && !opens(right, at, mark)) openers.pop();
    else if (/[\s.,;:!?]/.test(right[at])) gap += right[at];
    else break;
    at += mark.length || 1;
  }
  return [before, gap + openers.join("") + right.slice(at)];
}

/**
 * Where words were cut, one of the spaces around them goes too.
 * @param {string} before
 * @param {string} after
 */
function closedUp(before, after) {
  if (/^(?:[.,;:!?\n]|$)/.test(after)) return before.replace(/ $/, "") + after;
  return before + (/(?:^|\s)$/.test(before) ? after.replace(/^ /, "") : after);
}
