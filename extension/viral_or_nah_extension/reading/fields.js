// Which of a page's fields hold the story, its title and its subtitle.

import {
  ABOUT_THE_STORY,
  isCalled,
  isForComments,
  LIKELY_OTHER_USE,
  OTHER_USE,
  SUBTITLE,
  TITLE,
  textIn,
  wordsOf,
} from "./field-names.js";
import { viewOf } from "./highlight.js";
import { isElement } from "./passage.js";

/** @typedef {{ body: HTMLElement, title?: HTMLElement, subtitle?: HTMLElement }} Fields */

/**
 * Selectors of the fields that the writer has pointed at. A title of null means that there is none.
 * @typedef {{ body?: string, title?: string | null }} Pointed
 */

/** Editors that the general rules may mistake, by the selectors that other tools use for them. */
const KNOWN = [
  {
    name: "Substack",
    body: '.ProseMirror[data-testid="editor"]',
    title: 'textarea[data-testid="post-title"]',
    subtitle: "textarea.subtitle",
  },
  { name: "Ghost", body: ".kg-prose", title: ".gh-editor-title" },
  { name: "WordPress", body: ".is-root-container", title: ".wp-block-post-title" },
  { name: "dev.to", body: "#article_body_markdown", title: "#article-form-title" },
  { name: "LinkedIn", body: ".ProseMirror", title: "#article-editor-headline__textarea" },
];

/** WordPress makes each block editable, and not the element that holds them. */
export const FIELD = `textarea, input:not([type]), input[type="text"], .is-root-container,
  [contenteditable]:not([contenteditable="false"])`;
/** Secrets, Ghost's hidden twin, and code editors, which draw only the lines in view. */
const NEVER = `[autocomplete*="password"], [autocomplete^="cc-"], [data-secondary-instance] *,
  .cm-editor *, .CodeMirror *, .monaco-editor *`;

/** A title is set this much larger than the story. */
const TITLE_SCALE = 1.2;
const LONGEST_TITLE = 300;
/** About the room that one character takes, in square pixels. */
const CHARACTER_AREA = 200;

/**
 * This document, and those of its frames from the same site.
 * @param {Document} [top]
 * @returns {Document[]}
 */
export const documents = (top = document) => [
  top,
  ...[...top.querySelectorAll("iframe")].flatMap(({ contentDocument: framed }) =>
    framed ? documents(framed) : [],
  ),
];

/** The other sites whose frames here are large enough to hold an editor. */
export const framedSites = () => [
  ...new Set(
    documents()
      .flatMap((each) => [...each.querySelectorAll("iframe")])
      .filter((frame) => !frame.contentDocument && frame.clientHeight >= 150)
      .filter(({ src, clientWidth }) => /^https?:\/\/\w/.test(src) && clientWidth >= 300)
      .map(({ src }) => new URL(src).origin),
  ),
];

/**
 * @param {Pointed} pointed
 * @returns {Fields | null}
 */
export function findFields(pointed) {
  const all = documents()
    .flatMap((each) => [...each.querySelectorAll(FIELD)])
    .filter((element) => isElement(element))
    .filter((element) => fieldAt(element) === element && isShown(element));
  /** @param {string | null} [selector] */
  const match = (selector) => (selector ? all.find((each) => each.matches(selector)) : undefined);
  const known = KNOWN.find(({ body, title }) => match(body) && match(title));
  const pointedTitle = match(pointed.title);
  const likely = all.filter((field) => !isCalled(field, OTHER_USE));
  const others = likely.filter((field) => field !== pointedTitle);
  const body =
    match(pointed.body) ??
    storyAmong(known ? others.filter((field) => field.matches(known.body)) : others, likely);
  if (!body) return null;
  const title = pointedTitle ?? match(known?.title) ?? titleAbove(body, likely);
  const subtitle =
    match(known?.subtitle) ?? above(body, likely).find((field) => isCalled(field, SUBTITLE));
  return {
    body,
    title: pointed.title === null || title === body ? undefined : title,
    subtitle: subtitle === title || subtitle === body ? undefined : subtitle,
  };
}

/**
 * The field that an element is part of. One that is editable inside another is only a part.
 * @param {Element} element
 */
export function fieldAt(element) {
  let field = element.closest(FIELD);
  while (field?.parentElement?.closest(FIELD)) field = field.parentElement.closest(FIELD);
  return isElement(field) && !field.matches(NEVER) ? field : null;
}

/**
 * The largest field, unless it looks like a box for comments and has no title over it.
 * @param {HTMLElement[]} candidates
 * @param {HTMLElement[]} fields
 */
function storyAmong(candidates, fields) {
  const ranked = candidates
    .filter((field) => !field.matches("input, h1"))
    .filter((field) => textIn(field).length > LONGEST_TITLE || !isCalled(field, TITLE, SUBTITLE))
    .map((field) => ({
      field,
      titled: Number(titleAbove(field, fields) !== undefined),
      clear: Number(!isForComments(field)),
      size: field.offsetWidth * field.offsetHeight + CHARACTER_AREA * textIn(field).length,
    }))
    .filter(({ titled, clear }) => titled || clear)
    .sort((a, b) => b.titled - a.titled || b.clear - a.clear || b.size - a.size);
  return ranked[0]?.field;
}

/**
 * The field that is called a title, or else one in large type, or else one with no name at all.
 * @param {HTMLElement} body
 * @param {HTMLElement[]} fields
 */
function titleAbove(body, fields) {
  const candidates = above(body, fields).filter(
    (field) => !isCalled(field, SUBTITLE, ABOUT_THE_STORY),
  );
  const large = TITLE_SCALE * Number.parseFloat(getComputedStyle(body).fontSize);
  const lines = candidates.filter(
    (field) => field.childElementCount <= 1 && !isCalled(field, LIKELY_OTHER_USE),
  );
  return (
    candidates.findLast((field) => isCalled(field, TITLE)) ??
    lines.find((field) => typeSize(field) >= large) ??
    lines.findLast((field) => field.matches("input") && !wordsOf(field))
  );
}

/**
 * @param {HTMLElement} body
 * @param {HTMLElement[]} fields
 */
const above = (body, fields) => fields.filter((field) => precedes(field, body));

/**
 * @param {Element} first
 * @param {Element} second Perhaps in a frame of the first's document.
 * @returns {boolean}
 */
function precedes(first, second) {
  if (first.ownerDocument === second.ownerDocument) {
    return (first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
  }
  const frame = viewOf(second).frameElement;
  return frame !== null && precedes(first, frame);
}

/** @param {HTMLElement} field */
function isShown(field) {
  const frame = viewOf(field).frameElement;
  const hasRoom = field.offsetWidth > 1 && (!frame || frame.clientHeight > 1);
  return hasRoom && field.checkVisibility({ visibilityProperty: true });
}

/** @param {HTMLElement} field */
const typeSize = (field) =>
  Number.parseFloat(getComputedStyle(field.firstElementChild ?? field).fontSize);
