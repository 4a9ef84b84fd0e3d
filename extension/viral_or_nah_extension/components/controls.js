// The small parts that every view is built from.

import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes) =>
  h("button.button", { type: "button", onclick, ...attributes }, label);

/** @type {typeof button} */
export const textButton = (label, onclick, attributes) =>
  h("button.text-button", { type: "button", onclick, ...attributes }, label);

/** @type {typeof button} */
export const crossButton = (label, onclick) =>
  h("button.cross", { type: "button", onclick, title: label, "aria-label": label });

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export const toggle = (label, on, set) =>
  h(
    "button.switch",
    { type: "button", role: "switch", "aria-checked": String(on), onclick: () => set(!on) },
    label,
  );

/**
 * @template Option
 * @param {string} label
 * @param {Option} chosen
 * @param {Option[]} options
 * @param {(option: Option) => string} name
 * @param {(option: Option) => void} choose
 */
export function select(label, chosen, options, name, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => choose(options[target.selectedIndex]);
  const items = options.map((option) => h("option", { selected: option === chosen }, name(option)));
  return h("label.choice", {}, h("span", {}, label), h("select", { onchange }, items));
}

/**
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export const copyButton = (text, attributes) => textButton("Copy", () => copy(text), attributes);

/** @param {string} text */
export const copy = (text) =>
  navigator.clipboard.writeText(text).then(
    () => notify("Copied."),
    () => notify("The browser did not allow copying. Select the text and copy it."),
  );

/**
 * @param {Blob} content
 * @param {string} fileName
 */
export function download(content, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {string} summary
 * @param {...(Child | Child[])} content
 */
export const disclosure = (summary, ...content) =>
  h(
    "details.disclosure",
    { "data-key": summary },
    h("summary", {}, summary),
    h("div.stack", {}, ...content),
  );

/** @param {...Child} text */
export const note = (...text) => h("p.note", {}, ...text);

/**
 * @param {string} heading
 * @param {...(Child | Child[])} content
 */
export const emptyState = (heading, ...content) =>
  h("section.empty.stack", {}, h("h2.headline", {}, heading), ...content);

/**
 * One field and its button.
 * @param {{ id: string, label: string, action: string } & Attributes} options
 * @param {(text: string, field: HTMLInputElement) => string | undefined | Promise<string | undefined>} submit
 *   Returns what is wrong with the text, if anything.
 */
export function fieldForm({ label, action, ...attributes }, submit) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    field.setCustomValidity((await submit(field.value.trim(), field)) ?? "");
    field.reportValidity();
    // Or the browser would repeat the complaint at every key of the correction.
    field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
  };
  return h(
    "form.field",
    { onsubmit, novalidate: true },
    h("label", { for: attributes.id }, label),
    h("input", { type: "text", autocomplete: "off", ...attributes }),
    h("button.button", {}, action),
  );
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(files: File[]) => void} onFiles
 * @param {Attributes} [attributes]
 */
export function filePicker(label, accept, onFiles, attributes) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.files?.length) onFiles([...target.files]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  };
  const input = h("input.unseen", {
    type: "file",
    multiple: true,
    accept,
    onchange,
    ...attributes,
  });
  return h("label.button", {}, label, input);
}
