// Talking to the server. Every URL is relative, so the page works under any sub-path.

import { toast } from "./widgets.js";
import { language, msg, speak } from "./words.js";

/** @import { Catalogue } from "#api" */

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** Where to ask for something, in the page's language. @param {string} path */
export function urlOf(path) {
  const url = new URL(`api/${path}`, location.href);
  if (language() !== "en") url.searchParams.set("lang", language());
  return url.href;
}

/** @param {string} code */
export function socketTo(code) {
  return new WebSocket(urlOf(`rooms/${code}/live`).replace(/^http/, "ws"));
}

/**
 * A POST if there is a body, and otherwise a GET.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 * @param {string} [method]
 */
export async function request(path, body, token, method = body ? "POST" : "GET") {
  const raw = body instanceof Blob;
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": raw ? "application/octet-stream" : "application/json" }),
  };
  let response;
  try {
    response = await fetch(urlOf(path), {
      method,
      headers,
      body: raw ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    if (response.ok) return response;
  } catch {
    throw new Refusal("offline", msg("The game cannot be reached. Check the connection."));
  }
  const answer = await response.json().catch(() => ({}));
  const { code = "offline", message = msg("The game is not answering.") } = answer.error ?? {};
  throw new Refusal(code, message);
}

/** @param {Parameters<typeof request>} call @returns {Promise<any>} */
export async function api(...call) {
  return (await request(...call)).json();
}

/** The reason for a refusal. Anything else is a fault, and is thrown on. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * The answer, or undefined once the person has been told why not.
 * @template Answer
 * @param {Promise<Answer>} asked
 */
export async function attempt(asked) {
  try {
    return await asked;
  } catch (error) {
    // A stale move was a second tap, or lost a race. The screen is about to show what did happen.
    if (!(error instanceof Refusal && error.code === "stale")) toast(reason(error));
    return undefined;
  }
}

/** The language that the page's address asks for. If it cannot be had, the page stays English. */
export async function learnLanguage() {
  const lang = new URLSearchParams(location.search).get("lang");
  if (!lang || lang === "en") return;
  await api(`words?lang=${encodeURIComponent(lang)}`).then(speak, reason);
}

/** @type {Catalogue | undefined} */
let known;

export async function catalogue() {
  known ??= /** @type {Catalogue} */ (await api("catalogue"));
  return known;
}
