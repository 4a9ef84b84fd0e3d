// What the reader could not be sure of in a paste, each with the click that settles it.

import { request } from "../assistant/server.js";
import { note, textButton } from "../components/controls.js";
import { notify } from "../components/notice.js";
import { isOwn } from "./drafts.js";

/** @import { PastedStory } from "../api.js" */
/** @import { Editor } from "./editor.js" */

const LONGEST_TITLE_CHARACTERS = 200;

/**
 * @param {Editor} editor
 * @param {string} origin
 */
export function titleDoubt(editor, origin) {
  const { title, subtitle, body, guessed } = editor.draft;
  if (title && guessed) {
    const own = isOwn(editor.draft, "subtitle") ? subtitle : "";
    const whole = [title, !own && subtitle, body].filter(Boolean).join("\n\n");
    const demote = () => editor.change({ title: "", subtitle: own, body: whole, guessed: false });
    return note(
      "The first line was taken for the title. ",
      textButton("It’s not the title", demote),
    );
  }
  const [, line] = body.match(title ? /^(# .*)\n/ : /^(?!!\[|<!--)(\S.*)\n/m) ?? [];
  if (!line || line.length > LONGEST_TITLE_CHARACTERS) return null;
  const promote = async () => {
    const heading = { text: line.startsWith("#") ? line.replace(/^#+/, "#") : `# ${line}` };
    /** @type {PastedStory | void} */
    const read = await request(origin, "/v1/read", heading, new AbortController().signal).catch(
      () => notify("That needs the server. You can type the title yourself."),
    );
    if (!read?.title) return;
    const rest = editor.draft.body.replace(`${line}\n`, "").trimStart();
    editor.change({ title: read.title, body: rest, guessed: false });
  };
  return note(
    title ? "The story opens with a title of its own. " : "This has no title. ",
    textButton("Use the first line", promote),
  );
}

/** @param {Editor} editor */
export function completenessDoubt(editor) {
  const { body, complete } = editor.draft;
  if (complete || !body.trim()) return null;
  return note(
    "Plain text may have lost its pictures, links and headings, so none count as missing. ",
    textButton("Nothing was lost", () => editor.change({ complete: true })),
  );
}
