// What keys, pastes, drops and the formatting buttons do in the story box.

import { h } from "../components/dom.js";
import { PARTS } from "./drafts.js";
import { bold, heading, italic, link, pictures } from "./markdown.js";
import { clipboardOf } from "./paste.js";

/** @import { Part } from "./drafts.js" */
/** @import { Format } from "./markdown.js" */
/** @import { StoryBox } from "./story-box.js" */

/** @type {{ name: string, format: Format, key?: string }[]} */
const FORMATS = [
  { name: "Bold", format: bold, key: "b" },
  { name: "Italic", format: italic, key: "i" },
  { name: "Heading", format: heading },
  { name: "Link", format: link(), key: "k" },
];
const ADDRESS = /^https?:\/\/\S+$/;
/** Pasted into the title of a story that has a body, up to this much is meant for the title. */
const HEADLINE = { lines: 3, characters: 300 };

/** @param {StoryBox} box */
export function formatButtons(box) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.files?.length) box.format(pictures([...target.files]));
    target.value = "";
  };
  const picker = h("input.unseen", { type: "file", multiple: true, accept: "image/*", onchange });
  return h(
    "span.formats",
    { role: "group", "aria-label": "Formatting" },
    FORMATS.map(({ name, format }) =>
      h("button", { type: "button", onclick: () => box.format(format) }, name),
    ),
    h("label", {}, "Picture", picker),
  );
}

/** @param {StoryBox} box */
export function listen(box) {
  for (const part of PARTS) {
    const { input } = box.fields[part];
    input.addEventListener("input", (event) =>
      onInput(box, part, /** @type {InputEvent} */ (event)),
    );
    input.addEventListener("keydown", (event) => onKey(box, part, event));
    input.addEventListener("paste", (event) => {
      if (event.clipboardData && takePaste(box, part, event.clipboardData)) event.preventDefault();
    });
    input.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      box.step(event.inputType === "historyUndo" ? "undo" : "redo");
    });
  }
  // Apply and Use this title leave the keyboard outside the box, and are undone from there.
  addEventListener("keydown", (event) => {
    const way = historyKey(event);
    const isElsewhere = event.target instanceof Element && event.target.matches("input, textarea");
    if (!way || event.defaultPrevented || isElsewhere || !box.isInUse) return;
    event.preventDefault();
    box.step(way);
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => onDrag(box, event), true);
  }
}

/**
 * @param {StoryBox} box
 * @param {Part} part
 * @param {InputEvent} event
 */
function onInput({ editor, fields }, part, { inputType = "" }) {
  const { value } = fields[part].input;
  const text = part === "body" ? value : value.replace(/\s*\n\s*/g, " ");
  const run = /^(insert(Composition)?Text|deleteContent)/.test(inputType) ? part + inputType : "";
  editor.change({ [part]: text, ...(part === "title" && { guessed: false }) }, run);
}

/**
 * @param {StoryBox} box
 * @param {Part} part
 * @param {KeyboardEvent} event
 */
function onKey(box, part, event) {
  if (event.isComposing || event.altKey) return;
  const key = event.key.toLowerCase();
  const way = historyKey(event);
  const format =
    part === "body" && !event.shiftKey && FORMATS.find((each) => each.key === key)?.format;
  if (key === "enter" && part !== "body")
    box.fields[part === "title" ? "subtitle" : "body"].input.focus();
  else if (way) box.step(way);
  else if (isCommand(event) && format) box.format(format);
  else return;
  event.preventDefault();
}

/**
 * On a Mac, Control with these letters moves the caret.
 * @param {KeyboardEvent} event
 */
const isCommand = (event) =>
  !event.altKey && (navigator.userAgent.includes("Mac") ? event.metaKey : event.ctrlKey);

/** @param {KeyboardEvent} event */
function historyKey(event) {
  const key = isCommand(event) && event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : null;
}

/**
 * @param {StoryBox} box
 * @param {Part} part
 * @param {DataTransfer} data
 * @returns {boolean} False for plain text among other text, which the browser pastes as it is.
 */
function takePaste(box, part, data) {
  const clipboard = clipboardOf(data);
  const text = clipboard.text.trim();
  const images = [...data.files].filter(isPicture);
  const { body } = box.editor.draft;
  const field = box.fields.body;
  const [start, end] = field.selection;
  const lines = text.split(/\n+/).length;
  const selected = body.slice(start, end).trim();

  // Word offers a picture of the text beside the text itself.
  if (!text && images.length > 0) box.format(pictures(images));
  else if (!text && !clipboard.html) return false;
  else if (part !== "body") {
    const isShort = lines <= HEADLINE.lines || text.length <= HEADLINE.characters;
    if (lines === 1 || (isShort && body.trim())) return false;
    const { value, selectionStart, selectionEnd } = box.fields[part].input;
    if (value && !body.trim() && selectionEnd - selectionStart === value.length)
      box.editor.change({ [part]: "" });
    box.paste(clipboard);
  } else if (selected === body.trim() && lines > 1) box.paste(clipboard);
  else if (ADDRESS.test(text) && selected && !selected.includes("://")) box.format(link(text));
  else if (selected === body.trim() || (clipboard.html && !ADDRESS.test(text))) {
    box.paster.fragment(clipboard, [start, end]);
    field.select(start + clipboard.text.length);
  } else return false;
  return true;
}

/**
 * Pictures dropped anywhere on the page join the story. Other files are the page's to open.
 * @param {StoryBox} box
 * @param {DragEvent} event
 */
function onDrag(box, event) {
  const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  if (files.length === 0 || !files.every(isPicture) || !box.root.checkVisibility()) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "drop") box.format(pictures(files.flatMap((item) => item.getAsFile() ?? [])));
}

/** @param {{ type: string }} file */
const isPicture = ({ type }) => type.startsWith("image/");
