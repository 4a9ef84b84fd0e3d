// Reads any editor: a `contenteditable` one by its HTML, and a text area as Markdown.

import { hasContent, isElement, isTextField, NOT_TEXT, passageOf, textOf } from "./passage.js";

/** @import { Block } from "../api.js" */
/** @import { Fields } from "./fields.js" */
/** @import { Passage, Story } from "./passage.js" */

const PICTURE = "img[src]:not(.emoji, [data-emoji])";
const EMBED = "iframe, video, audio";
/** A card: a picture or an embed with its caption and controls, or a widget such as a button. */
const CARD = 'figure, [contenteditable="false"]:not(span, a)';
const BLOCK = `p, div, section, article, header, footer, aside, details, summary, h1, h2, h3, h4, h5,
  h6, blockquote, ul, ol, li, dl, dt, dd, pre, table, tr, hr, figure, ${PICTURE}, ${EMBED}`;

/**
 * What stands inside one of these has its type.
 * @type {[selector: string, type: Block["type"]][]}
 */
const TYPES = [
  ["h1, h2, h3, h4, h5, h6", "heading"],
  ["li", "list_item"],
  ["blockquote", "quote"],
];

/**
 * @param {Fields} fields
 * @returns {Story}
 */
export function readEditor(fields) {
  const [title, subtitle] = [fields.title, fields.subtitle].map(
    (field) => field && passageOf("heading", field),
  );
  if (isTextField(fields.body) || fields.body.contentEditable === "plaintext-only") {
    return { title, subtitle, body: [passageOf("paragraph", fields.body)], isMarkdown: true };
  }
  const body = readBlocks(fields.body);
  const first = body.find(({ type }) => type !== "image");
  // With no title of its own, a story goes by the heading that opens it.
  const isTitle = title ? first?.element.matches("h1") : first?.type === "heading";
  if (textOf(title) || !isTitle) return { title, subtitle, body };
  return { title: first, subtitle, body: body.filter((each) => each !== first) };
}

/** @param {Element} root */
export const readBlocks = (root) => [...passagesIn(root, "paragraph")].filter(hasContent);

/**
 * @param {Element} element
 * @param {Block["type"]} type
 * @returns {Generator<Passage>}
 */
function* passagesIn(element, type) {
  /** @type {Node[]} */
  let nodes = [];
  for (const node of element.childNodes) {
    const isBlankLine = node.nodeName === "BR" && node.previousSibling?.nodeName === "BR";
    if (!isBlankLine && !(isElement(node) && isBlock(node))) {
      nodes.push(node);
      continue;
    }
    yield { type, element, nodes };
    nodes = [];
    if (!isElement(node) || node.matches(NOT_TEXT) || node.style.display === "none") continue;
    const whole = wholeType(node);
    const [, inner = type] = TYPES.find(([selector]) => node.matches(selector)) ?? [];
    if (whole) yield passageOf(whole, node);
    else if (!isWidget(node)) yield* passagesIn(node, inner);
  }
  yield { type, element, nodes };
}

/**
 * Lexical writes a listing as a bare `code` element.
 * @param {Element} element
 */
const isBlock = (element) =>
  element.matches(`${BLOCK}, [data-lexical-editor] > code`) || element.querySelector(BLOCK);

/**
 * The type of an element that is one block, whatever it holds.
 * @param {Element} element
 * @returns {Block["type"] | undefined}
 */
function wholeType(element) {
  /** @param {string} selector */
  const shows = (selector) =>
    element.matches(selector) || (element.matches(CARD) && element.querySelector(selector));
  if (shows(EMBED)) return "embed";
  if (shows(PICTURE)) return "image";
  if (element.matches("pre, code")) return "code";
  if (element.matches("tr")) return "table_row";
}

/** @param {Element} element */
const isWidget = (element) =>
  element.matches('[contenteditable="false"]') &&
  !element.querySelector('[contenteditable="true"], pre, table');
