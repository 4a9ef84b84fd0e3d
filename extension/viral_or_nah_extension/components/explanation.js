import { signed } from "../assistant/wording.js";
import { note } from "./controls.js";
import { h } from "./dom.js";

/** @import { About, Explanation } from "../api.js" */

const PARTS = {
  title: "Title",
  subtitle: "Subtitle",
  length: "Length",
  images: "Images",
  body: "Body’s wording",
};
/** A bar is never drawn to a smaller scale than this, or a trifle would fill the chart. */
const SMALLEST_SCALE = 0.03;

/**
 * @param {Explanation} explanation
 * @param {About} about
 */
export function explanation({ parts }, { made_from }) {
  const counted = parts.filter(({ part }) => made_from.includes(part));
  const scale = Math.max(SMALLEST_SCALE, ...counted.map(({ lift }) => Math.abs(lift ?? 0)));
  return [
    h(
      "table.lifts",
      {},
      h(
        "tbody",
        {},
        counted.map((part) => bar(part, scale)),
      ),
    ),
    note(
      "Points of chance for an unknown audience, against an ordinary story’s. Only these and the placement count.",
      made_from.includes("length") &&
        " Length’s part is what stories this long tend to get, and padding earns nothing.",
      !made_from.includes("body") && " The body’s writing is judged by the checks and the notes.",
    ),
  ];
}

/**
 * @param {Explanation["parts"][number]} part
 * @param {number} scale
 */
function bar({ part, lift }, scale) {
  const width = (Math.abs(lift ?? 0) / scale) * 50;
  const way = (lift ?? 0) < 0 ? "down" : "up";
  const x = way === "down" ? 50 - width : 50;
  const chart = h(
    "svg",
    { height: 22, "aria-hidden": "true" },
    h("rect.bar", { x: `${x}%`, width: `${width}%`, y: 7, height: 8, rx: 1.5, "data-way": way }),
    h("line.axis", { x1: "50%", x2: "50%", y1: 0, y2: 22 }),
  );
  const value = lift === null ? "unknown" : signed(lift, 1);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, PARTS[part]),
    h("td", {}, chart),
    h("td", {}, value),
  );
}
