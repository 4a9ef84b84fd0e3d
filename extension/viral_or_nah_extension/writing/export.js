// The ways out of the story box: to Medium by the clipboard, and to a file.

import { request } from "../assistant/server.js";
import { counted } from "../assistant/wording.js";
import { download } from "../components/controls.js";
import { notify } from "../components/notice.js";

/** @import { RichText } from "../api.js" */
/** @import { Story } from "./drafts.js" */

const NAME_CHARACTERS = 60;
const COMMENTS_NAMED = 3;
/** Chrome drops downloads that start more than ten to a second. */
const DOWNLOAD_EVERY_MS = 150;

/**
 * Front matter holds the title and subtitle, so that the file opens as the same story.
 * @param {Story} story
 */
export function downloadStory({ title, subtitle, body }) {
  const fields = Object.entries({ title, subtitle })
    .filter(([, text]) => text.trim())
    .map(([name, text]) => `${name}: ${JSON.stringify(text.trim())}\n`);
  const markdown = `${fields.length > 0 ? `---\n${fields.join("")}---\n\n` : ""}${body.trimEnd()}\n`;
  const words = title
    .slice(0, NAME_CHARACTERS)
    .toLowerCase()
    .match(/[\p{L}\p{N}'’]+/gu);
  const name = words?.join("-").replace(/['’]/g, "") || "untitled";
  download(new Blob([markdown], { type: "text/markdown" }), `${name}.md`);
}

/** @param {Story[]} stories */
export async function downloadAll(stories) {
  for (const story of stories) {
    downloadStory(story);
    await new Promise((resolve) => setTimeout(resolve, DOWNLOAD_EVERY_MS));
  }
}

/**
 * Put the story on the clipboard as rich text for Medium, and as Markdown for anywhere else.
 * @param {string} origin
 * @param {Story} story
 */
export async function copyStory(origin, { title, subtitle, body }) {
  const parts = [title && `# ${title}`, subtitle && `## ${subtitle}`, body];
  const markdown = parts.filter(Boolean).join("\n\n");
  /** @type {Promise<RichText>} */
  const rendered = request(
    origin,
    "/v1/render",
    { title, subtitle, body },
    new AbortController().signal,
  );
  const flavours = {
    "text/html": rendered.then(({ html }) => new Blob([html], { type: "text/html" })),
    "text/plain": new Blob([markdown], { type: "text/plain" }),
  };
  try {
    // Safari lets us write only during the click, so the clipboard is the one to await the server.
    await navigator.clipboard.write([new ClipboardItem(flavours)]);
    notify(copiedMessage(await rendered));
  } catch {
    await navigator.clipboard.writeText(markdown).then(
      () => notify("Copied as Markdown. Rich text needs the server."),
      () => notify("The browser did not allow copying. Select the text and copy it."),
    );
  }
}

/** @param {RichText} copied */
function copiedMessage({ missing_images, tables, left_out }) {
  const pictures = `, and add ${counted(missing_images, "picture")} where it says [Image]`;
  const quoted = left_out
    .slice(0, COMMENTS_NAMED)
    .map((text) => `“${text.slice(0, NAME_CHARACTERS)}”`);
  const more = left_out.length - quoted.length;
  return [
    `Copied. Paste it into Medium${missing_images ? pictures : ""}.`,
    tables > 0 && "Medium has no tables, so each row is a paragraph.",
    quoted.length > 0 &&
      `Left out, as comments: ${quoted.join(", ")}${more ? ` and ${more} more` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
