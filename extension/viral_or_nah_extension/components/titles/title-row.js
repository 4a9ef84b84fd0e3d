// One title in a list. It opens to show the title as readers will meet it.

import { findingKey } from "../../assistant/report.js";
import { percent, signed } from "../../assistant/wording.js";
import { copy, note, textButton } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { previews } from "./previews.js";

/** @import { Candidate, Hint } from "../../api.js" */
/** @import { Assistant } from "../../assistant/assistant.js" */
/** @import { Session } from "../../assistant/session.js" */
/** @import { Child } from "../dom.js" */

/**
 * Click appeal is worth a line only where one title leads on it.
 * @template {Candidate} Title
 * @param {{ titles: Title[], recommended: number | null, best_for_clicks: number | null }} answer
 */
export const rowsOf = ({ titles, recommended, best_for_clicks }) =>
  titles.map((title, index) => ({
    ...title,
    best: index === recommended,
    click_appeal: best_for_clicks === null ? undefined : title.click_appeal,
  }));

/** @typedef {Partial<Candidate> & { title: string, best?: boolean, passage?: string | null }} Row */

/**
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {Row} row
 * @param {{ tag: string | false, current?: boolean, action: Child }} options
 */
export function titleRow(assistant, session, row, { tag, current, action }) {
  const { title, best, blocked, draft_probability: chance, click_appeal, passage } = row;
  const { workshop, settings } = assistant;
  const hints = row.hints ?? [];
  const findings = hints.filter(({ group }) => group === "ready");
  const notes = hints.filter(
    ({ id, group }) => group !== "ready" && !settings.hintsOff.includes(id),
  );
  const isCut = passage && passage.replace(/\W/g, "").length > title.replace(/\W/g, "").length;
  return h(
    "li.candidate",
    { "data-key": title, "data-best": best, "data-blocked": blocked },
    h(
      "details",
      { name: "previews", open: current && workshop.titles.length === 1 },
      h(
        "summary",
        {},
        h("span.story-title", { dir: "auto" }, title),
        typeof chance === "number" &&
          h("span.odds", {}, percent(chance), h("span.unseen", {}, " chance")),
      ),
      previews(title, session.draft.subtitle ?? "", workshop.suggestions.answer?.opening ?? ""),
      isCut && h("p.note.passage", {}, "From ", h("q", {}, passage)),
      click_appeal !== undefined && note(`${signed(click_appeal - 1)}% clicks, against this list.`),
      notes.map((hint) => note(hint.message)),
    ),
    row.message && h("p.note.fault", {}, row.message),
    findings.map((hint) => finding(session, hint, title)),
    h(
      "p.byline",
      {},
      h(
        "span",
        {},
        best && h("strong", {}, "Best bet"),
        blocked && h("strong", {}, row.fits === false ? "Not about this story" : "Not ready"),
        (best || blocked) && tag && " · ",
        tag,
      ),
      !current && adoptButton(assistant, session, title),
      action,
    ),
  );
}

/**
 * A stop or a question, which the writer may overrule here as in the Score tab.
 * @param {Session} session
 * @param {Hint} hint
 * @param {string} title
 */
function finding(session, hint, title) {
  const key = findingKey(hint);
  const others = () => (session.choices.dismissed ?? []).filter((other) => other !== key);
  const overrule = () => {
    session.choose({ dismissed: [...others(), key] });
    notify("Overruled for this title.", () => session.choose({ dismissed: others() }));
  };
  const label = { "aria-label": `Overrule for ${title}` };
  return h("p.note.fault", {}, hint.message, " ", textButton("Overrule", overrule, label));
}

/**
 * In Medium's editor it is Copy and never Use: an extension's edit breaks Medium's saving.
 * @param {Assistant} assistant
 * @param {Session} session
 * @param {string} title
 */
function adoptButton({ workshop }, session, title) {
  if (session.subject.retitle) {
    const label = { "aria-label": `Use this title: ${title}` };
    return textButton("Use this title", () => workshop.adopt("title", title), label);
  }
  // The next thing to happen is a paste over the current title, so that is kept now.
  const take = () => {
    workshop.keepCurrent();
    copy(title);
  };
  return textButton("Copy", take, { "aria-label": `Copy ${title}` });
}
