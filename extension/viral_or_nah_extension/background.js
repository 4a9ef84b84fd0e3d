// Opens the assistant. The browser stops this worker whenever it likes, so it keeps no state and
// plays no part in scoring.

const SIDE_PANEL_PATIENCE_MS = 4000;
const LOOK_EVERY_MS = 20;

chrome.runtime.onInstalled.addListener(async () => {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "score-selection",
    title: "Score with Viral or Nah",
    contexts: ["selection"],
  });
});

chrome.action.onClicked.addListener((tab) => openAssistant(tab.windowId));

chrome.contextMenus.onClicked.addListener(({ selectionText }, tab) => {
  if (!tab || !selectionText) return;
  openAssistant(tab.windowId);
  // Session storage lives in memory. The panel takes the text out as soon as it is open.
  chrome.storage.session.set({ [`selection-${tab.windowId}`]: selectionText });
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
