// The sidebar: scores a selection, or the story in its window's active tab, or else its own box.

import { Assistant } from "../assistant/assistant.js";
import { Sites } from "../assistant/sites.js";
import { extensionStorage } from "../assistant/storage.js";
import { Store } from "../assistant/store.js";
import { mountAssistant } from "../components/app.js";
import { byId, render } from "../components/dom.js";
import { StoryBox } from "../writing/story-box.js";
import { ActiveTab } from "./active-tab.js";
import { takeErrands } from "./errand.js";
import { Selection } from "./selection.js";
import { selectionNote, tabNote } from "./source-note.js";
import { StatsPage } from "./stats-page.js";
import { TabStory } from "./tab-story.js";

const store = new Store(extensionStorage);
await store.load();

// In a window of its own, the assistant is told which window to follow.
const windowId = Number(
  new URLSearchParams(location.search).get("window") ?? (await chrome.windows.getCurrent()).id,
);
const assistant = new Assistant(store);
const sites = new Sites(store);
const box = new StoryBox(byId("story-box"), assistant, show);
const selection = new Selection(assistant, windowId, show);
const story = new TabStory(assistant, show);
const tab = new ActiveTab(assistant, sites, windowId, () => {
  statsPage.update();
  show();
});
const statsPage = new StatsPage(assistant, tab);

function usesBox() {
  const kind = tab.frame?.port.reading?.kind ?? "nothing";
  return !selection.clipboard && tab.status !== "connecting" && kind === "nothing";
}

function show() {
  if (selection.clipboard) assistant.show(selection.subject);
  else assistant.show(usesBox() ? box.subject : story.subjectIn(tab));
}

function editSelection() {
  if (selection.clipboard) box.load(selection.clipboard);
  selection.leave();
}

assistant.addEventListener("change", () => {
  const isScore = assistant.view === "score";
  byId("paste").hidden = !(isScore && usesBox());
  const source = selection.clipboard
    ? selectionNote(selection, tab, editSelection)
    : tabNote(tab, sites);
  render(byId("source"), isScore && source);
});
mountAssistant(assistant, () => (statsPage.isOpen ? statsPage.draw() : null));

takeErrands(windowId, (errand) => {
  if (errand.type === "selection") selection.take(errand);
  else for (const origin of errand.origins) sites.follow(origin);
});
chrome.runtime.onMessage.addListener(() => {
  if (tab.status !== "reached") tab.attach();
});
