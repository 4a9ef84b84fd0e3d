// What a page calls its fields, which is the best clue to what they are for.

import { isTextField } from "./passage.js";

export const OTHER_USE =
  /\b(search|comments?|repl(y|ies)|responses?|respond|pass(word|phrase)|captcha)\b/;
/** An editor may be called by these too, but then it has a title over it. */
export const LIKELY_OTHER_USE =
  /\b(find|filter|messages?|chat|e ?mail|thoughts|feedback|prompt|bio)\b/;
const SENDS = /^(add |post |submit )?(a )?(comment|reply|respond|response|send|search)\b/;
export const TITLE = /\b((un)?title?d?|titel|titre|t[ií]tulo|titolo|headline)\b/;
export const SUBTITLE = /\b(sub ?(title|head(ing|line)?)|standfirst|dek)\b/;
export const ABOUT_THE_STORY = /\b(seo|meta|social|slug|tags?|excerpt|caption|alt|link|url)\b/;

/** A box's buttons and section stand within this many elements of it. */
const SURROUNDINGS = 4;

/**
 * A box for comments may have no name, and then its section or its button tells.
 * @param {HTMLElement} field
 */
export function isForComments(field) {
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
export const textIn = (field) =>
  (isTextField(field) ? field.value : (field.textContent ?? "")).trim();

/**
 * What the page calls a field for its readers.
 * @param {HTMLElement} field
 */
function labelsOf(field) {
  const labelId = field.getAttribute("aria-labelledby") ?? "";
  const label =
    (isTextField(field) && field.labels?.[0]) || field.ownerDocument.getElementById(labelId);
  const labelParts = [...(label?.childNodes ?? [])].filter((part) => !part.contains(field));
  const attributes = ["aria-label", "placeholder", "aria-placeholder", "data-placeholder"];
  return [
    labelParts.map((part) => part.textContent).join(""),
    ...attributes.map((name) => field.getAttribute(name)),
  ].flatMap((name) => name?.trim() || []);
}

/** @param {HTMLElement} field */
export function wordsOf(field) {
  // Tiptap puts its placeholder on the first block, and only while that is empty.
  const prompt = field.querySelector(":scope > p:only-child")?.getAttribute("data-placeholder");
  const inCode = ["name", "id", "data-testid"].map((name) => field.getAttribute(name));
  return toWords([
    ...labelsOf(field),
    ...inCode,
    prompt,
    field.role === "searchbox" ? "search" : "",
  ]);
}

/**
 * @param {HTMLElement} field
 * @param {...RegExp} names
 */
export const isCalled = (field, ...names) => names.some((name) => name.test(wordsOf(field)));

/** @param {(string | null | undefined)[]} names Such as "postTitle" and "post_title". */
const toWords = (names) =>
  names
    .join(" ")
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
    .toLowerCase()
    .trim();

/**
 * What the writer will know a field by: its label, or else its first words.
 * @param {HTMLElement} field
 */
export const nameOf = (field) =>
  (labelsOf(field)[0] ?? textIn(field)).slice(0, 60) || "Empty field";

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
