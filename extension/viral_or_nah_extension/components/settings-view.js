import { parseCounts, usualClaps } from "../assistant/claps.js";
import { count, counted, hintName } from "../assistant/wording.js";
import { crossButton, fieldForm, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { history } from "./history.js";
import { notify } from "./notice.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Child } from "./dom.js" */

/** @param {Assistant} assistant */
export const settingsView = (assistant) => [
  section("Your usual claps", audience(assistant)),
  section("Your history", history(assistant)),
  section("Hints switched off", hintsOff(assistant)),
  !assistant.pageOrigin && section("Server", [portForm(assistant)]),
];

/**
 * @param {string} heading
 * @param {Child[]} content
 */
const section = (heading, content) =>
  h("section.setting.stack", {}, h("h2.subhead", {}, heading), content);

/** @param {Assistant} assistant */
function audience({ settings, store }) {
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
      historyClaps !== null &&
        textButton("Forget that", () => store.configure({ historyClaps: null })),
    ),
    fieldForm(field, (text) => {
      const parsed = parseCounts(text);
      if ("problem" in parsed) return parsed.problem;
      store.configure({ typedClaps: parsed.counts, historyClaps: null });
    }),
    own.length > 0
      ? h("ul.lines", {}, own)
      : note("In the sidebar, you can also press “This is mine” on a published story."),
  ];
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
