import { count, counted, exactClaps } from "../assistant/wording.js";
import { note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { clapsForm } from "./usual-claps.js";

/** @import { About } from "../api.js" */
/** @import { Scored } from "../assistant/report.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

const QUESTION = "How many claps did your last few stories get?";

/**
 * @param {Session} session
 * @param {Scored} report
 * @param {About} about
 */
export function viralInClaps({ inPublication }, { viral_claps }, { claps_years }) {
  const placed = inPublication ? "in a publication" : "for a self-published story";
  return h(
    "p",
    {},
    "Viral means the top tenth by claps among comparable stories.",
    viral_claps !== null && [
      ` That typically takes `,
      h("strong", {}, counted(viral_claps, "clap")),
      ` ${placed}, and more in a crowded topic.`,
    ],
    claps_years && ` All counts reflect Medium in ${[...new Set(claps_years)].join("–")}.`,
  );
}

/**
 * The claps to expect or, since those need the writer's usual claps, the question that gives them.
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Scored} report
 */
export function clapForecast(assistant, { subject }, { claps, usual_claps }) {
  const { isOwn, settings } = assistant;
  if (!claps || typeof usual_claps !== "number")
    return isOwn && clapsForm(assistant, "last-claps", QUESTION);
  const own = subject.kind === "published" && settings.ownStories[subject.id];
  return h(
    "section.forecast",
    { "aria-label": "Claps" },
    h(
      "dl.figures",
      {},
      figure("Forecast claps", count(claps.median)),
      figure("8 in 10 get", `${count(claps.low)}–${count(claps.high)}`),
      own && figure("Real claps", count(subject.claps ?? own.claps)),
    ),
    note(
      `From ${isOwn ? "your" : "its writer’s"} usual ${exactClaps(usual_claps)}. `,
      isOwn && textButton("Change", () => assistant.open("settings")),
    ),
  );
}

/**
 * Statistics that an earlier release kept have no taste at all, not even null.
 * @param {Assistant} assistant
 * @param {Scored} report
 */
export function tasteNote({ audience, score, statistics }, { taste_used }) {
  if (taste_used) return note("This allows for what your own readers have favoured.");
  const { kept, upload } = statistics;
  const wasIgnored = kept && score.answer?.draft.taste;
  const predatesTaste = kept && !("taste" in kept.history) && audience.taste === null;
  if (!wasIgnored && !predatesTaste) return null;
  return note(
    "This model has not read your statistics, so it can’t allow for your readers’ taste. ",
    upload.trouble?.kind === "refused" && `${upload.trouble.message} `,
    upload.pending
      ? "Reading them…"
      : textButton("Read them again", () => statistics.learnTasteAgain()),
  );
}

/**
 * @param {string} label
 * @param {string} value
 */
const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
