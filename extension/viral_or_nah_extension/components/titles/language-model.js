// The button that asks the writer's own language model for more, if the server has one.

import { button, note, textButton } from "../controls.js";
import { h } from "../dom.js";
import { trouble } from "../trouble.js";

/** @import { Suggestions } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */

/**
 * @param {Assistant} assistant
 * @param {Suggestions} suggestions
 */
export function languageModel(assistant, { language_model, disclosure }) {
  const { workshop, session } = assistant;
  const { writing, progress } = workshop;
  if (!language_model) return disclosure && note(disclosure);
  const { name } = language_model;
  const again = session?.choices.written ? " again" : " for more";
  const status = writing.pending
    ? `${progress?.label ?? `Asking ${name}`}…`
    : writing.answer?.language_model?.message;
  return h(
    "div.stack",
    { "data-key": "language model" },
    h(
      "p.asking",
      {},
      writing.pending && h("progress", { "aria-label": `${name} is at work` }),
      writing.pending
        ? textButton("Cancel", () => workshop.cancelLanguageModel())
        : button(`Ask ${name}${again}`, () => workshop.askLanguageModel()),
    ),
    h("p.note", { role: "status" }, status),
    trouble(assistant, writing),
    disclosure && note(disclosure),
  );
}
