// Opens the assistant. The browser stops this worker whenever it likes, so it keeps no state and
// plays no part in scoring.

import { accessTo, originOf } from "./assistant/sites.js";
import { sendErrand } from "./panel/errand.js";

const SIDE_PANEL_PATIENCE_MS = 4000;
const LOOK_EVERY_MS = 20;

chrome.runtime.onInstalled.addListener(async () => {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "score-selection",
    title: "Score with Viral or Nah",
    contexts: ["selection"],
  });
  chrome.contextMenus.create({
    id: "follow-editor",
    title: "Follow this editor",
    contexts: ["editable"],
  });
});

chrome.action.onClicked.addListener(({ windowId }) => {
  openAssistant(windowId);
  // The browser will now tell this tab's address to a panel that was open already, if there is one.
  chrome.runtime.sendMessage("pressed").catch(() => {});
});

chrome.contextMenus.onClicked.addListener(async (click, tab) => {
  // Our own sidebar has these menus too, and is no tab.
  if (tab?.id === undefined || tab.id < 0) return;
  const { menuItemId, frameId = 0, frameUrl, selectionText: text = "" } = click;
  const { id: tabId, windowId, url = click.pageUrl ?? "" } = tab;
  openAssistant(windowId);
  if (menuItemId === "score-selection") {
    return sendErrand(windowId, { type: "selection", tabId, frameId, url, text });
  }
  const origins = [...new Set([url, frameUrl].flatMap((address) => originOf(address) ?? []))];
  if (origins.length > 0 && (await chrome.permissions.request(accessTo(origins)))) {
    sendErrand(windowId, { type: "follow", origins });
  }
});

/**
 * Nothing may be awaited before a sidebar is opened, or the click no longer counts as a gesture.
 * @param {number} windowId
 */
async function openAssistant(windowId) {
  if (chrome.sidebarAction) return chrome.sidebarAction.open();
  if (!(await openSidePanel(windowId))) await openWindow(windowId);
}

/**
 * Some browsers lack the side panel, and some have its API but show nothing.
 * @param {number} windowId
 */
async function openSidePanel(windowId) {
  try {
    await chrome.sidePanel.open({ windowId });
  } catch {
    return false;
  }
  for (let waited = 0; waited < SIDE_PANEL_PATIENCE_MS; waited += LOOK_EVERY_MS) {
    const panels = await chrome.runtime.getContexts({ contextTypes: ["SIDE_PANEL"] });
    if (panels.length > 0) return true;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  return false;
}

/** @param {number} windowId The window whose tabs the assistant follows. */
async function openWindow(windowId) {
  const url = chrome.runtime.getURL(`panel/panel.html?window=${windowId}`);
  const [open] = await chrome.runtime.getContexts({ documentUrls: [url] });
  if (open) await chrome.windows.update(open.windowId, { focused: true });
  else await chrome.windows.create({ url, type: "popup", width: 380, height: 760 });
}
