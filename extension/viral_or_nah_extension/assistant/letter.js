// A story's findings as plain text for its writer. The chance is left out: it is no advice.

import { nameOf } from "./sheet.js";

/** @import { Hint, Row } from "../api.js" */

const GUESS =
  "The file does not mark its title, so that one is a guess. " +
  "If it is wrong, pass over any note on the title.";

const HEADINGS = {
  stops: "To put right before publishing",
  questions: "Questions",
  notes: "Worth considering",
  checklist: "When you publish",
};

/**
 * @param {Pick<Row, "title" | "opening" | "title_guessed">} story
 * @param {Hint[]} hints
 */
export function asLetter(story, hints) {
  const parts = Map.groupBy(hints, headingOf);
  const paragraphs = [
    `Notes on “${nameOf(story)}”`,
    ...(story.title_guessed ? [GUESS] : []),
    ...Object.values(HEADINGS).flatMap((heading) => section(heading, parts.get(heading) ?? [])),
  ];
  if (hints.length === 0) paragraphs.push("Nothing to mark.");
  return `${paragraphs.join("\n\n")}\n`;
}

/** @param {Hint} hint */
function headingOf({ blocking, group }) {
  if (blocking) return HEADINGS.stops;
  if (group === "ready") return HEADINGS.questions;
  return group === "publishing" ? HEADINGS.checklist : HEADINGS.notes;
}

/**
 * @param {string} heading
 * @param {Hint[]} hints
 */
const section = (heading, hints) => (hints.length > 0 ? [`${heading}:`, ...hints.map(item)] : []);

/**
 * The writer cannot press a note to see its passage, so enough is quoted to search for.
 * @param {Hint} hint
 * @param {number} index
 */
function item({ message, block, quote, context, replacement, blocking, evidence }, index) {
  /** @param {string | null} words */
  const isNew = (words) => words && !message.includes(`“${words}”`);
  const lines = [
    `${index + 1}. ${message}`,
    isNew(context ?? quote) && `Where: “${context ?? quote}”`,
    !quote && typeof block === "number" && `Where: around paragraph ${block + 1}`,
    isNew(replacement) && `Try: ${replacement}`,
    blocking && `Why: ${evidence}`,
  ];
  return lines.flatMap((line) => (line ? line.replace(/\s+/g, " ") : [])).join("\n   ");
}
