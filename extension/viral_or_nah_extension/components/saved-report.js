// A shortlisted story's report as it was kept, for when its text is no longer at hand.

import { openHints } from "../assistant/report.js";
import { nameOf } from "../assistant/sheet.js";
import { note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { why } from "./hint-card.js";
import { basisOf } from "./hints.js";
import { copyNotesButton } from "./report-actions.js";
import { facts } from "./story-rows.js";
import { verdict } from "./verdict.js";

/** @import { Hint } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Listed } from "../assistant/shortlist.js" */

/**
 * @param {Assistant} assistant
 * @param {Listed} entry
 */
export function savedReport({ shortlist, settings }, entry) {
  const row = shortlist.rowOf(entry);
  const hints = openHints(entry.report, entry.dismissed, settings.hintsOff);
  const notes = hints.filter(({ blocking }) => !blocking);
  const day = new Date(entry.added).toLocaleDateString("en", { dateStyle: "long" });
  return h(
    "section.saved.stack",
    { "aria-label": "Saved report" },
    textButton("Back to the shortlist", () => shortlist.close()),
    h("header", {}, h("h2.story-title", { dir: "auto" }, nameOf(row)), facts(row)),
    row.ready === false &&
      h(
        "section.readiness.stack",
        {},
        h("h3.tier", {}, "Not ready"),
        cards(hints.filter(({ blocking }) => blocking)),
      ),
    verdict(entry.report, row.ready !== false),
    notes.length > 0 &&
      h(
        "section.hints",
        {},
        h("h3.label", {}, "Editor’s notes"),
        cards(notes),
        note(basisOf(notes)),
      ),
    note(
      `Shortlisted on ${day}. This is the report as it was kept, without the story’s passages. `,
      "Open the story again to see them.",
    ),
    h("p", {}, copyNotesButton(row, hints)),
  );
}

/** @param {Hint[]} hints */
const cards = (hints) =>
  h(
    "ol.cards",
    {},
    hints.map(({ message, evidence }) => h("li.card", {}, h("p", {}, message), why(evidence))),
  );
