// A paste lands at once as plain text, so that nothing hangs on the server. The server then reads
// it as it reads a file, and its Markdown takes the text's place. A title or subtitle moves
// to its field only where that displaces nothing of the writer's own; else it stays in the body.

import { LiveAnswer } from "../assistant/live-answer.js";
import { request } from "../assistant/server.js";
import { notify } from "../components/notice.js";
import { resembles } from "../reading/resemblance.js";
import { isBlank, isOwn, newDraft, PARAGRAPH_CHARACTERS, sameText } from "./drafts.js";
import { asParagraphs, spliced } from "./markdown.js";

/** @import { PastedStory } from "../api.js" */
/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { KeptDraft, Story } from "./drafts.js" */
/** @import { Editor } from "./editor.js" */

/** @typedef {{ text: string, html?: string }} Clipboard */

/** Google Docs sends each picture's bytes, which would soon pass the limit on a request. */
const PICTURE_BYTES = /;base64,[\w+/=]*/g;

/**
 * @param {DataTransfer} data
 * @returns {Clipboard}
 */
export const clipboardOf = (data) => ({
  text: data.getData("text/plain").replace(/\r\n?/g, "\n"),
  html: data.getData("text/html").replace(PICTURE_BYTES, ";base64,") || undefined,
});

export class Paster {
  /** A whole story is with the server, and its plain text is not what should be scored. */
  waiting = false;
  #assistant;
  #editor;
  #onRead;

  /**
   * @param {Assistant} assistant
   * @param {Editor} editor
   * @param {() => void} onRead
   */
  constructor(assistant, editor, onRead) {
    this.#assistant = assistant;
    this.#editor = editor;
    this.#onRead = onRead;
  }

  /**
   * A story in place of the body. Unless it is a revision, it starts a draft of its own.
   * @param {Clipboard} clipboard
   * @param {boolean} [apart] It starts one however like the story in the box it is.
   * @returns The story that it displaced, if any.
   */
  whole(clipboard, apart = false) {
    const editor = this.#editor;
    const { outgoing } = editor;
    const outranksGuess = !apart && editor.wasRetitled && isOwn(outgoing, "title");
    const landing = { body: clipboard.text, complete: false };
    this.waiting = true;
    if (apart || isAnotherStory(outgoing, clipboard.text)) {
      // A body that was deleted to make room goes back where it belongs.
      if (outgoing !== editor.draft) editor.change({ body: outgoing.body });
      editor.open(newDraft(landing));
    } else editor.revise(landing);
    /** @param {AbortSignal} signal */
    const read = async (signal) => {
      const story = await this.#reader(clipboard)(signal);
      const { draft } = editor;
      const isTaken = takesTitle(draft, story) && !(story.title_guessed && outranksGuess);
      const hasPlace = isTaken || isKnownTitle(draft, story.title);
      return !story.title || hasPlace ? story : this.#reader(clipboard, true)(signal);
    };
    this.#exchange(0, clipboard.text, read, (story) => {
      const isBodyAlone = !apart && !story.title && !editor.draft.title;
      const head = isBodyAlone && editor.draft.id !== outgoing.id && ownHead(outgoing);
      return { ...head, ...placed({ ...editor.draft, ...head }, story) };
    });
    const isGone = outgoing.id !== editor.draft.id || outgoing.body.trim();
    return isGone && !isBlank(outgoing) && !sameText(outgoing, editor.draft) ? outgoing : null;
  }

  /**
   * Text with no title, in place of what is selected in the body.
   * @param {Clipboard} clipboard
   * @param {[start: number, end: number]} selection
   */
  fragment(clipboard, [start, end]) {
    const body = spliced(this.#editor.draft.body, start, end, clipboard.text);
    const isAll = body.trim() === clipboard.text.trim();
    this.#editor.change({ body, ...(isAll && { complete: false }) });
    this.#exchange(start, clipboard.text, this.#reader(clipboard, true), ({ body, complete }) => ({
      body,
      ...(isAll && { complete }),
    }));
  }

  /**
   * @param {Clipboard} clipboard
   * @param {boolean} [fragment]
   * @returns {(signal: AbortSignal) => Promise<PastedStory>}
   */
  #reader(clipboard, fragment = false) {
    return (signal) =>
      request(this.#assistant.origin, "/v1/read", { ...clipboard, fragment }, signal);
  }

  /**
   * Put the server's reading in place of the text that landed, while that stands as it did. With
   * the server down, it is asked again until it answers.
   * @param {number} start
   * @param {string} text
   * @param {(signal: AbortSignal) => Promise<PastedStory>} read
   * @param {(read: PastedStory) => Partial<Story> & { body: string }} place Its body is for the text's place.
   */
  #exchange(start, text, read, place) {
    const editor = this.#editor;
    const { id } = editor.draft;
    let told = false;
    /** @type {LiveAnswer<PastedStory>} */
    const reading = new LiveAnswer(() => {
      if (reading.pending) return;
      const { answer, trouble } = reading;
      const { body } = editor.draft;
      this.waiting = false;
      if (editor.draft.id !== id || !body.startsWith(text, start)) reading.reset();
      else if (answer) {
        const change = place(answer);
        editor.amend({ ...change, body: withMarkdown(body, start, text, change.body) });
      } else if (trouble?.kind === "refused") notify(`Pasted as plain text. ${trouble.message}`);
      else if (!told) notify("Pasted as plain text, until the server answers.");
      told = true;
      this.#onRead();
    });
    reading.ask(text, read);
  }
}

/**
 * A few words under a title of the writer's own only held the place for the body.
 * @param {Story} story
 * @param {string} text
 */
function isAnotherStory(story, text) {
  const body = story.body.trim();
  const isHeaded = isOwn(story, "title") || isOwn(story, "subtitle");
  if (isHeaded && body.length < PARAGRAPH_CHARACTERS) return false;
  return body ? !resembles(body, text) : isBlank(story);
}

/**
 * What the writer typed or picked may well be meant for the body that they paste next.
 * @param {Story} story
 */
const ownHead = (story) => ({
  ...(isOwn(story, "title") && { title: story.title }),
  ...(isOwn(story, "subtitle") && { subtitle: story.subtitle }),
});

/**
 * A guess replaces only another guess.
 * @param {Story} draft
 * @param {PastedStory} story
 */
const takesTitle = (draft, story) =>
  !draft.title.trim() || (!isOwn(draft, "title") && (draft.guessed || !story.title_guessed));

/**
 * The draft has this title, or had it until the writer chose another.
 * @param {KeptDraft} draft
 * @param {string} title
 */
const isKnownTitle = (draft, title) =>
  [draft.title, draft.pasted?.title, draft.choices.firstTitle].some((each) => same(each, title));

/**
 * @param {string | undefined} one
 * @param {string} other
 */
const same = (one, other) => one?.trim().toLowerCase() === other.toLowerCase();

/**
 * What a pasted story changes in the draft.
 * @param {KeptDraft} draft
 * @param {PastedStory} story
 */
function placed(draft, story) {
  const { title, subtitle, body, complete } = story;
  const was = { title: "", subtitle: "", ...draft.pasted };
  const head = title && takesTitle(draft, story) ? { title } : {};
  const deck = subtitle && !isOwn(draft, "subtitle") ? { subtitle } : {};
  const isKnown = [draft.subtitle, was.subtitle].some((each) => same(each, subtitle));
  return {
    ...head,
    ...deck,
    ...(head.title && { guessed: story.title_guessed }),
    pasted: { ...was, ...head, ...deck },
    body: subtitle && !deck.subtitle && !isKnown ? `${subtitle}\n\n${body}` : body,
    complete,
  };
}

/**
 * A few words join the sentence that they land in. Anything more stands apart.
 * @param {string} body
 * @param {number} start
 * @param {string} text
 * @param {string} markdown
 */
function withMarkdown(body, start, text, markdown) {
  const end = start + text.length;
  if (start === 0 && end === body.length) return markdown;
  if (!text.trim() || markdown.trim().includes("\n"))
    return asParagraphs(body, start, end, markdown.trim()).body;
  return spliced(
    body,
    start,
    end,
    text.replace(text.trim(), () => markdown.trim()),
  );
}
