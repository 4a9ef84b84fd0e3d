// Stories that an editor is choosing among: each one's title, link and Report, never its body.

import { isScored } from "./report.js";
import { summary } from "./sheet.js";

/** @import { Hint, Row } from "../api.js" */
/** @import { Assistant, Subject } from "./assistant.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Scored } from "./report.js" */
/** @import { Item } from "./store.js" */

/**
 * The first release kept none of the optional fields, and fewer of a report's.
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} title
 * @property {string | null} url
 * @property {string} added
 * @property {Scored} report
 * @property {string} [source]
 * @property {boolean} [titleGuessed]
 * @property {string | null} [opening]
 * @property {Row["kind"]} [kind]
 * @property {boolean} [inPublication]
 * @property {string[]} [dismissed]
 */

/** @type {Item<Listed[]>} */
const SHORTLIST = { name: "shortlist", version: 1, initial: [] };

export class Shortlist {
  /**
   * The entry whose saved report is on show.
   * @type {string | null}
   */
  openId = null;
  /**
   * Shows a story in full and says so, if its text is still at hand. The page's desk sets this.
   * @type {(id: string) => boolean}
   */
  showInFull = () => false;
  #assistant;

  /** @param {Assistant} assistant */
  constructor(assistant) {
    this.#assistant = assistant;
    assistant.addEventListener("change", () => {
      if (assistant.view !== "shortlist") this.openId = null;
      this.#followChoices();
    });
  }

  get entries() {
    return this.#assistant.store.get(SHORTLIST);
  }

  /** @param {string} id */
  find(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  /** @param {Listed[]} listed Each takes the place of any entry with its id. */
  add(listed) {
    if (listed.length > 0) this.#keep([...this.#without(listed), ...listed]);
  }

  /** @param {Listed[]} listed */
  remove(listed) {
    this.#keep(this.#without(listed));
  }

  /** @param {Listed[]} listed Those that are on the list are renewed, and keep their dates. */
  renew(listed) {
    const fresh = new Map(listed.map((entry) => [entry.id, entry]));
    if (!this.entries.some(({ id }) => fresh.has(id))) return;
    this.#keep(this.entries.map((old) => ({ ...old, ...fresh.get(old.id), added: old.added })));
  }

  /** @param {string} id */
  open(id) {
    if (this.showInFull(id)) return;
    if (id === this.#assistant.session?.subject.id) return this.#assistant.open("score");
    this.openId = id;
    this.#assistant.redraw();
  }

  close() {
    this.openId = null;
    this.#assistant.redraw();
  }

  /**
   * @param {Listed} entry
   * @returns {Row}
   */
  rowOf(entry) {
    const { title, opening, kind, url, added, inPublication, report, dismissed } = entry;
    return {
      title,
      title_guessed: entry.titleGuessed,
      opening,
      kind,
      source: sourceOf(entry),
      in_publication: inPublication,
      link: url,
      added: added.slice(0, 10),
      ...summary(report, dismissed, this.#assistant.settings.hintsOff),
    };
  }

  /** An overruling or a new placement reaches the list by itself. Edits wait to be asked. */
  #followChoices() {
    const { session, score } = this.#assistant;
    const report = score.answer?.report;
    // The desk follows its own files, on show or not.
    if (!session || session.subject.kind === "file") return;
    const old = this.find(session.subject.id);
    if (!old?.dismissed || score.pending || !report || !isScored(report)) return;
    const fresh = toListing(session.subject, session.choices, report);
    const isSame =
      old.inPublication === fresh.inPublication && `${old.dismissed}` === `${fresh.dismissed}`;
    if (!isSame) this.renew([fresh]);
  }

  /** @param {Listed[]} listed */
  #without(listed) {
    return this.entries.filter((entry) => !listed.some(({ id }) => id === entry.id));
  }

  /** @param {Listed[]} entries */
  #keep(entries) {
    this.#assistant.store.set(SHORTLIST, entries);
  }
}

/**
 * @param {Subject} subject
 * @param {Choices} choices
 * @param {Scored} report
 * @returns {Listed}
 */
export function toListing(subject, { inPublication, dismissed = [] }, report) {
  const { id, kind, url, source, opening, published, draft } = subject;
  return {
    id,
    title: draft.title,
    titleGuessed: subject.titleGuessed,
    url,
    source,
    opening,
    dismissed,
    kind: kind === "published" || published ? "story" : "draft",
    inPublication: inPublication ?? draft.in_publication ?? false,
    added: new Date().toISOString(),
    report: { ...report, hints: report.hints.map(kind === "file" ? withoutPassage : withoutWords) },
  };
}

/**
 * @param {Hint} hint
 * @returns {Hint}
 */
const withoutPassage = (hint) => ({ ...hint, quote: null, context: null, replacement: null });

/**
 * A message may repeat words of the body. A file's are kept, so that it exports as on the desk.
 * @param {Hint} hint
 */
function withoutWords(hint) {
  let { message } = hint;
  for (const words of hint.block === null ? [] : [hint.quote, hint.replacement]) {
    if (words) message = message.replaceAll(`“${words}”`, "“…”");
  }
  return withoutPassage({ ...hint, message });
}

/**
 * The first release named a file only in its id, as "file NAME TITLE".
 * @param {Listed} entry
 */
const sourceOf = ({ source, id, title }) =>
  source ?? (id.startsWith("file ") ? id.slice("file ".length, -title.length - 1) : null);
