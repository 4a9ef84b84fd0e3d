// The stories that Medium's stats page shows. They are handed over as HTML, for the server to read
// as it reads that page when it is saved.

const STORY_LINK = 'a[href*="/me/stats/post/"]';

export const isStatsPage = () =>
  /(^|\.)medium\.com$/.test(location.hostname) && /^\/me\/stats\/?$/.test(location.pathname);

/** The wide page is a table. The narrow one has no headings, and a box for each story. */
export function readStatsPage() {
  const links = [...document.querySelectorAll(STORY_LINK)];
  const firsts = links.filter((link, at) => at === 0 || idOf(link) !== idOf(links[at - 1]));
  /** @type {[id: string, html: string][]} */
  const stories = firsts.map((link, at) => {
    const neighbours = [firsts[at - 1], firsts[at + 1]];
    return [idOf(link), htmlOf(link.closest("tr") ?? boxOf(link, neighbours))];
  });
  const head = links[0]?.closest("table")?.querySelector("thead");
  return { headings: head ? htmlOf(head) : "", stories };
}

/** @param {Element} link */
const idOf = (link) => link.getAttribute("href")?.match(/\/post\/(\w*)/)?.[1] ?? "";

/**
 * The largest element around a story's link that holds no other story.
 * @param {Element} link
 * @param {(Element | undefined)[]} neighbours
 */
function boxOf(link, neighbours) {
  let box = link;
  for (let up = box.parentElement; up && up !== document.body; up = up.parentElement) {
    if (neighbours.some((other) => other && up.contains(other))) break;
    box = up;
  }
  return box;
}

/** Pictures in a document with no window are never fetched. */
const inert = document.implementation.createHTMLDocument();

/** @param {Element} element */
function htmlOf(element) {
  const copy = inert.importNode(element, true);
  for (const drawing of copy.querySelectorAll("svg *")) drawing.remove();
  return copy.matches("tr, thead") ? `<table>${copy.outerHTML}</table>` : copy.outerHTML;
}
