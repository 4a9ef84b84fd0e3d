// Above the score: where its text comes from, or why the sidebar offers its own box instead.

import { originOf, siteName } from "../assistant/sites.js";
import { button, note, textButton } from "../components/controls.js";
import { h } from "../components/dom.js";
import { notify } from "../components/notice.js";
import { MEDIUM } from "./active-tab.js";

/** @import { Sites } from "../assistant/sites.js" */
/** @import { ActiveTab } from "./active-tab.js" */
/** @import { Selection } from "./selection.js" */

const OTHER_WAYS =
  "Open a draft or a story on medium.com, or paste one here. On any site, you can also select some text, right-click it and choose Score with Viral or Nah.";

/**
 * @param {Selection} selection
 * @param {ActiveTab} tab
 * @param {() => void} edit Put the selection in the story box.
 */
export function selectionNote(selection, tab, edit) {
  const hasStory = "draft" in (tab.frame?.port.reading ?? {});
  return [
    note(
      "Scoring the text that you selected.",
      selection.isFlattened &&
        " The browser handed it over without its paragraphs, and perhaps not whole. Paste it for a true score.",
    ),
    h(
      "p.actions",
      {},
      textButton(hasStory ? "Back to the page’s story" : "Close", () => selection.leave()),
      !hasStory && textButton("Edit it here", edit),
    ),
  ];
}

/**
 * @param {ActiveTab} tab
 * @param {Sites} sites
 */
export function tabNote(tab, sites) {
  const reading = tab.frame?.port.reading;
  const site = originOf(tab.url);
  if (tab.status === "connecting") return [];
  if (tab.status === "withheld" && (!site || siteName(site).endsWith("medium.com"))) {
    const allow = button("Allow medium.com", () => chrome.permissions.request(MEDIUM));
    return [note("The browser is keeping this sidebar from reading Medium."), h("p", {}, allow)];
  }
  if (tab.pointingAt) return pointing(tab);
  if (reading?.kind === "editor") return [takenFields(tab, reading.fields)];
  if (reading && reading.kind !== "nothing") return [];
  if (tab.isFollowed) return noEditor(tab, sites, reading?.framedSites ?? []);
  if (tab.status === "reached") {
    return [
      note("There is no story on this page that the sidebar can read. Open one, or paste it here."),
      site && h("p", {}, followButton(sites, site, textButton)),
    ];
  }
  if (!site) {
    const how =
      "Writing on this site? Press the Viral or Nah button in the toolbar, or right-click in the editor, and choose Follow this editor.";
    return [note(how), note(OTHER_WAYS)];
  }
  return [
    h("p", {}, followButton(sites, site, button)),
    note(
      `It asks to read ${siteName(site)}, scores your draft there as you type, and changes nothing.`,
    ),
    note(OTHER_WAYS),
  ];
}

/**
 * @param {Sites} sites
 * @param {string} origin
 * @param {typeof button} control
 */
function followButton(sites, origin, control, label = "Follow this editor") {
  const ask = async () => (await sites.ask(origin)) || notify("Not allowed, so nothing was read.");
  return control(label, ask);
}

/**
 * @param {ActiveTab} tab
 * @param {{ body: string, title: string | null }} names
 */
function takenFields(tab, names) {
  /**
   * @param {"title" | "body"} part
   * @param {string} label
   */
  const line = (part, label) =>
    h(
      "li",
      {},
      h("span.note", {}, `${label}: `, names[part] ? h("q", {}, names[part]) : "no field"),
      textButton("Change", () => tab.pointAt(part), {
        "aria-label": `Change the ${label.toLowerCase()} field`,
      }),
    );
  return h(
    "section.taken",
    { "aria-label": "Fields taken" },
    h("p.eyebrow", {}, `Following ${siteName(tab.frame?.origin ?? tab.url)}`),
    h("ul.lines", {}, line("title", "Title"), line("body", "Story")),
  );
}

/** @param {ActiveTab} tab */
function pointing(tab) {
  const isTitle = tab.pointingAt === "title";
  return [
    h(
      "p.banner",
      { role: "status" },
      `Click in the field that holds your ${isTitle ? "title" : "story"}.`,
    ),
    h(
      "p.actions",
      {},
      textButton("Done", () => tab.pointAt(null)),
      isTitle && textButton("It has no title field", () => tab.dropTitle()),
    ),
  ];
}

/**
 * @param {ActiveTab} tab
 * @param {Sites} sites
 * @param {string[]} framedSites
 */
const noEditor = (tab, sites, framedSites) => [
  note("No editor was found on this page. Open a draft, or paste one here."),
  h(
    "p.actions",
    {},
    textButton("Point at the editor", () => tab.pointAt("body")),
    framedSites
      .filter((origin) => !sites.pointedOn(origin))
      .map((origin) =>
        followButton(sites, origin, textButton, `Look in the frame from ${siteName(origin)}`),
      ),
  ),
];
