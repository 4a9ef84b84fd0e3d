import { counted } from "../assistant/wording.js";
import { crossButton, note, textButton } from "../components/controls.js";
import { h } from "../components/dom.js";
import { notify } from "../components/notice.js";
import { wholeText } from "./drafts.js";
import { downloadAll, downloadStory } from "./export.js";

/** @import { Drafts, KeptDraft } from "./drafts.js" */

const OPENING_CHARACTERS = 70;
const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/**
 * What was cleared or replaced, and what other tabs are writing.
 * @param {Drafts} drafts
 * @param {(draft: KeptDraft) => void} open
 */
export function earlierDrafts(drafts, open) {
  const { others } = drafts;
  if (others.length === 0) return null;
  /** @param {KeptDraft[]} unwanted */
  const remove = async (unwanted) => {
    const gone = await drafts.remove(unwanted);
    const spared = unwanted.length - gone.length;
    const stay = `${counted(spared, "draft is", "drafts are")} open in another tab, and not deleted.`;
    if (gone.length === 0) return notify(stay);
    notify(spared ? `Deleted ${gone.length}. ${stay}` : "Deleted.", () => {
      for (const draft of gone) drafts.keep(draft);
    });
  };
  const lines = others.map((draft) => {
    const name =
      draft.title.trim() || `${(draft.body || draft.subtitle).slice(0, OPENING_CHARACTERS)}…`;
    return h(
      "li",
      { "data-key": draft.id },
      h("button.story-title", { type: "button", dir: "auto", onclick: () => open(draft) }, name),
      h(
        "span.note",
        {},
        `${counted(wholeText(draft).match(/\S+/g)?.length ?? 0, "word")} · ${WHEN.format(draft.edited)}`,
      ),
      textButton("Download", () => downloadStory(draft), { "aria-label": `Download ${name}` }),
      crossButton(`Delete ${name}`, () => remove([draft])),
    );
  });
  return h(
    "section.earlier-drafts",
    { "aria-label": "Earlier drafts" },
    h("ul", {}, lines),
    note(
      "A browser may clear what it stores, Safari after seven days away. Download what matters.",
    ),
    h(
      "p.actions",
      {},
      textButton("Download all", () => downloadAll(others)),
      textButton("Delete all", () => remove(others)),
    ),
  );
}
