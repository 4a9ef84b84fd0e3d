import { hasPassage } from "../assistant/notes.js";
import { findingKey, isDismissed } from "../assistant/report.js";
import { hintName } from "../assistant/wording.js";
import { byKeyboard } from "../reading/highlight.js";
import { copyButton, crossButton, note, textButton } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";

/** @import { Hint } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Session } from "../assistant/session.js" */

/** The server takes no more. */
const MOST_OWN_WORDS = 5000;

/**
 * @param {Assistant} assistant
 * @param {Hint[]} hints
 */
export function hintCards(assistant, hints) {
  const { notes } = assistant;
  const { current } = notes;
  const cards = hints.map((hint) => {
    const dismiss = () => notes.settle(hint, () => setAside(assistant, hint));
    return h(
      hint.blocking ? "li.card.hint.objection" : "li.card.hint",
      {
        "data-key": findingKey(hint),
        "data-group": hint.group,
        "aria-current": hint === current && "true",
      },
      advice(assistant, hint),
      remedy(assistant, hint),
      hint.blocking ? stopControls(hint, dismiss) : noteControls(assistant, hint, dismiss),
      hint.id === "misspelling" && hint.quote && ownWordButton(assistant, hint, hint.quote),
    );
  });
  return h("ol.cards", {}, cards);
}

/**
 * @param {Assistant} assistant
 * @param {Hint} hint
 */
const setAside = ({ session }, hint) =>
  session?.choose({ dismissed: [...(session.choices.dismissed ?? []), findingKey(hint)] });

/**
 * @param {Hint} hint
 * @param {() => void} dismiss
 */
function stopControls({ id, evidence }, dismiss) {
  const label = `Overrule “${hintName(id)}” for this draft`;
  return [why(evidence), textButton("Overrule", dismiss, { "aria-label": label, title: label })];
}

/**
 * A question is part of the ready check, so it cannot be switched off for every draft.
 * @param {Assistant} assistant
 * @param {Hint} hint
 * @param {() => void} dismiss
 */
function noteControls({ store }, { id, group, basis, evidence }, dismiss) {
  const switchOff = () => {
    const { hintsOff } = store.settings;
    store.configure({ hintsOff: [...hintsOff, id] });
    notify("Switched off. Settings can restore it.", () => store.configure({ hintsOff }));
  };
  return [
    crossButton(`Dismiss “${hintName(id)}” here`, dismiss),
    group === "ready"
      ? why(evidence, h("span", {}, "Question"))
      : why(
          evidence,
          basis === "measured" ? h("span", {}, "Measured") : undefined,
          textButton("Never show this hint", switchOff),
        ),
  ];
}

/**
 * @param {Assistant} assistant
 * @param {Hint} hint
 */
function advice({ notes, session }, hint) {
  if (!hasPassage(hint)) return h("p.advice", { tabindex: -1 }, wording(hint));
  // In our own box a click takes the caret too. On a phone, that would raise the keyboard.
  const takesCaret = () =>
    Boolean(session?.subject.mend) && matchMedia("not (pointer: coarse)").matches;
  const onclick = () => notes.show(hint, byKeyboard() || takesCaret());
  return h("button.advice", { type: "button", title: "Show in the story", onclick }, wording(hint));
}

/**
 * @param {Assistant} assistant
 * @param {Hint} hint
 */
function remedy(assistant, hint) {
  const { quote, replacement } = hint;
  const action = replacement
    ? (applyButton(assistant, hint, `“${replacement}”`) ??
      copyButton(replacement, { "aria-label": `Copy “${replacement}”` }))
    : applyButton(assistant, hint, `the cut of “${quote}”`);
  const words = h(replacement ? "ins" : "del", { dir: "auto" }, replacement || quote);
  return action && h("p.replacement", {}, words, action);
}

/**
 * Null unless there is something to write, and the story is ours to write in.
 * @param {Assistant} assistant
 * @param {Hint} hint
 * @param {string} what
 */
export function applyButton({ notes, session }, hint, what) {
  const mend = session?.subject.mend;
  if (!mend || hint.replacement === null || !hint.quote) return null;
  const apply = () => notes.settle(hint, () => mend(hint));
  return textButton("Apply", apply, { "aria-label": `Apply ${what}` });
}

/**
 * @param {Assistant} assistant
 * @param {Hint} hint
 * @param {string} word
 */
function ownWordButton({ notes, store }, hint, word) {
  const others = () => store.settings.ownWords.filter((each) => each !== word);
  const add = () => {
    notes.settle(hint, () =>
      store.configure({ ownWords: [...others(), word].slice(-MOST_OWN_WORDS) }),
    );
    notify(`“${word}” is one of your words now. Settings lists them.`, () =>
      store.configure({ ownWords: others() }),
    );
  };
  return textButton("Add to my words", add);
}

/**
 * The words at fault are marked where the message names them, and their passage is quoted under it.
 * @param {Hint} hint
 */
function wording({ message, quote, context }) {
  const [before, ...after] = message.split(`“${quote}”`);
  const named = after.length > 0 && ["“", h("mark", {}, quote), "”", after.join(`“${quote}”`)];
  const passage = context ?? (!named && quote);
  return [h("span.message", {}, before, named), passage && h("q", { dir: "auto" }, passage)];
}

/**
 * Evidence, on demand.
 * @param {string} evidence
 * @param {Element} [aside] Shown even while it is closed.
 * @param {Element} [action]
 */
export const why = (evidence, aside, action) =>
  h(
    "details.evidence",
    {},
    h("summary", {}, h("span.why", {}, "Why?"), aside),
    note(evidence),
    action,
  );

/**
 * Brings back what was dismissed or overruled among these hints, and nothing else.
 * @param {Session} session
 * @param {Hint[]} hints
 * @param {string} how
 */
export function restoreButton(session, hints, how) {
  const { dismissed = [] } = session.choices;
  const closed = hints.filter((hint) => isDismissed(hint, dismissed));
  const others = dismissed.filter((key) => !closed.some((hint) => isDismissed(hint, [key])));
  const restore = () => session.choose({ dismissed: others });
  return closed.length > 0 && textButton(`Restore ${closed.length} ${how}`, restore);
}
