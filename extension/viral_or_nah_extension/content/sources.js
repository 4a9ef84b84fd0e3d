// What the reader can be asked to read: the page's story, a selection, or the writer's statistics.

import { readEditor } from "../reading/editor.js";
import { nameOf } from "../reading/field-names.js";
import { findFields, framedSites } from "../reading/fields.js";
import {
  findStory,
  isInPublication,
  lockedMinutes,
  postId,
  readMedium,
  shownClaps,
} from "../reading/medium.js";
import { toDraft } from "../reading/passage.js";
import { readSelection } from "../reading/selection.js";
import { isStatsPage, readStatsPage } from "../reading/stats-page.js";
import { formerId, unsavedId } from "./new-story.js";

/** @import { Pointed } from "../reading/fields.js" */
/** @import { Story } from "../reading/passage.js" */
/** @import { Reading } from "./protocol.js" */

/**
 * @typedef {object} Source
 * @property {() => Promise<Reading>} read Looks for it afresh, since a page may replace anything.
 * @property {Element[]} roots The elements in which it was last found.
 * @property {() => Story | null} story What those hold now.
 */

/**
 * A story in Medium's markup or, on a followed site, in any editor.
 * @param {() => Pointed | null} followed
 */
export function storySource(followed) {
  /** @type {Source} */
  const source = {
    roots: [],
    story: () => null,
    async read() {
      if (isStatsPage()) return { kind: "statistics", shown: null };
      const pointed = followed();
      const medium = findStory();
      const fields = !medium && pointed && findFields(pointed);
      if (medium) {
        Object.assign(source, { roots: [medium.root], story: () => readMedium(medium.root) });
        return readOnMedium(medium);
      }
      if (fields) {
        const { body, title } = fields;
        const roots = Object.values(fields).filter(Boolean);
        Object.assign(source, { roots, story: () => readEditor(fields) });
        const names = { body: nameOf(body), title: title ? nameOf(title) : null };
        return { kind: "editor", draft: toDraft(readEditor(fields)), fields: names };
      }
      Object.assign(source, { roots: [], story: () => null });
      return { kind: "nothing", framedSites: pointed ? framedSites() : [] };
    },
  };
  return source;
}

/**
 * What was selected when the panel asked, for as long as the page shows it.
 * @returns {Source}
 */
export function selectionSource() {
  const selected = readSelection();
  const story = () => selected?.story() ?? null;
  return {
    roots: [],
    story,
    read: async () =>
      selected && story()
        ? { kind: "selection", clipboard: selected.clipboard }
        : { kind: "nothing", framedSites: [] },
  };
}

/** @type {Source} */
export const statisticsSource = {
  roots: [],
  story: () => null,
  read: async () =>
    isStatsPage()
      ? { kind: "statistics", shown: readStatsPage() }
      : { kind: "nothing", framedSites: [] },
};

/**
 * @param {NonNullable<ReturnType<typeof findStory>>} found
 * @returns {Promise<Reading>}
 */
async function readOnMedium({ kind, root }) {
  const draft = toDraft(readMedium(root));
  const url = location.origin + location.pathname;
  const savedId = postId();
  if (kind === "draft" && !savedId) {
    return { kind, id: unsavedId(), formerId: null, url: null, draft, shownClaps: null };
  }
  const saved = { kind, id: savedId ?? url, formerId: savedId && (await formerId(savedId)), url };
  if (kind === "draft") return { ...saved, draft, shownClaps: null };
  return {
    ...saved,
    draft: { ...draft, in_publication: isInPublication(), minutes: lockedMinutes(root) },
    shownClaps: shownClaps(root),
  };
}
