import { count, percent, TIER_NAMES } from "../assistant/wording.js";
import { note } from "./controls.js";
import { h } from "./dom.js";

/** @import { About, Accuracy } from "../api.js" */
/** @import { Scored } from "../assistant/report.js" */

/**
 * @param {Scored} report
 * @param {About} about
 */
export function accuracy({ tier }, { familiar_topics, unseen_topics }) {
  const measured = [familiar_topics, unseen_topics].filter((each) => each !== null);
  const headings = unseen_topics ? ["Familiar topics", "Unseen topics"] : ["This model"];
  /**
   * @param {string} label
   * @param {(accuracy: Accuracy) => number | null | undefined} read
   * @param {number} chance
   */
  const row = (label, read, chance) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      [...measured.map(read), chance].map((share) =>
        h("td", {}, typeof share === "number" ? percent(share) : "–"),
      ),
    );
  return [
    h(
      "p",
      {},
      "It is a rough guide. Audience and luck decide more than any text does, and these figures are for the text alone.",
    ),
    h(
      "table.accuracy",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          [...headings, "By luck"].map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        {},
        row("Picks the viral story of two", ({ auc }) => auc, 0.5),
        familiar_topics.same_writer !== null &&
          row("Picks the better of one writer’s two", ({ same_writer }) => same_writer, 0.5),
        tier && row(`“${TIER_NAMES[tier]}” went viral`, ({ viral_rate }) => viral_rate[tier], 0.1),
      ),
    ),
    note(
      `Measured on ${count(familiar_topics.stories)} stories that the model did not learn from`,
      unseen_topics ? `, and ${count(unseen_topics.stories)} on topics kept out of training.` : ".",
    ),
  ];
}
