import { blockStyle } from "../reading/medium.js";

/**
 * Calls back when the story changes, appears or is replaced. The rest of the page, and the classes
 * that follow the caret, change all the time and are ignored.
 * @param {() => Element | undefined} currentRoot
 * @param {() => void} onChange
 */
export function watchStory(currentRoot, onChange) {
  const observer = new MutationObserver((records) => {
    const root = currentRoot();
    if (!root?.isConnected || records.some((record) => changesStory(record, root))) onChange();
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "contenteditable"],
    attributeOldValue: true,
  });
  return observer;
}

/**
 * @param {MutationRecord} record
 * @param {Element} root
 */
function changesStory({ target, attributeName, oldValue }, root) {
  if (!root.contains(target)) return false;
  if (attributeName !== "class" || !(target instanceof Element)) return true;
  return blockStyle(oldValue) !== blockStyle(target.getAttribute("class"));
}
