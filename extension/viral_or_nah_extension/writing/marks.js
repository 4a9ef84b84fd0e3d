// Findings in the story box: underlined, shown and mended. The server places them in the text that
// it scored, and they are followed from there through whatever has been typed since.

import { notify, notifyPassageGone } from "../components/notice.js";
import { partOf } from "../reading/anchor.js";
import { markRange, occurrences, underline, unmark } from "../reading/highlight.js";
import { follower } from "./difference.js";
import { PARTS } from "./drafts.js";
import { mended } from "./mend.js";

/** @import { Draft, Hint } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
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
 * @param {Record<Part, Field>} fields
 * @returns {Mark[]}
 */
function locate(hints, scored, fields) {
  return PARTS.flatMap((part) => {
    const here = hints.filter((hint) => partOf(hint) === part);
    if (here.length === 0) return [];
    const old = scored[part] ?? "";
    const text = fields[part].input.value;
    const follow = follower(old, text);
    return here.flatMap((hint) => {
      const was = part === "body" ? hint.span : spanInLine(old, hint);
      const span = was && follow(was);
      if (!span) return [];
      return { hint, part, span, untouched: old.slice(...was) === text.slice(...span) };
    });
  });
}

/**
 * @param {string} line
 * @param {Hint} hint
 * @returns {Span | undefined}
 */
const spanInLine = (line, { quote, occurrence }) =>
  quote ? occurrences(line, quote)[occurrence] : [0, line.length];

export class Marks {
  #assistant;
  #fields;
  /** @type {{ hints: Hint[], scored: Draft } | null} */
  #found = null;
  /** @type {Mark[]} */
  #drawn = [];
  /** @type {WeakSet<Hint>} */
  #applied = new WeakSet();

  /**
   * @param {Assistant} assistant
   * @param {Record<Part, Field>} fields
   */
  constructor(assistant, fields) {
    this.#assistant = assistant;
    this.#fields = fields;
    for (const part of PARTS) {
      fields[part].watchCaret((at) => this.#found && assistant.notes.focus(this.#hintAt(part, at)));
      fields[part].input.addEventListener("pointerdown", () => unmark());
    }
  }

  /** @param {Hint[]} hints */
  underline(hints) {
    const scored = this.#assistant.score.answer?.draft;
    this.#found = scored && hints.length > 0 ? { hints, scored } : null;
    this.draw();
  }

  draw() {
    const found = this.#found;
    if (!found && this.#drawn.length === 0) return;
    this.#drawn = found ? locate(found.hints, found.scored, this.#fields) : [];
    underline(
      this.#drawn.map(({ hint, part, span }) => ({
        group: hint.group,
        range: this.#fields[part].cover.range(...span),
      })),
    );
  }

  /**
   * @param {Hint} hint
   * @param {boolean} withCaret
   */
  show(hint, withCaret) {
    const mark = this.#markOf(hint);
    if (!mark) return notifyPassageGone();
    const field = this.#fields[mark.part];
    if (withCaret) field.select(mark.span[0]);
    markRange(field.cover.range(...mark.span));
  }

  /**
   * @param {Hint} hint
   * @param {(change: Partial<Story>) => void} write
   * @returns False if its words are no longer there.
   */
  mend(hint, write) {
    const { quote, replacement } = hint;
    // Its card stays up until the next report comes.
    if (this.#applied.has(hint) || !quote || replacement === null) return false;
    const mark = this.#markOf(hint);
    const edit =
      mark?.untouched && mended(this.#fields[mark.part].input.value, mark.span, quote, replacement);
    if (!edit) {
      notify("Those words have changed since the note was made. Mend them by hand.");
      return false;
    }
    this.#applied.add(hint);
    write({ [mark.part]: edit.text });
    markRange(this.#fields[mark.part].cover.range(...edit.span));
    return true;
  }

  /** @param {Hint} hint */
  #markOf(hint) {
    const scored = this.#assistant.score.answer?.draft;
    return scored && locate([hint], scored, this.#fields).at(0);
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
