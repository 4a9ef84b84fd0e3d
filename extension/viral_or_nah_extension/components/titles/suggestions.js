// Titles, subtitles and topics from the draft's own words.

import { MOST_COMPARED } from "../../assistant/workshop.js";
import { copy, copyButton, note, textButton } from "../controls.js";
import { h } from "../dom.js";
import { languageModel } from "./language-model.js";
import { rowsOf, titleRow } from "./title-row.js";

/** @import { SuggestedSubtitle, Suggestions } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Session } from "../../assistant/session.js" */
/** @import { Child } from "../dom.js" */

/**
 * @param {Assistant} assistant
 * @param {Session} session
 */
export function suggestionSections(assistant, session) {
  const { answer, pending } = assistant.workshop.suggestions;
  /** @type {(heading: string, ...content: Child[]) => Element} */
  const section = (heading, ...content) =>
    h(
      "section.workshop",
      { "data-key": heading, "aria-label": heading, "aria-busy": String(pending) },
      h("h2.subhead", {}, heading),
      ...content,
    );
  if (!answer) return [section("Suggested titles", note("Reading your draft…"))];
  const subtitles = answer.subtitles.map((subtitle) => subtitleRow(assistant, session, subtitle));
  return [
    section(
      "Suggested titles",
      note(answer.verdict),
      answer.titles.length > 0 && h("ol.title-list", {}, suggestedRows(assistant, session, answer)),
      keySentences(answer.key_sentences),
      languageModel(assistant, answer),
    ),
    subtitles.length > 0 && section("Subtitles", h("ul.title-list", {}, subtitles)),
    answer.topics.length > 0 &&
      section(
        "Topics",
        note("Medium asks for five when you publish. Press one to copy it."),
        h("p.row.topics", {}, answer.topics.map(topicButton)),
      ),
  ];
}

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Suggestions} answer
 */
function suggestedRows(assistant, session, answer) {
  const { workshop } = assistant;
  return rowsOf(answer).map((row) => {
    const { title, origin } = row;
    const canKeep = !workshop.titles.includes(title) && workshop.titles.length < MOST_COMPARED;
    const keep = textButton("Keep", () => workshop.keep(title), { "aria-label": `Keep ${title}` });
    return titleRow(assistant, session, row, { tag: origin, action: canKeep && keep });
  });
}

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {SuggestedSubtitle} suggested
 */
function subtitleRow({ workshop }, session, { subtitle, origin }) {
  const use = () => workshop.adopt("subtitle", subtitle);
  return h(
    "li",
    { "data-key": subtitle },
    h("p.suggested-subtitle", { dir: "auto" }, subtitle),
    h(
      "p.byline",
      {},
      h("span", {}, origin),
      session.subject.retitle
        ? textButton("Use this subtitle", use, { "aria-label": `Use this subtitle: ${subtitle}` })
        : copyButton(subtitle, { "aria-label": `Copy ${subtitle}` }),
    ),
  );
}

/** @param {string[]} sentences */
const keySentences = (sentences) =>
  sentences.length > 0 &&
  h(
    "div.key-sentences",
    {},
    note("To write one from, these sentences come nearest to the story’s point:"),
    h(
      "ul",
      {},
      sentences.map((sentence) => h("li", { dir: "auto" }, sentence)),
    ),
  );

/** @param {string} topic */
const topicButton = (topic) =>
  textButton(topic, () => copy(topic), { "aria-label": `Copy ${topic}` });
