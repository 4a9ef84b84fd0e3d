import { h } from "./dom.js";

/** @import { Subject } from "../assistant/assistant.js" */

/**
 * Where nothing in a file marks its title, its first lines, to pick the title from.
 * @param {Subject} subject
 */
export function titleGuess({ draft, titleGuessed, firstLines = [], pickTitle }) {
  if (!pickTitle || firstLines.length === 0) return null;
  /** @param {string} line */
  const choice = (line) =>
    h(
      "button",
      {
        type: "button",
        dir: "auto",
        "aria-pressed": String(line === draft.title),
        "data-untitled": !line,
        onclick: () => pickTitle(line),
      },
      line || "It has no title",
    );
  const question = titleGuessed
    ? [
        h("strong.guessed", {}, "This title is a guess"),
        ", and the chance rests on it. Pick the right line:",
      ]
    : "Nothing in the file marks its title. Pick the right line:";
  return h(
    "section.title-guess",
    { "aria-label": "Pick the title" },
    h("p.note", {}, question),
    firstLines.map(choice),
  );
}
