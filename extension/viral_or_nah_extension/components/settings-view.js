import { isPossible, readCounts, usualClaps } from "../assistant/claps.js";
import { Trouble } from "../assistant/server.js";
import { Sites, siteName } from "../assistant/sites.js";
import { count, counted, hintName } from "../assistant/wording.js";
import { forgetStatistics, statisticsSetting } from "../statistics/statistics-view.js";
import { crossButton, fieldForm, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Child } from "./dom.js" */

/** @param {Assistant} assistant */
export const settingsView = (assistant) =>
  h(
    "div",
    assistant.pageOrigin ? {} : takingDrops(assistant),
    section("Your usual claps", audience(assistant)),
    section("Your statistics", statisticsSetting(assistant)),
    section("My words", ownWords(assistant)),
    section("Hints switched off", hintsOff(assistant)),
    !assistant.pageOrigin && section("Followed sites", followedSites(assistant)),
    !assistant.pageOrigin && section("Server", [portForm(assistant)]),
  );

/**
 * The check page takes a drop anywhere. The sidebar takes one here.
 * @param {Assistant} assistant
 */
function takingDrops({ statistics }) {
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") statistics.add([...event.dataTransfer.files]);
  };
  return { ondragover: onDrag, ondrop: onDrag };
}

/**
 * @param {string} heading
 * @param {Child[]} content
 */
const section = (heading, content) =>
  h("section.setting.stack", {}, h("h2.subhead", {}, heading), content);

/** @param {Assistant} assistant */
function audience(assistant) {
  const { settings, store } = assistant;
  const usual = usualClaps(settings);
  const { historyClaps, typedClaps, ownStories } = settings;
  const field = {
    id: "recent-claps",
    label: "Claps of a few recent stories",
    action: "Save",
    placeholder: "40 125 1.2K",
    value: typedClaps.join(" "),
  };
  const own = Object.entries(ownStories).map(([id, { title, claps }]) => {
    const { [id]: _, ...others } = ownStories;
    const forget = crossButton(`Forget ${title}`, () => store.configure({ ownStories: others }));
    return h(
      "li",
      { "data-key": id },
      h("span", {}, title),
      h("span.note", {}, count(claps)),
      forget,
    );
  });
  return [
    h(
      "p",
      { role: "status" },
      usual === null
        ? "Your audience predicts claps far better than any text. It changes the clap forecast, never the chance."
        : [
            "You usually get ",
            h("strong", {}, counted(usual, "clap")),
            historyClaps === null ? "." : ", by your statistics. ",
          ],
      historyClaps !== null && textButton("Forget that", () => forgetStatistics(assistant)),
    ),
    fieldForm(field, (text) => saveClaps(assistant, text)),
    !typedClaps.every(isPossible) &&
      note("One of these is too large to be claps, so it does not count."),
    own.length > 0
      ? h("ul.lines", {}, own)
      : note("In the sidebar, you can also press “This is mine” on a published story."),
  ];
}

/**
 * Typed claps take the place of the statistics' figure. An empty field leaves that alone.
 * @param {Assistant} assistant
 * @param {string} text
 * @returns {Promise<string | undefined>} What is wrong, if anything.
 */
async function saveClaps({ origin, store }, text) {
  const { typedClaps, historyClaps } = store.settings;
  const undo = () => store.configure({ typedClaps, historyClaps });
  try {
    const counts = text ? await readCounts(origin, text) : [];
    store.configure({ typedClaps: counts, historyClaps: counts.length > 0 ? null : historyClaps });
    if (counts.length > 0)
      notify(`Saved the claps of ${counted(counts.length, "story", "stories")}.`, undo);
    else if (typedClaps.length > 0) notify("Your typed claps are cleared.", undo);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    return error.kind === "refused" ? error.message : "Start the server, then save these again.";
  }
}

/** @param {Assistant} assistant */
function ownWords({ settings, store }) {
  const words = settings.ownWords;
  if (words.length === 0) return [note("None. Press “Add to my words” on a spelling note.")];
  const lines = words.toSorted(new Intl.Collator("en").compare).map((word) => {
    const remove = () => store.configure({ ownWords: words.filter((each) => each !== word) });
    return h(
      "li",
      { "data-key": word },
      h("span", {}, word),
      crossButton(`Remove ${word}`, remove),
    );
  });
  return [note("These are never called misspelt, in any draft."), h("ul.lines", {}, lines)];
}

/** @param {Assistant} assistant */
function hintsOff({ settings, store }) {
  if (settings.hintsOff.length === 0) return [note("None. Switch one off under its “Why?”")];
  const lines = settings.hintsOff.map((id) => {
    const restore = () =>
      store.configure({ hintsOff: settings.hintsOff.filter((off) => off !== id) });
    const action = textButton("Restore", restore, { "aria-label": `Restore ${hintName(id)}` });
    return h("li", { "data-key": id }, h("span", {}, hintName(id)), action);
  });
  return [h("ul.lines", {}, lines)];
}

/** @param {Assistant} assistant */
function followedSites({ store }) {
  const sites = new Sites(store);
  if (sites.origins.length === 0) return [note("None. The sidebar reads only medium.com.")];
  const lines = sites.origins.map((origin) => {
    const name = siteName(origin);
    const label = { "aria-label": `Stop following ${name}` };
    const action = textButton("Stop following", () => sites.forget(origin), label);
    return h("li", { "data-key": origin }, h("span", {}, name), action);
  });
  return [h("ul.lines", {}, lines)];
}

/** @param {Assistant} assistant */
function portForm({ settings, store }) {
  const field = { id: "port", label: "Port on 127.0.0.1", action: "Use", inputmode: "numeric" };
  return fieldForm({ ...field, value: settings.port }, (text) => {
    const port = Number(text);
    if (!/^\d+$/.test(text) || port < 1 || port > 65535)
      return "A port is a number from 1 to 65535.";
    store.configure({ port });
    notify(`Using port ${port}.`);
  });
}
