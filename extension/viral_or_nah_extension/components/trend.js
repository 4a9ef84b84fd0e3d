import { note } from "./controls.js";
import { h } from "./dom.js";

const WIDTH = 280;
const HEIGHT = 56;
/** The fewest percentiles that the chart's height spans, so that a wobble looks like one. */
const SMALLEST_SPAN = 20;

/** @param {number[]} percentiles */
export function trend(percentiles) {
  if (percentiles.length < 2) return note("Keep editing. A line appears once the score has moved.");
  const [low, high] = [Math.min(...percentiles), Math.max(...percentiles)];
  const span = Math.max(high - low, SMALLEST_SPAN);
  const points = percentiles.map((percentile, index) => [
    (index / (percentiles.length - 1)) * WIDTH,
    HEIGHT * (0.5 - (percentile - (low + high) / 2) / span),
  ]);
  const [cx, cy] = points[points.length - 1];
  return [
    h(
      "svg.trend",
      { viewBox: `-5 -5 ${WIDTH + 10} ${HEIGHT + 10}`, "aria-hidden": "true" },
      h("polyline", { points: points.join(" ") }),
      h("circle", { cx, cy, r: 3.5 }),
    ),
    note(`From percentile ${percentiles[0]} to ${percentiles.at(-1)}. The best was ${high}.`),
  ];
}
