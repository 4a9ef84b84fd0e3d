import { byId, h, render } from "./dom.js";
import { followNotes } from "./note-stepper.js";
import { notify } from "./notice.js";
import { actOncePerPress } from "./one-press.js";
import { scoreView } from "./score-view.js";
import { settingsView } from "./settings-view.js";
import { shortlistView } from "./shortlist-view.js";
import { titlesView } from "./titles/view.js";
import { spokenVerdict } from "./verdict.js";

/** @import { Assistant, View } from "../assistant/assistant.js" */

/** @type {[view: View, label: string][]} */
const TABS = [
  ["score", "Score"],
  ["titles", "Titles"],
  ["shortlist", "Shortlist"],
  ["settings", "Settings"],
];

/**
 * Keep the document's #tabs, #view and #spoken in step with the assistant.
 * @param {Assistant} assistant
 * @param {() => Element | null} welcome What to show while there is nothing to score.
 */
export function mountAssistant(assistant, welcome) {
  const views = {
    score: () => scoreView(assistant, welcome),
    titles: () => titlesView(assistant),
    shortlist: () => shortlistView(assistant),
    settings: () => settingsView(assistant),
  };
  actOncePerPress();
  followNotes(assistant);
  assistant.addEventListener("change", () => {
    const view = byId("view");
    const shown = view.lastElementChild;
    const hadFocus = view.contains(document.activeElement);
    render(byId("tabs"), tabs(assistant));
    render(
      view,
      assistant.store.tooNew && tooNew(),
      h("div.view", { "data-key": assistant.view }, views[assistant.view]()),
    );
    if (shown && !shown.isConnected) showTop(view);
    render(byId("spoken"), spokenVerdict(assistant));
    // The button that was pressed is gone. Keep the keyboard from falling back to the page's top.
    if (hadFocus && !view.contains(document.activeElement)) view.focus({ preventScroll: true });
  });
  assistant.store.addEventListener("error", () =>
    notify("The browser could not save that. It lasts until this window closes."),
  );
}

/**
 * A view opens at its top, however far the last one was scrolled.
 * @param {Element} view
 */
function showTop(view) {
  const isUnderTabs =
    view.getBoundingClientRect().top < byId("tabs").getBoundingClientRect().bottom;
  if (isUnderTabs) view.scrollIntoView();
  view.scrollTop = 0;
}

/** @param {Assistant} assistant */
function tabs(assistant) {
  return TABS.map(([view, label]) => {
    const current = view === assistant.view && "page";
    const onclick = () => assistant.open(view);
    return h("button", { type: "button", "aria-current": current, onclick }, label);
  });
}

const tooNew = () =>
  h(
    "p.banner",
    {},
    "Your settings were saved by a newer Viral or Nah and are left as they are. ",
    "Until you update, changes here are not kept.",
  );
