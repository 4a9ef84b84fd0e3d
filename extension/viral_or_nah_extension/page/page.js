// The check page: a story being written, a desk of submissions, and a writer's statistics.

import { Assistant } from "../assistant/assistant.js";
import { pageStorage } from "../assistant/storage.js";
import { Store } from "../assistant/store.js";
import { mountAssistant } from "../components/app.js";
import { emptyState, filePicker, note } from "../components/controls.js";
import { byId, h, render } from "../components/dom.js";
import { statisticsView } from "../statistics/statistics-view.js";
import { Desk } from "./desk/desk.js";
import { deskView } from "./desk/desk-view.js";
import { droppedFiles } from "./desk/folders.js";
import { revealSelected } from "./desk/ranked-table.js";
import { currentPlace, goTo, placeLinks, showReport } from "./places.js";
import { Writing } from "./writing.js";

const store = new Store(pageStorage);
await store.load();

const assistant = new Assistant(store, location.origin);
const writing = new Writing(assistant, show);
const desk = new Desk(assistant, byId("preview"), show);
assistant.shortlist.showInFull = (id) => {
  if (!desk.select(id)) return false;
  goTo("desk");
  showReport(assistant);
  return true;
};

function show() {
  const place = currentPlace();
  for (const part of document.querySelectorAll("[data-places]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-places~="${place}"]`));
  }
  assistant.show({ writing: writing.subject, desk: desk.subject, statistics: null }[place]);
}

function draw() {
  const place = currentPlace();
  render(byId("places"), placeLinks(desk.stories.length));
  render(
    byId("toolbar"),
    writing.sampleButton(),
    filePicker("Open files…", "", openFiles),
    note("or drop Markdown, Word, HTML, a table or Medium’s export"),
  );
  const pile = byId("pile");
  const hadFocus = pile.contains(document.activeElement);
  render(pile, place === "desk" && deskView(assistant, desk));
  revealSelected(desk);
  // A row was removed or moved. Keep the keyboard from falling back to the page's top.
  if (hadFocus && !pile.contains(document.activeElement)) {
    const row = /** @type {HTMLElement | null} */ (pile.querySelector("[aria-current] button"));
    row?.focus({ preventScroll: true });
  }
  render(byId("statistics-view"), place === "statistics" && statisticsView(assistant));
}

/** @param {File[]} files */
function openFiles(files) {
  goTo("desk");
  desk.intake.add(files);
}

/** @param {File[]} files */
function takeDropped(files) {
  // Beside a story being written, Settings asks for statistics. The desk takes only submissions.
  const isAsked = { writing: assistant.view === "settings", desk: false, statistics: true };
  if (!isAsked[currentPlace()]) return openFiles(files);
  goTo("statistics");
  assistant.statistics.add(files);
}

const welcome = () =>
  emptyState(
    "Will it travel?",
    h(
      "p",
      {},
      "See a story’s chance of reaching Medium’s top tenth by claps, and what might raise it.",
    ),
    note("A title alone is enough to start."),
  );

/** @param {DragEvent} event */
async function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.toggleAttribute("data-dropping", event.type === "dragover");
  const files = event.type === "drop" ? await droppedFiles(event.dataTransfer) : [];
  if (files.length > 0) takeDropped(files);
}
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, onDrag);
}
// The story box keeps a dropped picture to itself, and the drag is over all the same.
addEventListener("drop", () => document.body.removeAttribute("data-dropping"), true);

byId("to-table").addEventListener("click", () => byId("pile").scrollIntoView());

const install = /** @type {HTMLDialogElement} */ (byId("install"));
byId("install-open").addEventListener("click", () => install.showModal());
byId("install-close").addEventListener("click", () => install.close());

mountAssistant(assistant, welcome);
assistant.addEventListener("change", draw);
addEventListener("hashchange", show);
show();
