import { isReady, isScored } from "../assistant/report.js";
import { chance, ordinal, TIER_NAMES } from "../assistant/wording.js";
import { button, note } from "./controls.js";
import { h } from "./dom.js";

/** @import { Scored } from "../assistant/report.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */
/** @import { Child } from "./dom.js" */

const SHORT_MINUTES = 3;
const TOP_FIFTH = 80;
const USUAL_PLANS = [4, 7, 10];

/**
 * @param {Scored} report
 * @param {boolean} tiered A draft that is not ready, or may be unfinished, is given no tier.
 * @param {...Child} audience What stands right under the chance.
 */
export function verdict(report, tiered, ...audience) {
  const { probability, base_rate, wording_percentile, odds } = report;
  const tier = tiered && report.tier;
  const anyones = chance(report.draft_probability ?? probability);
  const beside =
    typeof report.usual_claps === "number"
      ? `With this audience, an ordinary draft has ${chance(base_rate)}.`
      : `For an unknown audience. Overall, ${chance(base_rate)} of stories do.`;
  return h(
    "section.verdict",
    { "data-tier": tier, "aria-label": "Score" },
    tier && h("p.tier", {}, TIER_NAMES[tier]),
    h(
      "div.pair",
      {},
      h(
        "p.chance",
        {},
        h("strong", {}, chance(probability)),
        " chance of going viral. ",
        h("span.note", {}, beside),
      ),
      typeof wording_percentile === "number" &&
        h(
          "p.wording",
          {},
          h("strong", {}, ordinal(wording_percentile)),
          " percentile for wording. ",
          h("span.note", {}, "Among stories of this length and placement."),
        ),
    ),
    audience,
    odds && h("p.worth", {}, odds.message),
    tier &&
      anyones !== chance(probability) &&
      note(`“${TIER_NAMES[tier]}” is for the draft, whoever wrote it: ${anyones}.`),
    tier === "medium" &&
      report.percentile >= TOP_FIFTH &&
      note("Length earns much of this chance. Viral potential takes a stronger title too."),
    tier === "low" && note("This forecasts claps, not how good the writing is."),
  );
}

/**
 * A short draft scores low mostly because it is short, so we ask before we say Nah.
 * @param {Session} session
 * @param {Scored} report
 */
export const isUnfinished = (session, report) =>
  report.tier === "low" &&
  report.genre !== "poem" &&
  (report.minutes ?? 0) < SHORT_MINUTES &&
  ["draft", "text"].includes(session.subject.kind) &&
  session.plannedMinutes === null &&
  !session.choices.finished;

/** @param {Assistant} assistant */
export function stillWriting(assistant) {
  return h(
    "section.unfinished",
    {},
    h("h3.label", {}, "Still writing?"),
    note("Say how long a read you plan."),
    h(
      "p.row",
      {},
      USUAL_PLANS.map((minutes) => button(`${minutes} min`, () => assistant.choose({ minutes }))),
      button("It’s done", () => assistant.choose({ finished: true })),
    ),
  );
}

/**
 * For screen readers, which speak it whenever it changes.
 * @param {Assistant} assistant
 */
export function spokenVerdict({ session, score }) {
  const report = score.answer?.report;
  if (!session || !report) return "";
  if (!isScored(report)) return "Not scored.";
  if (!isReady(report, session.choices.dismissed)) return "Not ready.";
  const figure = chance(report.probability);
  if (isUnfinished(session, report)) return `${figure}. Is the draft finished?`;
  return report.tier ? `${TIER_NAMES[report.tier]}, ${figure}.` : `${figure}.`;
}
