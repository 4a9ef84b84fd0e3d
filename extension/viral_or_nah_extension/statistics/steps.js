/** @import { StepResult } from "../api.js" */

/**
 * Medium's funnel, in order. Only a review that release 0.2 stored has `click`.
 * @type {Record<StepResult["step"] | "click", string>}
 */
export const STEP_NAMES = {
  reach: "Reach",
  views: "Views",
  click: "Clicks",
  read: "Reads",
  applause: "Applause",
};

/** @param {{ title: string }} story */
export const titleOf = ({ title }) => title || "(no title)";
