// The two ways in: the stats page, pasted, or files.

import { count, counted } from "../assistant/wording.js";
import { button, filePicker, note, textButton } from "../components/controls.js";
import { h } from "../components/dom.js";
import { trouble } from "../components/trouble.js";
import { columnsRead } from "./columns.js";
import { storiesTable } from "./stories-table.js";

/** @import { History } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Statistics } from "../assistant/statistics.js" */

const BOX = "stats-page";

/** @param {Assistant} assistant */
export function pasteIn(assistant) {
  const { statistics } = assistant;
  const { answer, pending } = statistics.preview;
  /** @param {{ target: HTMLTextAreaElement }} event */
  const oninput = ({ target }) => statistics.paste(target.value);
  const placeholder =
    "Open medium.com/me/stats and scroll until every story shows. Select all, copy, and paste here.";
  return h(
    "div.stack",
    {},
    h("label.label", { for: BOX }, "Your stats page"),
    h(
      "textarea.stats-box",
      { id: BOX, rows: 4, placeholder, spellcheck: "false", oninput },
      statistics.pasted,
    ),
    statistics.pasted && trouble(assistant, statistics.preview),
    h("div", { role: "status" }, pending && working(statistics)),
    answer && !pending && understood(assistant, answer),
  );
}

/** @param {Assistant} assistant */
export function filesIn(assistant) {
  const { statistics } = assistant;
  const { kept, exported, upload } = statistics;
  const waiting = !kept && !upload.pending && exported.length > 0;
  return h(
    "div.stack",
    {},
    h(
      "p.row",
      {},
      filePicker("Choose statistics…", "", (files) => statistics.add(files)),
      filePicker("Choose a folder…", "", (files) => statistics.add(files), {
        webkitdirectory: true,
      }),
    ),
    note("Add Medium’s export, zipped or unpacked, for each story’s own hints."),
    trouble(assistant, upload),
    h(
      "div",
      { role: "status" },
      upload.pending && working(statistics),
      waiting && h("p", {}, "Your export has the text but no figures. Now add your statistics."),
    ),
  );
}

/** @param {Statistics} statistics */
const working = ({ progress }) =>
  note(
    progress?.total
      ? `${progress.label} ${count(progress.done)} of ${count(progress.total)}…`
      : "Reading…",
  );

/**
 * @param {Assistant} assistant
 * @param {History} history
 */
function understood(assistant, history) {
  const { statistics } = assistant;
  /** @param {() => void} action */
  const emptyingBox = (action) => () => {
    /** @type {HTMLTextAreaElement} */ (document.getElementById(BOX)).value = "";
    action();
  };
  const stories = counted(history.stories.length, "story", "stories");
  return h(
    "section.understood.stack",
    { "aria-label": "What was understood" },
    h("p", {}, h("strong", {}, `Found ${stories}. `), "Do the figures match your stats page?"),
    storiesTable(history, () => assistant.redraw()),
    columnsRead(history),
    history.notes.map((text) => note(text)),
    h(
      "p.actions",
      {},
      button(
        "Use these",
        emptyingBox(() => statistics.usePaste(history)),
      ),
      textButton(
        "Discard",
        emptyingBox(() => statistics.paste("")),
      ),
    ),
  );
}
