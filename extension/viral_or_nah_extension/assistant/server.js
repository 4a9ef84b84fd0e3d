// Talks to `von serve`, and to nothing else that may be listening on its port.

const HEALTH_PATIENCE_MS = 5000;

/**
 * Why there is no answer. `down`: nothing listens. `silent`: something listens and does not reply.
 * `stranger`: another program replies. `failed`: our server broke. `refused`: it turned the input
 * down, so asking again is no use.
 * @typedef {"down" | "silent" | "stranger" | "failed" | "refused"} TroubleKind
 */

export class Trouble extends Error {
  /**
   * @param {TroubleKind} kind
   * @param {string} [message]
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {string} origin
 * @param {AbortSignal} signal
 */
export async function checkHealth(origin, signal) {
  const patience = AbortSignal.timeout(HEALTH_PATIENCE_MS);
  const reply = await send(`${origin}/v1/health`, { signal: AbortSignal.any([signal, patience]) });
  if (reply.json?.product !== "viral-or-nah") throw new Trouble("stranger");
}

/**
 * The port can change hands at any time, so its holder is asked who it is before every request.
 * @param {string} origin
 * @param {string} path
 * @param {object | null} content JSON or a FormData to post; null for a GET.
 * @param {AbortSignal} signal
 */
export async function request(origin, path, content, signal) {
  await checkHealth(origin, signal);
  const { ok, status, json } = await send(origin + path, { ...encode(content), signal });
  if (ok && json) return json;
  if (status < 500 && json?.error) throw new Trouble("refused", json.error.message);
  if (status === 413) throw new Trouble("refused", "That is more than the server accepts.");
  throw new Trouble("failed");
}

/**
 * Reads the files first: left to `fetch`, an unreadable one looks like a server that is down.
 * @param {File[]} files
 */
export async function formOf(files) {
  const form = new FormData();
  for (const file of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      const advice =
        "If it is a folder, choose the files in it; if it has changed, choose it again.";
      throw new Trouble("refused", `${file.name} could not be read. ${advice}`);
    });
    form.append("files", new Blob([bytes]), file.name);
  }
  return form;
}

/**
 * @param {object | null} content
 * @returns {RequestInit}
 */
function encode(content) {
  if (content === null) return {};
  if (content instanceof FormData) return { method: "POST", body: content };
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(content) };
}

/**
 * @param {string} url
 * @param {RequestInit & { signal: AbortSignal }} options
 */
async function send(url, options) {
  try {
    /** @type {RequestInit} */
    const guarded = { ...options, cache: "no-store", credentials: "omit", redirect: "manual" };
    const response = await fetch(url, guarded);
    const json = await response.json().catch(() => null);
    return { ok: response.ok, status: response.status, json };
  } catch {
    throw new Trouble(options.signal.aborted ? "silent" : "down");
  }
}
