// The editor's desk: a pile of submissions that lasts, and the one among them that is on show.

import { audienceOf } from "../../assistant/claps.js";
import { isScored } from "../../assistant/report.js";
import { toListing } from "../../assistant/shortlist.js";
import { counted } from "../../assistant/wording.js";
import { notify } from "../../components/notice.js";
import { asListed, inEarlierRows, isMended, isRevision, itemsOf, joining } from "./arrival.js";
import { Intake } from "./intake.js";
import { Pile } from "./pile.js";
import { Preview } from "./preview.js";
import { Standings } from "./standings.js";
import { draftOf, isTitleGuessed, rowOf, termsOf } from "./submission.js";

/** @import { Sheet } from "../../api.js" */
/** @import { Assistant, Subject } from "../../assistant/assistant.js" */
/** @import { Item } from "../../assistant/store.js" */
/** @import { Arrival } from "./arrival.js" */
/** @import { Submission, Unread } from "./submission.js" */

/** @type {Item<boolean>} */
const IN_PUBLICATION = { name: "desk in publication", version: 1, initial: false };

export class Desk {
  /** @type {string | null} */
  selectedId = null;
  /**
   * What the last upload left out.
   * @type {string[]}
   */
  notes = [];

  #assistant;
  #onChange;
  #preview;
  /** @type {unknown} */
  #checkedAnswer = null;

  /**
   * @param {Assistant} assistant
   * @param {HTMLElement} previewElement
   * @param {() => void} onChange
   */
  constructor(assistant, previewElement, onChange) {
    this.#assistant = assistant;
    this.#preview = new Preview(previewElement);
    this.#onChange = onChange;
    /** @type {Pile<Submission | Unread>} */
    this.pile = new Pile(() => this.#refresh());
    this.standings = new Standings(
      assistant,
      () => this.#refresh(),
      (rescored) => this.#change(rescored.map((change) => [change.id, () => change])),
    );
    this.intake = new Intake(
      () => this.inPublication,
      (arrival) => this.#receive(arrival),
      () => assistant.redraw(),
    );
    // The store also changes with every keystroke in the story box.
    let settings = JSON.stringify(assistant.settings);
    assistant.store.addEventListener("change", () => {
      if (settings === JSON.stringify(assistant.settings)) return;
      settings = JSON.stringify(assistant.settings);
      this.#refresh();
    });
    assistant.addEventListener("change", () => this.#checkAgainstReport());
  }

  /** In the order in which they came. */
  get items() {
    return [...this.pile.items.values()].sort(
      (one, other) => one.added - other.added || one.position - other.position,
    );
  }

  get stories() {
    return this.#submissions.filter(({ kind }) => kind !== "reply");
  }

  get replies() {
    return this.#submissions.filter(({ kind }) => kind === "reply");
  }

  get unread() {
    return this.items.filter((item) => "failure" in item);
  }

  /** The placement of files that come later and do not say. */
  get inPublication() {
    return this.#assistant.store.get(IN_PUBLICATION);
  }

  /** @returns {Sheet} */
  get sheet() {
    return {
      rows: this.#submissions.map((each) => rowOf(each, this.#assistant.settings)),
      failures: this.unread.map(({ failure }) => failure),
    };
  }

  get subject() {
    const story = this.#find(this.selectedId);
    return story && this.#subjectOf(story);
  }

  /**
   * @param {string} id
   * @returns {boolean} Whether it is on the desk.
   */
  select(id) {
    if (!this.#find(id)) return false;
    this.selectedId = id;
    this.#refresh();
    return true;
  }

  /**
   * @param {Submission} story
   * @param {Submission["corrections"]} change
   */
  correct({ id, corrections }, change) {
    this.#change([[id, (story) => ({ corrections: { ...story.corrections, ...change } })]]);
    notify("Changed here. The file is as it was.", () =>
      this.#change([[id, () => ({ corrections })]]),
    );
  }

  /**
   * @param {Submission} story
   * @param {string} title One of its title choices.
   */
  pickTitle({ id, picked, corrections }, title) {
    this.#change([[id, () => ({ picked: title, corrections: {} })]]);
    notify(title ? `The title is now “${title}”.` : "The story now has no title.", () =>
      this.#change([[id, () => ({ picked, corrections })]]),
    );
  }

  /** @param {boolean} inPublication */
  placeAll(inPublication) {
    const [stories, before] = [this.#submissions, this.inPublication];
    /**
     * @param {boolean} ofLaterFiles
     * @param {(story: Submission) => boolean | undefined} ofStory
     */
    const place = (ofLaterFiles, ofStory) => {
      this.#assistant.store.set(IN_PUBLICATION, ofLaterFiles);
      this.#change(
        stories.map((story) => [
          story.id,
          ({ choices }) => ({ choices: { ...choices, inPublication: ofStory(story) } }),
        ]),
      );
    };
    place(inPublication, () => inPublication);
    if (stories.length === 0) return;
    notify("Every story has that placement now.", () =>
      place(before, ({ choices }) => choices.inPublication),
    );
  }

  /**
   * @param {(Submission | Unread)[]} items
   * @param {string} message
   */
  remove(items, message) {
    this.notes = [];
    this.pile.edit(items.map(({ id }) => [id, () => undefined]));
    notify(message, () => this.pile.edit(items.map((item) => [item.id, (now) => now ?? item])));
  }

  get #submissions() {
    return this.items.filter((item) => "draft" in item);
  }

  /** @param {string | null} id */
  #find(id) {
    const item = this.pile.items.get(id ?? "");
    return item && "draft" in item ? item : null;
  }

  /** @param {Arrival} arrival */
  async #receive(arrival) {
    const { shortlist } = this.#assistant;
    const items = inEarlierRows(await itemsOf(arrival), this.#submissions);
    const mended = this.unread.filter((unread) => isMended(unread, arrival));
    const known = items.filter(({ id }) => this.#find(id)).length;
    const replaced = items.flatMap((item) => {
      const earlier = this.#find(item.id);
      return earlier && isRevision(earlier, item) ? [earlier] : [];
    });
    const best = items.find((item) => "draft" in item && item.kind !== "reply");
    const returning = items.flatMap(({ id }) => (!this.#find(id) && shortlist.find(id)) || []);
    this.notes = arrival.notes;
    if (mended.length > 0) this.pile.edit(mended.map(({ id }) => [id, () => undefined]));
    this.selectedId = best?.id ?? this.selectedId;
    this.pile.edit(items.map((item) => [item.id, joining(item)]));
    this.#change(returning.map((listed) => [listed.id, () => asListed(listed)]));
    if (replaced.length > 0) this.#offerEarlier(replaced);
    else if (known > 0) {
      notify(`${known} of those ${known === 1 ? "was" : "were"} on the desk already.`);
    }
  }

  /** @param {Submission[]} replaced */
  #offerEarlier(replaced) {
    const ids = replaced.map(({ id }) => id);
    this.#renewShortlisted(ids);
    const what = replaced.length > 1 ? counted(replaced.length, "file") : replaced[0].source;
    notify(`Replaced the earlier version of ${what}.`, () => {
      this.pile.edit(replaced.map((earlier) => [earlier.id, () => earlier]));
      this.#renewShortlisted(ids);
    });
  }

  /** @param {[id: string, change: (story: Submission) => Partial<Submission>][]} changes */
  #change(changes) {
    if (changes.length === 0) return;
    this.pile.edit(
      changes.map(([id, change]) => [
        id,
        (item) => (item && "draft" in item ? { ...item, ...change(item) } : item),
      ]),
    );
    this.#renewShortlisted(changes.map(([id]) => id));
  }

  /** @param {string[]} ids */
  #renewShortlisted(ids) {
    this.#assistant.shortlist.renew(
      ids.flatMap((id) => {
        const story = this.#find(id);
        if (!story || !isScored(story.report) || this.standings.isOutdated(story)) return [];
        return toListing(this.#subjectOf(story), story.choices, story.report);
      }),
    );
  }

  #refresh() {
    const { stories, standings } = this;
    standings.refresh(stories);
    if (!this.#find(this.selectedId)) {
      this.selectedId = standings.nextTo(this.selectedId, stories);
    }
    this.#preview.show(this.subject);
    this.#onChange();
  }

  /** A fresh report that differs from its row's shows that the server changed under the pile. */
  #checkAgainstReport() {
    const { session, score } = this.#assistant;
    if (score.pending || !score.answer || score.answer === this.#checkedAnswer) return;
    this.#checkedAnswer = score.answer;
    const story = this.#find(session?.subject.id ?? null);
    if (!session || !story || this.standings.isOutdated(story)) return;
    if (story.terms !== termsOf(session.draft)) return;
    if (JSON.stringify(story.report) === JSON.stringify(score.answer.report)) return;
    this.standings.ranking.retry();
    this.#change(this.stories.map(({ id }) => [id, () => ({ terms: "" })]));
  }

  /**
   * @param {Submission} story
   * @returns {Subject}
   */
  #subjectOf(story) {
    const { id, source, opening, choices } = story;
    return {
      kind: "file",
      id,
      url: null,
      source,
      opening,
      choices,
      published: story.kind === "story",
      // The session applies the choices, and must be able to take them back.
      draft: draftOf(
        { ...story, choices: { mine: choices.mine } },
        audienceOf(this.#assistant.store),
      ),
      choose: (change) =>
        this.#change([[id, (now) => ({ choices: { ...now.choices, ...change } })]]),
      titleGuessed: isTitleGuessed(story),
      firstLines: story.titleChoices?.map(({ title }) => title),
      pickTitle: (title) => this.pickTitle(story, title),
      retitle: (change) => this.correct(story, change),
      mark: (hint) => this.#preview.mark(hint),
    };
  }
}
