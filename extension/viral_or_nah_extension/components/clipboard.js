// What a paste holds: a title and subtitle, if they can be told, and the body as clean elements.

import { isRich, readHtml } from "../reading/html.js";
import { isMediumMarkup, readMedium } from "../reading/medium.js";
import { isFigure, textOf } from "../reading/passage.js";
import { h } from "./dom.js";
import { cleanCopy, storyMarkup } from "./story-markup.js";

/** @import { Story } from "../reading/passage.js" */
/** @typedef {{ title: string, subtitle: string, body: Element[] }} Content */

const LONGEST_TITLE_WORDS = 30;
const LONGEST_SECTION_NAME_WORDS = 3;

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
  if (
    wantsTitle &&
    !title &&
    ["heading", "paragraph"].includes(first?.type) &&
    couldBeTitle(textOf(first))
  ) {
    title = first;
    if (second?.type === "heading" && couldBeSubtitle(textOf(second))) subtitle = second;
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
  const title = wantsTitle ? takeTitle(lines) : "";
  const subtitle = title && takeSubtitle(lines);
  const body = lines.join("\n").trim();
  return {
    title,
    subtitle,
    body: body ? body.split("\n").map((line) => h("div", {}, line || h("br"))) : [],
  };
}

/**
 * The first line, as on Medium, unless it is too long or wraps onto the next.
 * @param {string[]} lines
 */
function takeTitle(lines) {
  if (!couldBeTitle(lines[0]) || /^\p{Ll}/u.test(lines[1] ?? "")) return "";
  return (lines.shift() ?? "").replace(/^#+ /, "");
}

/**
 * A heading under the title, or a line that stands with the title, apart from the rest.
 * @param {string[]} lines
 */
function takeSubtitle(lines) {
  const place = lines.findIndex(Boolean);
  const text = lines[place]?.replace(/^#+ /, "") ?? "";
  const standsWithTitle = place === 0 && !lines[1] && !text.endsWith(".");
  if (!couldBeSubtitle(text) || (text === lines[place] && !standsWithTitle)) return "";
  lines.splice(0, place + 1);
  return text;
}

/** @param {string} text */
const wordsIn = (text) => text.trim().split(/\s+/).length;

/** @param {string} text */
const couldBeTitle = (text) => wordsIn(text) <= LONGEST_TITLE_WORDS;

/** @param {string} text */
const couldBeSubtitle = (text) => couldBeTitle(text) && wordsIn(text) > LONGEST_SECTION_NAME_WORDS;
