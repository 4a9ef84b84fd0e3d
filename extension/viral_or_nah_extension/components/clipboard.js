// What a paste holds: a title and subtitle, if they can be told, and the body as clean elements.

import { isRich, readHtml } from "../reading/html.js";
import { isMediumMarkup, readMedium } from "../reading/medium.js";
import { isFigure, textOf } from "../reading/passage.js";
import { h } from "./dom.js";
import { cleanCopy, storyMarkup } from "./story-markup.js";

/** @import { Story } from "../reading/passage.js" */
/** @typedef {{ title: string, subtitle: string, body: Element[] }} Content */

const LONGEST_TITLE = 120;

/**
 * @param {{ html?: string, text: string }} pasted
 * @param {boolean} wantsTitle Whether the story's first line may be taken for its title.
 * @returns {Content}
 */
export function readPaste({ html = "", text }, wantsTitle) {
  // A parsed document is inert: it runs no script and fetches nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!isRich(body)) return fromText(text, wantsTitle);
  const story = isMediumMarkup(body) ? readMedium(body) : { body: readHtml(body) };
  return fromStory(story, wantsTitle);
}

/**
 * @param {Story} story
 * @param {boolean} wantsTitle
 */
function fromStory({ title, subtitle, body }, wantsTitle) {
  const [first, second] = body.filter((passage) => !isFigure(passage));
  if (wantsTitle && !title && second && (first.type === "heading" || isTitleLike(textOf(first)))) {
    title = first;
    if (second.element.matches(".MsoSubtitle, .subtitle")) subtitle = second;
  }
  const passages = wantsTitle
    ? body.filter((passage) => passage !== title && passage !== subtitle)
    : [title, subtitle, ...body].filter((passage) => passage !== undefined);
  const blocks = passages.map(({ type, nodes }) => ({ type, content: nodes.flatMap(cleanCopy) }));
  const [titleText, subtitleText] = wantsTitle ? [title, subtitle].map(textOf) : ["", ""];
  return { title: titleText, subtitle: subtitleText, body: storyMarkup(blocks) };
}

/**
 * @param {string} text Plain text or Markdown, which the server reads.
 * @param {boolean} wantsTitle
 */
function fromText(text, wantsTitle) {
  const lines = text.trim().split(/\r\n?|\n/);
  const [first, second] = lines;
  const titled = wantsTitle && (first.startsWith("# ") || (isTitleLike(first) && !second));
  const rest = titled ? lines.slice(second ? 1 : 2) : lines;
  return {
    title: titled ? first.replace(/^#+ /, "") : "",
    subtitle: "",
    body: rest.map((line) => h("div", {}, line || h("br"))),
  };
}

/** @param {string} line */
const isTitleLike = (line) => line.length <= LONGEST_TITLE && !/[.,;:]$/.test(line);
