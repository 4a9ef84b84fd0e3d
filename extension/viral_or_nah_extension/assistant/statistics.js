import { LiveAnswer } from "./live-answer.js";
import { formOf, request } from "./server.js";

/** @import { History, Progress } from "../api.js" */
/** @import { Assistant } from "./assistant.js" */
/** @import { Item } from "./store.js" */

/** @type {Item<{ history: History, added: string } | null>} */
export const KEPT = { name: "statistics", version: 1, initial: null };
/** @type {Item<string>} */
const PASTED = { name: "pasted-statistics", version: 1, initial: "" };

/** Medium's export, zipped or not. Any other file is the statistics themselves. */
const EXPORT = /\.zip$|(^|\/)(\d{4}-\d\d-\d\d|draft)_.*\.html$/i;

/** A writer's statistics. The server's review of them is kept in the browser; no file is. */
export class Statistics {
  /**
   * Files are used at once.
   * @type {LiveAnswer<History>}
   */
  upload = new LiveAnswer(() => this.#assistant.redraw());
  /**
   * What was understood of a paste, which the writer sees before it is used.
   * @type {LiveAnswer<History>}
   */
  preview = new LiveAnswer(() => this.#assistant.redraw());
  /** @type {Progress | null} */
  progress = null;
  /** @type {File[]} */
  exported = [];
  /** @type {File[]} */
  #table = [];
  #assistant;

  /** @param {Assistant} assistant */
  constructor(assistant) {
    this.#assistant = assistant;
  }

  get kept() {
    return this.#assistant.store.get(KEPT);
  }

  get pasted() {
    return this.#assistant.store.get(PASTED);
  }

  /** @param {string} text */
  paste(text) {
    if (text) this.#assistant.store.set(PASTED, text);
    else this.#assistant.store.remove(PASTED);
  }

  /** Have the server read what is in the paste box, if that has changed. */
  refresh() {
    const { pasted, exported } = this;
    if (!pasted.trim()) return this.preview.reset();
    const question = JSON.stringify([this.#assistant.origin, pasted, exported.map(identity)]);
    this.preview.ask(question, (signal) =>
      this.#review([new File([pasted], "Your paste.txt"), ...exported], signal),
    );
  }

  /** @param {History} history */
  usePaste(history) {
    this.upload.reset();
    this.#table = [];
    this.#keep(history);
    this.paste("");
  }

  /**
   * A table and the export are joined, whether they come together or one after the other.
   * @param {File[]} files
   */
  add(files) {
    const newExport = files.filter((file) => EXPORT.test(file.name));
    const newTable = files.filter((file) => !newExport.includes(file));
    const table = newTable.length > 0 ? newTable : this.#earlierTable();
    const exported = newExport.length > 0 ? newExport : this.exported;
    this.upload.reset();
    if (table.length === 0) {
      this.exported = exported;
      return this.#assistant.refresh();
    }
    // The export may be chosen while its table is still on its way.
    const before = { table: this.#table, exported: this.exported };
    this.#table = table;
    this.exported = exported;
    this.upload.ask(files, async (signal) => {
      const history = await this.#review([...table, ...exported], signal).catch((trouble) => {
        if (trouble.kind === "refused" && !signal.aborted) this.#putBack(before);
        throw trouble;
      });
      if (!signal.aborted) this.#keep(history);
      return history;
    });
  }

  /** A taste serves only the model that learned it. The rest of the review stays as it is. */
  learnTasteAgain() {
    this.upload.ask({}, async (signal) => {
      const history = await this.#review(this.#earlierTable(), signal);
      const { kept } = this;
      if (kept && !signal.aborted)
        this.#assistant.store.set(KEPT, {
          ...kept,
          history: { ...kept.history, taste: history.taste },
        });
      return history;
    });
  }

  /** @returns {() => void} Undoes it. */
  forget() {
    const { store } = this.#assistant;
    const { kept } = this;
    const { historyClaps } = store.settings;
    this.upload.reset();
    this.#putBack({ table: [], exported: [] });
    store.remove(KEPT);
    store.configure({ historyClaps: null });
    return () => {
      store.set(KEPT, kept);
      store.configure({ historyClaps });
    };
  }

  /** Once the file itself is gone, the stories of its review serve as the table. */
  #earlierTable() {
    if (this.#table.length > 0 || !this.kept) return this.#table;
    return [new File([JSON.stringify(this.kept.history.stories)], "Your statistics.json")];
  }

  /** @param {{ table: File[], exported: File[] }} files */
  #putBack({ table, exported }) {
    this.#table = table;
    this.exported = exported;
  }

  /**
   * @param {File[]} files
   * @param {AbortSignal} signal
   * @returns {Promise<History>}
   */
  async #review(files, signal) {
    this.progress = null;
    const form = await formOf(files);
    return request(this.#assistant.origin, "/v1/history", form, signal, (progress) => {
      this.progress = progress;
      this.#assistant.redraw();
    });
  }

  /** @param {History} history */
  #keep(history) {
    this.#assistant.store.set(KEPT, { history, added: new Date().toISOString() });
  }
}

/** @param {File} file */
const identity = ({ name, size }) => [name, size];
