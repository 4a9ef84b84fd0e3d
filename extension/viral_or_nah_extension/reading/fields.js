// Which of a page's fields hold the story, its title and its subtitle.

import { viewOf } from "./highlight.js";
import { isElement, isTextField } from "./passage.js";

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

const OTHER_USE = /\b(search|comments?|repl(y|ies)|responses?|respond|pass(word|phrase)|captcha)\b/;
/** An editor may be called by these too, but then it has a title over it. */
const LIKELY_OTHER_USE = /\b(find|filter|messages?|chat|e ?mail|thoughts|feedback|prompt|bio)\b/;
const SENDS = /^(add |post |submit )?(a )?(comment|reply|respond|response|send|search)\b/;
const TITLE = /\b((un)?title?d?|titel|titre|t[ií]tulo|titolo|headline)\b/;
const SUBTITLE = /\b(sub ?(title|head(ing|line)?)|standfirst|dek)\b/;
const ABOUT_THE_STORY = /\b(seo|meta|social|slug|tags?|excerpt|caption|alt|link|url)\b/;

/** A title is set this much larger than the story. */
const TITLE_SCALE = 1.2;
const LONGEST_TITLE = 300;
/** About the room that one character takes, in square pixels. */
const CHARACTER_AREA = 200;
/** A box's buttons and section stand within this many elements of it. */
const SURROUNDINGS = 4;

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

/**
 * A box for comments may have no name, and then its section or its button tells.
 * @param {HTMLElement} field
 */
function isForComments(field) {
  if (isCalled(field, LIKELY_OTHER_USE)) return true;
  /** @type {HTMLElement | null} */
  let around = field;
  for (let level = 0; around && !around.matches("body, main") && level <= SURROUNDINGS; level++) {
    const name = toWords([around.id, around.className, around.role, around.ariaLabel]);
    const buttons = [...around.querySelectorAll('button, input[type="submit"]')];
    const labels = buttons.map((each) => toWords([each.textContent, each.getAttribute("value")]));
    if (OTHER_USE.test(name) || /\bchat\b/.test(name) || labels.some((label) => SENDS.test(label)))
      return true;
    around = around.parentElement;
  }
  return false;
}

/** @param {HTMLElement} field */
function isShown(field) {
  const frame = viewOf(field).frameElement;
  const hasRoom = field.offsetWidth > 1 && (!frame || frame.clientHeight > 1);
  return hasRoom && field.checkVisibility({ visibilityProperty: true });
}

/** @param {HTMLElement} field */
const textIn = (field) => (isTextField(field) ? field.value : (field.textContent ?? "")).trim();

/** @param {HTMLElement} field */
const typeSize = (field) =>
  Number.parseFloat(getComputedStyle(field.firstElementChild ?? field).fontSize);

/**
 * What the page calls a field, the writer's words before the programmer's.
 * @param {HTMLElement} field
 */
function namesOf(field) {
  const labelId = field.getAttribute("aria-labelledby") ?? "";
  const label =
    (isTextField(field) && field.labels?.[0]) || field.ownerDocument.getElementById(labelId);
  const labelParts = [...(label?.childNodes ?? [])].filter((part) => !part.contains(field));
  const attributes = ["aria-label", "placeholder", "aria-placeholder", "data-placeholder"];
  return [
    labelParts.map((part) => part.textContent).join(""),
    ...attributes.map((name) => field.getAttribute(name)),
    ...["name", "id", "data-testid"].map((name) => field.getAttribute(name)),
  ].flatMap((name) => name?.trim() || []);
}

/** @param {HTMLElement} field */
function wordsOf(field) {
  // Tiptap puts its placeholder on the first block, and only while that is empty.
  const prompt = field.querySelector(":scope > p:only-child")?.getAttribute("data-placeholder");
  return toWords([...namesOf(field), prompt, field.role === "searchbox" ? "search" : ""]);
}

/**
 * @param {HTMLElement} field
 * @param {...RegExp} names
 */
const isCalled = (field, ...names) => names.some((name) => name.test(wordsOf(field)));

/** @param {(string | null | undefined)[]} names Such as "postTitle" and "post_title". */
const toWords = (names) =>
  names
    .join(" ")
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
    .toLowerCase()
    .trim();

/**
 * What the writer will know a field by: its name, or else its first words.
 * @param {HTMLElement} field
 */
export const nameOf = (field) => (namesOf(field)[0] ?? textIn(field)).slice(0, 60) || "Empty field";

/**
 * A selector that finds a field again on the site's other drafts.
 * @param {Element} field
 * @returns {string}
 */
export function selectorOf(field) {
  const { localName, parentElement: parent, ownerDocument: page } = field;
  for (const name of ["name", "id", "data-testid", "aria-label", "placeholder"]) {
    const value = field.getAttribute(name);
    const selector = `${localName}[${name}="${CSS.escape(value ?? "")}"]`;
    // A name with a number or a colon in it is often made afresh for each visit.
    if (value && !/\d\d|:/.test(value) && page.querySelectorAll(selector).length === 1) {
      return selector;
    }
  }
  if (!parent || field === page.body) return localName;
  const place = [...parent.children].filter((each) => each.localName === localName).indexOf(field);
  return `${selectorOf(parent)} > ${CSS.escape(localName)}:nth-of-type(${place + 1})`;
}
