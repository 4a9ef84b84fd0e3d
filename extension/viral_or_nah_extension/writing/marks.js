// Findings, underlined in the story box. The server places them in the text that it scored, and
// they are followed from there through whatever has been typed since.

import { occurrences, underline } from "../reading/highlight.js";
import { follower } from "./difference.js";
import { PARTS } from "./drafts.js";

/** @import { Draft, Hint } from "../api.js" */
/** @import { Span } from "./difference.js" */
/** @import { Part, Story } from "./drafts.js" */
/** @import { Field } from "./field.js" */

/**
 * @typedef {object} Mark
 * @property {Hint} hint
 * @property {Part} part
 * @property {Span} span
 * @property {boolean} untouched Its words are still those that were scored.
 */

/**
 * Where these hints' passages now stand. Those that are gone are left out.
 * @param {Hint[]} hints
 * @param {Draft} scored
 * @param {Story} story
 * @returns {Mark[]}
 */
export function locate(hints, scored, story) {
  return PARTS.flatMap((part) => {
    const here = hints.filter((hint) => partOf(hint) === part);
    if (here.length === 0) return [];
    const old = scored[part] ?? "";
    const follow = follower(old, story[part]);
    return here.flatMap((hint) => {
      const was = part === "body" ? hint.span : spanInLine(old, hint);
      const span = was && follow(was);
      if (!span) return [];
      return { hint, part, span, untouched: old.slice(...was) === story[part].slice(...span) };
    });
  });
}

/** @param {Hint} hint */
const partOf = ({ block, place }) =>
  block === null && (place === "title" || place === "subtitle") ? place : "body";

/**
 * @param {string} line
 * @param {Hint} hint
 * @returns {Span | undefined}
 */
const spanInLine = (line, { quote, occurrence }) =>
  quote ? occurrences(line, quote)[occurrence] : [0, line.length];

export class Marks {
  #fields;
  /** @type {{ hints: Hint[], scored: Draft } | null} */
  #found = null;
  /** @type {Mark[]} */
  #drawn = [];

  /**
   * @param {Record<Part, Field>} fields
   * @param {(hint: Hint | null) => void} onCaret Told which mark the writer has put the caret in.
   */
  constructor(fields, onCaret) {
    this.#fields = fields;
    for (const part of PARTS) {
      fields[part].watchCaret((at) => this.#found && onCaret(this.#hintAt(part, at)));
    }
  }

  /**
   * @param {Hint[]} hints
   * @param {Draft | undefined} scored
   */
  set(hints, scored) {
    this.#found = scored && hints.length > 0 ? { hints, scored } : null;
  }

  /** @param {Story} story As the fields show it. */
  draw(story) {
    const found = this.#found;
    if (!found && this.#drawn.length === 0) return;
    this.#drawn = found ? locate(found.hints, found.scored, story) : [];
    underline(
      this.#drawn.map(({ hint, part, span }) => ({
        group: hint.group,
        range: this.#fields[part].range(...span),
      })),
    );
  }

  /**
   * A slip inside a long sentence goes before the sentence.
   * @param {Part} part
   * @param {number} at
   */
  #hintAt(part, at) {
    /** @param {Mark} mark */
    const length = ({ span: [start, end] }) => end - start;
    const around = this.#drawn.filter(
      (mark) => mark.part === part && mark.span[0] <= at && at <= mark.span[1],
    );
    return around.sort((one, other) => length(one) - length(other))[0]?.hint ?? null;
  }
}
