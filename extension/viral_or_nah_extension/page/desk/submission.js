// One item of the pile: a story that was read from a file, or a file that could not be read.

import { withChoices } from "../../assistant/choices.js";
import { summary } from "../../assistant/sheet.js";

/** @import { Draft, Entry, Failure, Report, Row, TitleChoice } from "../../api.js" */
/** @import { Choices } from "../../assistant/choices.js" */
/** @import { Audience } from "../../assistant/claps.js" */
/** @import { Settings } from "../../assistant/store.js" */

/**
 * @typedef {object} Submission
 * @property {string} id
 * @property {number} added When, in milliseconds.
 * @property {number} position Among those that came with it.
 * @property {string} source
 * @property {Entry["kind"]} kind
 * @property {string} opening
 * @property {Draft} draft As it was read.
 * @property {boolean} [titleGuessed]
 * @property {TitleChoice[]} [titleChoices] The first is the draft as it was read.
 * @property {string} [picked] The title of the choice that the editor took.
 * @property {number} [revised] When a later version of its file took its place.
 * @property {{ title?: string, subtitle?: string }} corrections
 * @property {Choices} choices
 * @property {Report} report
 * @property {string} terms What the report answers: see `termsOf`.
 * @property {string} scorer The release and model that made the report.
 */

/** @typedef {Pick<Submission, "id" | "added" | "position"> & { failure: Failure }} Unread */

/**
 * The draft with all that the editor has said of it.
 * @param {Submission} submission
 * @param {Audience} [audience] The user's, which applies only to a file of their own.
 * @returns {Draft}
 */
export function draftOf(submission, audience = {}) {
  const { draft, corrections, choices } = submission;
  const own = choices.mine ? audience : {};
  const usual_claps = own.usual_claps ?? draft.usual_claps;
  const taste = own.taste ?? draft.taste;
  return withChoices(
    { ...draft, ...pickedText(submission), ...corrections, usual_claps, taste },
    choices,
  );
}

/**
 * The title, subtitle and body under the first line that the editor picked.
 * @param {Submission} submission
 */
function pickedText({ draft, titleChoices = [], picked }) {
  const choice = titleChoices.find(({ title }) => title === picked);
  if (!choice) return {};
  const rest = (draft.body ?? "").slice(titleChoices[0].body_start.length);
  return { title: choice.title, subtitle: choice.subtitle, body: choice.body_start + rest || null };
}

/**
 * A guess stands until the editor picks a title or types one.
 * @param {Submission} submission
 */
export const isTitleGuessed = ({ titleGuessed = false, picked, corrections }) =>
  titleGuessed && picked === undefined && corrections.title === undefined;

/**
 * All of a draft that can change on the desk.
 * @param {Draft} draft
 */
export const termsOf = ({ title, subtitle, in_publication, minutes, usual_claps, taste }) =>
  JSON.stringify([
    title,
    subtitle,
    in_publication,
    minutes,
    usual_claps,
    ...(taste ? [taste] : []),
  ]);

/**
 * @param {Submission} submission
 * @param {Settings} settings
 * @returns {Row}
 */
export function rowOf(submission, settings) {
  const { source, kind, opening, report, choices } = submission;
  const { title, in_publication } = draftOf(submission);
  return {
    source,
    kind,
    title,
    title_guessed: isTitleGuessed(submission),
    opening: title ? "" : opening,
    in_publication,
    ...summary(report, choices.dismissed, settings.hintsOff),
  };
}
