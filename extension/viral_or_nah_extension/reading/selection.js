// What is selected on a page, as a copy of it would be. The clipboard itself is the writer's.

import { readBlocks } from "./editor.js";
import { isElement, isText, isTextField, passageOf } from "./passage.js";

/** @import { Story } from "./passage.js" */

/**
 * @typedef {object} Selected
 * @property {{ text: string, html?: string }} clipboard
 * @property {() => Story | null} story Where it stands now. Null once the page has lost it.
 */

/** What gives part of its own text a meaning. */
const STRUCTURE = "h1, h2, h3, h4, h5, h6, p, blockquote, ul, ol, pre, table, figure";
/** Some pages make a title or a listing by its looks alone. */
const LOOKS = ["font-size", "font-weight", "font-style", "white-space"];
const ATTRIBUTES =
  /^(class|alt|start|role|itemprop|aria-hidden|data-(testid|selectable-paragraph))$/;

/** @returns {Selected | null} */
export function readSelection() {
  const field = document.activeElement;
  if (isTextField(field)) {
    const text = field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0);
    const story = () => (field.isConnected ? { body: [passageOf("paragraph", field)] } : null);
    return text && field.type !== "password" ? { clipboard: { text }, story } : null;
  }
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0).cloneRange();
  const common = range.commonAncestorContainer;
  const holder = isElement(common) ? common : common.parentElement;
  if (!holder) return null;
  const whole = holder.closest(STRUCTURE);
  // Around several blocks stands the page's layout, which a reader may take for a menu or a form.
  const html = whole
    ? htmlOf(whole, range)
    : `<div style="${looksOf(holder)}">${contentOf(holder, range)}</div>`;
  const root = whole?.parentElement ?? holder;
  return {
    clipboard: { text: selection.toString(), html },
    story: () => {
      if (range.collapsed) return null;
      return { body: readBlocks(root).filter(({ element }) => range.intersectsNode(element)) };
    },
  };
}

/**
 * @param {Node} node
 * @param {Range} range
 * @returns {string}
 */
function htmlOf(node, range) {
  if (!range.intersectsNode(node)) return "";
  if (isText(node)) {
    const start = node === range.startContainer ? range.startOffset : 0;
    return escaped(
      node.data.slice(start, node === range.endContainer ? range.endOffset : undefined),
    );
  }
  if (!isElement(node) || getComputedStyle(node).display === "none") return "";
  const { localName: tag } = node;
  const attributes = node
    .getAttributeNames()
    .filter((name) => ATTRIBUTES.test(name))
    .map((name) => [name, node.getAttribute(name) ?? ""]);
  for (const name of ["href", "src"]) {
    const address = node.hasAttribute(name) && Reflect.get(node, name);
    if (typeof address === "string")
      attributes.push([name, address.replace(/;base64,.*/s, ";base64,")]);
  }
  const written = attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  const opening = `<${tag}${written} style="${looksOf(node)}">`;
  return tag === "br" ? opening : `${opening}${contentOf(node, range)}</${tag}>`;
}

/**
 * @param {Element} element
 * @param {Range} range
 */
const contentOf = (element, range) =>
  [...element.childNodes].map((child) => htmlOf(child, range)).join("");

/** @param {Element} element */
function looksOf(element) {
  const style = getComputedStyle(element);
  return LOOKS.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";");
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
