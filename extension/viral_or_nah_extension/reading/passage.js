// Text on a page, with the way back from a character to the node that shows it.

/** @import { Block, Draft } from "../api.js" */

/**
 * @typedef {object} Passage
 * @property {Block["type"]} type
 * @property {Element} element Where it stands.
 * @property {Node[]} nodes What it says. For an image or an embed, the caption.
 */

/**
 * @typedef {object} Story
 * @property {Passage} [title]
 * @property {Passage} [subtitle]
 * @property {Passage[]} body
 * @property {boolean} [isMarkdown] Its body is one passage of source text.
 */

/** What looks like text and is not: code, controls, and editors' placeholders and labels. */
export const NOT_TEXT = `script, style, svg, button, select, [hidden], [aria-hidden="true"],
  .defaultValue, .u-ignoreBlock, .ProseMirror-widget, [data-slate-placeholder]`;
const LINK = 'a[href]:not([href^="#"])';
/** Medium's editor need not make a mention of a writer an anchor. */
const MENTION = ".markup--user[data-href]";

/**
 * A node in a frame is no instance of this window's classes.
 * @param {Node | null} node
 * @returns {node is Text}
 */
export const isText = (node) => node?.nodeType === Node.TEXT_NODE;

/**
 * @param {Node | null} node
 * @returns {node is HTMLElement}
 */
export const isElement = (node) => node?.nodeType === Node.ELEMENT_NODE;

/**
 * @param {Node | null} node
 * @returns {node is HTMLTextAreaElement | HTMLInputElement}
 */
export const isTextField = (node) => isElement(node) && node.matches("textarea, input");

/**
 * A passage's text, the offset in it at which each text node starts, and its inline code.
 * @param {Passage} passage
 */
export function spell({ element, nodes }) {
  let text = isTextField(element) ? element.value : "";
  /** @type {{ node: Text, start: number }[]} */
  const runs = [];
  /** @type {[start: number, end: number][]} */
  const code = [];
  const endLine = () => {
    if (text && !text.endsWith("\n")) text += "\n";
  };
  /** @param {Node} node */
  const visit = (node) => {
    if (isText(node)) {
      runs.push({ node, start: text.length });
      text += node.data;
    } else if (node.nodeName === "BR") {
      text += "\n";
    } else if (isElement(node) && !node.matches(NOT_TEXT)) {
      if (node.matches("td, th") && node.previousElementSibling) text += "\t";
      if (node.nodeName === "DIV") endLine();
      const start = text.length;
      for (const child of node.childNodes) visit(child);
      if (node.matches("code:not(pre *, code *)")) code.push([start, text.length]);
      if (node.nodeName === "DIV") endLine();
    }
  };
  nodes.forEach(visit);
  return { text, runs, code };
}

/** @param {Passage | undefined} passage */
export const textOf = (passage) => (passage ? spell(passage).text.trim() : "");

/** @param {Passage} passage */
export const isFigure = ({ type }) => type === "image" || type === "embed";

/** @param {Passage} passage */
export const hasContent = (passage) => isFigure(passage) || textOf(passage) !== "";

/**
 * @param {Block["type"]} type
 * @param {Element} element
 * @returns {Passage}
 */
export function passageOf(type, element) {
  const passage = { type, element, nodes: isTextField(element) ? [] : [...element.childNodes] };
  if (isFigure(passage)) passage.nodes = [...element.querySelectorAll("figcaption")];
  return passage;
}

/**
 * @param {Story} story
 * @returns {Draft}
 */
export function toDraft({ title, subtitle, body, isMarkdown }) {
  const head = { title: textOf(title), subtitle: textOf(subtitle) };
  if (isMarkdown) return { ...head, body: spell(body[0]).text, complete: true };
  return { ...head, blocks: body.map(toBlock) };
}

/**
 * @param {Passage} passage
 * @returns {Block}
 */
function toBlock(passage) {
  const { type, element, nodes } = passage;
  const picture = type === "image" ? pictureIn(element) : null;
  const links = nodes
    .filter(isElement)
    .flatMap((child) => [child, ...child.querySelectorAll("*")])
    .filter((each) => each.matches(`${LINK}, ${MENTION}`));
  const pictureLink = picture?.closest(LINK);
  const addresses = [...(pictureLink ? [pictureLink] : []), ...links].map(addressOf);
  const spelled = spell(passage);
  const text = spelled.text.trim();
  const indent = spelled.text.length - spelled.text.trimStart().length;
  const within = (/** @type {number} */ at) => Math.max(0, Math.min(at - indent, text.length));
  const code = spelled.code
    .map(([start, end]) => /** @type {[number, number]} */ ([within(start), within(end)]))
    .filter(([start, end]) => start < end);
  return {
    type,
    text,
    links: addresses.length,
    addresses,
    ...(code.length > 0 && { code }),
    ...(picture && { alt: picture.getAttribute("alt") ?? "" }),
  };
}

/** @param {Element} element */
const pictureIn = (element) => (element.matches("img") ? element : element.querySelector("img"));

/** @param {Element} link */
const addressOf = (link) =>
  /** @type {HTMLAnchorElement} */ (link).href || (link.getAttribute("data-href") ?? "");
