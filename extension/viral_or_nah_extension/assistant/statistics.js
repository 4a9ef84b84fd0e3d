import { notify } from "../components/notice.js";
import { LiveAnswer } from "./live-answer.js";
import { formOf, request } from "./server.js";

/** @import { ColumnRead, History, Progress } from "../api.js" */
/** @import { Assistant } from "./assistant.js" */
/** @import { Item } from "./store.js" */

/** @typedef {Record<string, ColumnRead["meaning"]>} Corrections By the column's name. */

/** @type {Item<{ history: History, added: string, corrections?: Corrections } | null>} */
export const KEPT = { name: "statistics", version: 1, initial: null };
/** @type {Item<string>} */
const PASTED = { name: "pasted-statistics", version: 1, initial: "" };

/** Medium's export, zipped or not. Any other file is the statistics themselves. */
const EXPORT = /\.zip$|(^|\/)(\d{4}-\d\d-\d\d|draft)_.*\.html$/i;
/** A folder's other files are never opened: the export has the writer's sessions among them. */
const TABLE = /\.(csv|tsv|xlsx|parquet)$/i;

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

  /** The statistics' own file is at hand, so its columns can be read another way. */
  get hasTable() {
    return this.#table.length > 0;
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
    this.preview.ask(question, (signal) => this.#review([pasteFile(pasted), ...exported], signal));
  }

  /** @param {History} history */
  usePaste(history) {
    this.upload.reset();
    this.#table = [pasteFile(this.pasted)];
    this.#keep(history);
    this.paste("");
  }

  /**
   * A table and the export are joined, whether they come together or one after the other.
   * @param {File[]} files
   * @param {Corrections} [corrections]
   */
  add(files, corrections) {
    const newExport = files.filter((file) => EXPORT.test(file.name));
    const isTable = (/** @type {File} */ { name, webkitRelativePath }) =>
      !EXPORT.test(name) && (TABLE.test(name) || !(webkitRelativePath || name).includes("/"));
    const newTable = files.filter(isTable);
    const exported = newExport.length > 0 ? newExport : this.exported;
    if (files.length > 0 && newExport.length + newTable.length === 0) {
      return notify("That folder holds no stories from Medium’s export, and no table.");
    }
    this.upload.reset();
    if (newTable.length === 0 && !this.hasTable && !this.kept) {
      this.exported = exported;
      return this.#assistant.refresh();
    }
    // The export may be chosen while its table is still on its way.
    const before = { table: this.#table, exported: this.exported };
    if (newTable.length > 0) this.#table = newTable;
    this.exported = exported;
    this.upload.ask(files, async (signal) => {
      const history = await this.#reviewAgain(exported, signal, corrections).catch((trouble) => {
        if (trouble.kind === "refused" && !signal.aborted) this.#putBack(before);
        throw trouble;
      });
      if (!signal.aborted) this.#keep(history, corrections);
      return history;
    });
  }

  /**
   * Read a column as something else, in this table and in later ones that have its name.
   * @param {string} name
   * @param {ColumnRead["meaning"]} meaning
   */
  correct(name, meaning) {
    const others = Object.entries(this.kept?.corrections ?? {});
    const standing = others.filter(([, each]) => each === null || each !== meaning);
    this.add([], { ...Object.fromEntries(standing), [name]: meaning });
  }

  /** @param {Statistics["kept"]} kept A review that another has replaced. */
  restore(kept) {
    this.upload.reset();
    this.#table = [];
    this.#assistant.store.set(KEPT, kept);
  }

  /** A taste serves only the model that learned it. The rest of the review stays as it is. */
  learnTasteAgain() {
    this.upload.ask({}, async (signal) => {
      const history = await this.#reviewAgain([], signal);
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

  /**
   * Once the file itself is gone, the stories of its review serve as the table.
   * @param {File[]} exported
   * @param {AbortSignal} signal
   * @param {Corrections} [corrections]
   * @returns {Promise<History>}
   */
  async #reviewAgain(exported, signal, corrections) {
    const earlier = this.hasTable ? null : this.kept?.history;
    if (!earlier) return this.#review([...this.#table, ...exported], signal, corrections);
    const stories = new File([JSON.stringify(earlier.stories)], "Your statistics.json");
    const history = await this.#review([stories, ...exported], signal, {});
    return { ...history, columns: earlier.columns };
  }

  /** @param {{ table: File[], exported: File[] }} files */
  #putBack({ table, exported }) {
    this.#table = table;
    this.exported = exported;
  }

  /**
   * @param {File[]} files
   * @param {AbortSignal} signal
   * @param {Corrections} [corrections]
   * @returns {Promise<History>}
   */
  async #review(files, signal, corrections = this.kept?.corrections) {
    this.progress = null;
    const form = await formOf(files);
    form.append("columns", JSON.stringify(corrections ?? {}));
    return request(this.#assistant.origin, "/v1/history", form, signal, (progress) => {
      this.progress = progress;
      this.#assistant.redraw();
    });
  }

  /**
   * @param {History} history
   * @param {Corrections} [corrections]
   */
  #keep(history, corrections = this.kept?.corrections) {
    this.#assistant.store.set(KEPT, { history, added: new Date().toISOString(), corrections });
  }
}

/** @param {string} text */
const pasteFile = (text) => new File([text], "Your paste.txt");

/** @param {File} file */
const identity = ({ name, size }) => [name, size];
