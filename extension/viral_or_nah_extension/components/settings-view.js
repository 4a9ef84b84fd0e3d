import { Sites, siteName } from "../assistant/sites.js";
import { hintName } from "../assistant/wording.js";
import { statisticsSetting } from "../statistics/statistics-view.js";
import { crossButton, fieldForm, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";
import { usualClapsSetting } from "./usual-claps.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Child } from "./dom.js" */

/** @param {Assistant} assistant */
export const settingsView = (assistant) =>
  h(
    "div",
    assistant.pageOrigin ? {} : takingDrops(assistant),
    section("Your usual claps", usualClapsSetting(assistant)),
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
