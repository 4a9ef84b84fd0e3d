// What an editor does with a report: shortlist the story, or send its writer the findings.

import { asLetter } from "../assistant/letter.js";
import { openHints } from "../assistant/report.js";
import { toListing } from "../assistant/shortlist.js";
import { button, copy } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Hint, Row } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Scored } from "../assistant/report.js" */
/** @import { Session } from "../assistant/session.js" */
/** @import { Attributes } from "./dom.js" */

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Scored} report
 */
export function reportActions({ shortlist, score, settings }, { subject, choices }, report) {
  const listed = shortlist.find(subject.id);
  const add = () => {
    shortlist.add([toListing(subject, choices, report)]);
    notify(listed ? "Updated in the shortlist." : "Added to the shortlist.");
  };
  // While a score is on its way, the one at hand belongs to an older text.
  const waiting = { disabled: score.pending };
  const { draft, opening, titleGuessed } = subject;
  const story = { title: draft.title, opening, title_guessed: titleGuessed };
  return h(
    "p.foot.row",
    {},
    listed && subject.kind === "file"
      ? button("Remove from shortlist", () => shortlist.remove([listed]))
      : button(listed ? "Update in shortlist" : "Add to shortlist", add, waiting),
    copyNotesButton(story, openHints(report, choices.dismissed, settings.hintsOff), waiting),
  );
}

/**
 * @param {Row} story
 * @param {Hint[]} hints
 * @param {Attributes} [attributes]
 */
export const copyNotesButton = (story, hints, attributes) =>
  button("Copy notes", () => copy(asLetter(story, hints)), attributes);
