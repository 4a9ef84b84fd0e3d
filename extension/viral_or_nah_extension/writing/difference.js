// How one version of a text differs from another.

/** @typedef {[start: number, end: number]} Span */

/**
 * The one stretch, of characters or of lines, that holds every change.
 * @template {string | string[]} Sequence
 * @param {Sequence} old
 * @param {Sequence} text
 */
export function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start += 1;
  let sameTail = 0;
  while (sameTail < shorter && old.at(-1 - sameTail) === text.at(-1 - sameTail)) sameTail += 1;
  const tail = Math.min(sameTail, shorter - start);
  return { start, oldEnd: old.length - tail, end: text.length - tail, sameTail };
}

/**
 * @param {string} old
 * @param {string} text
 * @returns {(span: Span) => Span | null} Where a span of the old text now stands, if anywhere.
 */
export function follower(old, text) {
  const { start, oldEnd, end, sameTail } = difference(old, text);
  const growth = text.length - old.length;
  return ([from, to]) => {
    if (to <= start) return [from, to];
    if (from >= old.length - sameTail) return [from + growth, to + growth];
    if (from <= start && oldEnd <= to) return to + growth > from ? [from, to + growth] : null;
    // There are changes on both sides, so the words are told from their repeats by counting.
    const words = old.slice(from, to);
    const first = Math.min(start, from);
    const before = startsOf(words, old, first, oldEnd);
    const now = startsOf(words, text, first, end);
    const at = before.length === now.length ? now[before.indexOf(from)] : undefined;
    return at === undefined ? null : [at, at + words.length];
  };
}

/**
 * @param {string} words
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function startsOf(words, text, start, end) {
  const starts = [];
  for (let at = text.indexOf(words, start); at >= 0 && at < end; at = text.indexOf(words, at + 1)) {
    starts.push(at);
  }
  return starts;
}

/**
 * How many characters' worth of words a text has lost. Moving or formatting them loses none.
 * @param {string} old
 * @param {string} text
 */
export function lostCharacters(old, text) {
  const { start, oldEnd, end } = difference(old, text);
  /** @type {Map<string, number>} */
  const surplus = new Map();
  for (const word of wordsOf(old.slice(start, oldEnd)))
    surplus.set(word, (surplus.get(word) ?? 0) + 1);
  for (const word of wordsOf(text.slice(start, end)))
    surplus.set(word, (surplus.get(word) ?? 0) - 1);
  return [...surplus].reduce((sum, [word, n]) => sum + Math.max(n, 0) * (word.length + 1), 0);
}

/**
 * A picture's bytes are no words.
 * @param {string} text
 */
const wordsOf = (text) => text.replace(/;base64,\S*/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
