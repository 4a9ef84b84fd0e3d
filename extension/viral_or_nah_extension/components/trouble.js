import { DEFAULT_PORT } from "../assistant/store.js";
import { button, copyButton, note } from "./controls.js";
import { h } from "./dom.js";

/** @import { Assistant } from "../assistant/assistant.js" */
/** @import { LiveAnswer } from "../assistant/live-answer.js" */

/**
 * Why there is no answer and what to do about it, or null if there is no trouble.
 * @param {Assistant} assistant
 * @param {LiveAnswer<any>} live
 */
export function trouble(assistant, live) {
  if (!live.trouble) return null;
  const { kind, message } = live.trouble;
  if (kind === "refused") return h("p.banner", { role: "alert" }, message);
  const port = Number(new URL(assistant.origin).port);
  const move = assistant.pageOrigin ? "open the address it prints" : "set that port in Settings";
  const [heading, advice, commandPort] = /** @type {const} */ ({
    down: [
      "The server isn’t running",
      "Scoring happens on your own computer. Start it in a terminal:",
      port,
    ],
    silent: [
      `Port ${port} isn’t answering`,
      "A program holds the port and does not reply. If it is Viral or Nah, stop it and start it again:",
      port,
    ],
    stranger: [
      `Another program has port ${port}`,
      `Nothing of yours was sent to it. Start Viral or Nah on another port, then ${move}:`,
      port + 1,
    ],
    failed: ["The server hit a bug", "Its terminal says where. Starting it again may help:", port],
  })[kind];
  const command = commandPort === DEFAULT_PORT ? "von serve" : `von serve --port ${commandPort}`;
  return h(
    "div.empty.stack",
    { "data-key": "trouble", role: "alert" },
    h("h2.headline", {}, heading),
    h("p", {}, advice),
    commandLine(command),
    note(
      "In a clone of the project, ",
      h("code", {}, "python3 run.py"),
      " stands for ",
      h("code", {}, "von"),
      ". The score appears by itself once the server is up.",
    ),
    h(
      "p",
      {},
      button("Try now", () => live.retry()),
    ),
  );
}

/** @param {string} command */
const commandLine = (command) =>
  h(
    "p.command",
    {},
    h("code", {}, command),
    copyButton(command, { "aria-label": `Copy ${command}` }),
  );
