// Keeps ports open to the readers in a window's active tab, if that is on a site that may be read.

import { accessTo, originOf } from "../assistant/sites.js";
import { injectReader, ReaderPort } from "./reader-port.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { Sites } from "../assistant/sites.js" */
/** @import { Pointed } from "../reading/fields.js" */

export const MEDIUM = { origins: ["https://*.medium.com/*"] };

export class ActiveTab {
  /**
   * `elsewhere`: a site that is not followed. `withheld`: the writer has taken away our access to
   * Medium. `reached`: the page is being read, whether or not it has a story.
   * @type {"connecting" | "elsewhere" | "withheld" | "reached"}
   */
  status = "connecting";
  /** The browser tells a tab's address on allowed sites, and once our button is pressed there. */
  url = "";
  id = -1;
  isFollowed = false;
  /** @type {keyof Pointed | null} */
  pointingAt = null;

  /** @type {{ origin: string, port: ReaderPort }[]} */
  #frames = [];
  /**
   * The frame whose story is on show. It stays while readers are replaced, until they have spoken.
   * @type {{ origin: string, port: ReaderPort, url: string } | undefined}
   */
  frame;
  #attempts = 0;
  #assistant;
  #sites;
  #windowId;
  #onChange;

  /**
   * @param {Assistant} assistant
   * @param {Sites} sites
   * @param {number} windowId
   * @param {() => void} onChange
   */
  constructor(assistant, sites, windowId, onChange) {
    this.#assistant = assistant;
    this.#sites = sites;
    this.#windowId = windowId;
    this.#onChange = onChange;
    chrome.tabs.onActivated.addListener((active) => {
      if (active.windowId === windowId) this.#startOver();
    });
    chrome.tabs.onUpdated.addListener((_id, change, tab) => {
      if (tab.active && tab.windowId === windowId && (change.url || change.status)) this.attach();
    });
    chrome.permissions.onAdded.addListener(() => this.attach());
    chrome.permissions.onRemoved.addListener(() => this.attach());
    let followed = sites.origins.join();
    assistant.store.addEventListener("change", () => {
      if (followed !== sites.origins.join()) this.attach();
      followed = sites.origins.join();
    });
    this.attach();
  }

  async attach() {
    const attempt = ++this.#attempts;
    const [tab] = await chrome.tabs.query({ active: true, windowId: this.#windowId });
    const { id: tabId = -1, url = "" } = tab ?? {};
    const site = originOf(url) ?? "";
    const allowed = await this.#allowedSites();
    const isFollowed = allowed.includes(site);
    const hasMedium = await chrome.permissions.contains(MEDIUM);
    const isMedium = hasMedium && /^https:\/\/([^/]+\.)?medium\.com$/.test(site);
    const frames =
      isFollowed || isMedium
        ? await injectReader({ tabId, allFrames: isFollowed }, [site, ...allowed])
        : null;
    if (attempt !== this.#attempts) return;

    for (const { port } of this.#frames) port.close();
    Object.assign(this, { id: tabId, url, isFollowed });
    this.#frames = (frames ?? [])
      .sort((one, other) => one.frameId - other.frameId)
      .map(({ frameId, origin }) => ({ origin, port: this.#connect(frameId, origin) }));
    if (this.#frames.length > 0) return;
    if (frames) this.#tell("reached");
    else this.#tell(hasMedium ? "elsewhere" : "withheld");
  }

  /** @param {keyof Pointed | null} part */
  pointAt(part) {
    this.pointingAt = part;
    for (const { port } of this.#frames) port.send({ type: "point", part });
    this.#assistant.redraw();
  }

  dropTitle() {
    const { origin, port } = this.frame ?? {};
    if (!origin) return;
    const pointed = { ...this.#sites.pointedOn(origin), title: null };
    this.#sites.follow(origin, pointed);
    port?.send({ type: "read-story", pointed });
    this.pointAt(null);
  }

  async #allowedSites() {
    const { origins } = this.#sites;
    const held = origins.map((origin) => chrome.permissions.contains(accessTo([origin])));
    return (await Promise.all(held)).flatMap((isHeld, index) => (isHeld ? origins[index] : []));
  }

  /**
   * @param {number} frameId
   * @param {string} origin
   */
  #connect(frameId, origin) {
    const port = new ReaderPort(this.#assistant, { tabId: this.id, frameId }, (message) => {
      if (message.type === "reading") {
        if (this.#frames.every((frame) => frame.port.reading)) this.#tell("reached");
      } else if (message.type === "pointed") {
        this.#sites.follow(origin, message.pointed);
        if (message.final) this.pointAt(null);
      } else if (message.type === "frame-loaded") {
        this.attach(); // It needs the marks' styles, or a reader of its own.
      } else if (port.reading) {
        this.#startOver();
      } else {
        this.#frames = this.#frames.filter((frame) => frame.port !== port);
        this.#tell("reached");
      }
    });
    port.send({ type: "read-story", pointed: this.#sites.pointedOn(origin) });
    if (this.pointingAt) port.send({ type: "point", part: this.pointingAt });
    return port;
  }

  #startOver() {
    for (const { port } of this.#frames.splice(0)) port.close();
    this.pointingAt = null;
    this.#tell("connecting");
    this.attach();
  }

  /** @param {ActiveTab["status"]} status */
  #tell(status) {
    this.status = status;
    // A frame from another site is read only because it was asked for, so it goes before its page.
    const heard = this.#frames.filter(({ port }) => port.reading);
    const frame = heard.findLast(({ port }) => port.reading?.kind !== "nothing") ?? heard.at(0);
    this.frame = frame && { ...frame, url: this.url };
    this.#onChange();
  }
}
