// Every message on the port between the panel and the reader in a tab.

import type { Draft } from "../api.js";
import type { Anchor } from "../reading/anchor.js";
import type { Pointed } from "../reading/fields.js";
import type { Underline } from "../reading/marks.js";
import type { readStatsPage } from "../reading/stats-page.js";

export type Reading =
  | {
      kind: "draft" | "published";
      id: string;
      /** The id that a new story went by until Medium first saved it. */
      formerId: string | null;
      /** Null until the first save. */
      url: string | null;
      draft: Draft;
      shownClaps: string | null;
    }
  /** An editor on a followed site, with the names of the fields that were taken. */
  | { kind: "editor"; draft: Draft; fields: { body: string; title: string | null } }
  | { kind: "selection"; clipboard: { text: string; html?: string } }
  /** Medium's stats page. Nothing on it is read until the panel asks. */
  | { kind: "statistics"; shown: ReturnType<typeof readStatsPage> | null }
  | { kind: "nothing"; framedSites: string[] };

export type ToReader =
  /** `pointed` is null unless the site is followed. */
  | { type: "read-story"; pointed: Pointed | null }
  | { type: "read-selection" }
  | { type: "read-statistics" }
  | { type: "underline"; marks: Underline[] }
  | { type: "mark"; anchor: Anchor; withCaret: boolean }
  /** Wait for the writer to point at this part's field, or stop waiting. */
  | { type: "point"; part: keyof Pointed | null };

export type ToPanel =
  | { type: "reading"; reading: Reading }
  | { type: "caret"; index: number | null }
  | { type: "passage-gone" }
  /** The keyboard passes through fields on its way, so only a click is `final`. */
  | { type: "pointed"; pointed: Pointed; final: boolean }
  | { type: "frame-loaded" };
