// The writer's usual claps: how they are asked for, and how every screen says them.

import { isPossible, readCounts, usualClaps } from "../assistant/claps.js";
import { Trouble } from "../assistant/server.js";
import { count, counted, exactClaps } from "../assistant/wording.js";
import { crossButton, fieldForm, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Store } from "../assistant/store.js" */

const SOURCES = {
  typed: "by the claps that you typed",
  both: "by the claps that you typed and the stories that you marked as yours",
  marked: "by the stories that you marked as yours",
  statistics: "by your statistics",
};

/**
 * @param {Assistant} assistant
 * @param {string} id
 * @param {string} label
 */
export const clapsForm = (assistant, id, label) =>
  fieldForm(
    {
      id,
      label,
      action: "Save",
      placeholder: "40 125 1.2K",
      value: assistant.settings.typedClaps.join(" "),
    },
    (text) => saveClaps(assistant, text),
  );

/** @param {Assistant} assistant */
export function usualClapsSetting(assistant) {
  const { store, statistics } = assistant;
  const { typedClaps, ownStories } = store.settings;
  const forget = () => notify("Your statistics are forgotten.", statistics.forget());
  const own = Object.entries(ownStories).map(([id, { title, claps }]) => {
    const { [id]: _, ...others } = ownStories;
    return h(
      "li",
      { "data-key": id },
      h("span", {}, title),
      h("span.note", {}, count(claps)),
      crossButton(`Forget ${title}`, () => store.configure({ ownStories: others })),
    );
  });
  return [
    h(
      "p",
      { role: "status" },
      inUse(store) ?? "Your audience decides your chance far more than any text does.",
      usualClaps(store)?.source === "statistics" && textButton("Forget that", forget),
      statisticsInstead(assistant),
    ),
    clapsForm(assistant, "recent-claps", "Claps of a few recent stories"),
    !typedClaps.every(isPossible) &&
      note("One of these is too large to be claps, so it does not count."),
    own.length > 0
      ? h("ul.lines", {}, own)
      : note("In the sidebar, you can also press “This is mine” on a published story."),
  ];
}

/**
 * For the statistics' review, where another figure than theirs is the one that counts.
 * @param {Assistant} assistant
 */
export function otherUsualClaps(assistant) {
  const usual = usualClaps(assistant.store);
  const isTheirs = usual?.source === "statistics" && assistant.statistics.kept;
  return (
    usual && !isTheirs && note(...(inUse(assistant.store) ?? []), statisticsInstead(assistant))
  );
}

/** @param {Store} store */
function inUse(store) {
  const usual = usualClaps(store);
  if (!usual) return null;
  const claps = h("strong", {}, exactClaps(usual.claps));
  return ["You usually get ", claps, `, ${SOURCES[usual.source]}. `];
}

/** @param {Assistant} assistant */
function statisticsInstead({ store, statistics }) {
  const theirs = statistics.kept?.history.usual_claps;
  if (typeof theirs !== "number" || usualClaps(store)?.source === "statistics") return null;
  return textButton(`Use your statistics’ ${exactClaps(theirs)} instead`, () => keep(store, []));
}

/**
 * @param {Assistant} assistant
 * @param {string} text
 * @returns {Promise<string | undefined>} What is wrong, if anything.
 */
async function saveClaps({ origin, store }, text) {
  try {
    keep(store, text ? await readCounts(origin, text) : []);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    return error.kind === "refused" ? error.message : "Start the server, then save these again.";
  }
}

/**
 * @param {Store} store
 * @param {number[]} counts
 */
function keep(store, counts) {
  const { typedClaps, historyClaps } = store.settings;
  const undo = () => store.configure({ typedClaps, historyClaps });
  if (counts.length > 0) {
    store.configure({ typedClaps: counts, historyClaps: null });
    notify(`Saved the claps of ${counted(counts.length, "story", "stories")}.`, undo);
  } else if (typedClaps.length > 0) {
    store.configure({ typedClaps: [] });
    notify("Your typed claps are cleared.", undo);
  }
}
