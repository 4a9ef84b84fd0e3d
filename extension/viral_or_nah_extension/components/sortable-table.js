import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} name
 * @property {(row: Row) => Child | Child[]} cell
 * @property {(row: Row) => string | number | null} [sortBy] Rows with null go last, either way.
 * @property {boolean} [highFirst] Which way the first press sorts.
 */

/**
 * A table that remembers how it is sorted between drawings.
 * @template Row
 */
export class SortableTable {
  #column;
  #descending;

  /**
   * @param {string} caption
   * @param {string} column The name of the column to sort by at first.
   * @param {boolean} descending
   */
  constructor(caption, column, descending) {
    this.caption = caption;
    this.#column = column;
    this.#descending = descending;
  }

  /**
   * @param {Row[]} rows
   * @param {Column<Row>[]} columns
   */
  sort(rows, columns) {
    const sortBy = columns.find(({ name }) => name === this.#column)?.sortBy ?? (() => null);
    const collator = new Intl.Collator("en", { numeric: true });
    return rows.toSorted((first, second) => {
      const [a, b] = [sortBy(first), sortBy(second)];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
      return this.#descending ? -order : order;
    });
  }

  /**
   * @param {Row[]} rows In the order that `sort` gave.
   * @param {Column<Row>[]} columns
   * @param {(row: Row) => Attributes} rowAttributes
   * @param {() => void} redraw
   */
  draw(rows, columns, rowAttributes, redraw) {
    /** @param {Row} row */
    const cells = (row) =>
      columns.map(({ name, cell }) => h("td", { "data-key": name }, cell(row)));
    return h(
      "table.sortable",
      { "aria-label": this.caption },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          columns.map((column) => this.#heading(column, redraw)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", rowAttributes(row), cells(row))),
      ),
    );
  }

  /**
   * @param {Column<Row>} column
   * @param {() => void} redraw
   */
  #heading({ name, sortBy, highFirst = false }, redraw) {
    const sorted = name === this.#column;
    const onclick = () => {
      this.#descending = sorted ? !this.#descending : highFirst;
      this.#column = name;
      redraw();
    };
    const order = sorted && (this.#descending ? "descending" : "ascending");
    return h(
      "th",
      { scope: "col", "data-key": name, "aria-sort": order },
      sortBy ? h("button", { type: "button", onclick }, name) : h("span.unseen", {}, name),
    );
  }
}
