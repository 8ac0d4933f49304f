// Talking to the server. Every URL is relative, so the page works under any sub-path.

import { h, shownDialog } from "./dom.js";
import { deliver, openSocket } from "./edition.js";
import { secret } from "./memory.js";
import { toast } from "./widgets.js";
import { language, msg } from "./words.js";

/** @import { Catalogue, PageWords } from "#api" */
/** @import { Trouble } from "./resending.js" */

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

const stale = () => new Refusal("stale", msg("The game is not answering."));

/** Where to ask for something, in the page's language. @param {string} path */
function urlOf(path) {
  const url = new URL(`api/${path}`, location.href);
  if (language() !== "en" && !url.searchParams.has("lang"))
    url.searchParams.set("lang", language());
  return url.href;
}

/** @param {string} code */
export function socketTo(code) {
  return openSocket(urlOf(`rooms/${code}/live`));
}

/** Commands go one after another, so that a copy of an earlier one cannot undo a later. */
const commands = { series: secret(), sent: 0, latest: Promise.resolve() };

let pagesLeft = 0;
addEventListener("hashchange", () => pagesLeft++);

/**
 * A POST if there is a body, and otherwise a GET. It acts once, however often it has to be sent.
 * It is refused as stale if the page is left, or it is no longer wanted, before its answer comes.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 * @param {{method?: string, wanted?: () => boolean}} [how]
 */
export function request(path, body, token, how = {}) {
  const { method = body ? "POST" : "GET", wanted = () => true } = how;
  const isCommand = method !== "GET" && path.startsWith("rooms");
  const raw = body instanceof Blob;
  const headers = {
    "Dond-Once": isCommand ? `${commands.series}.${commands.sent++}` : `${secret()}.0`,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": raw ? "application/octet-stream" : "application/json" }),
  };
  const sent = { method, headers, body: raw ? body : JSON.stringify(body) };
  const page = pagesLeft;
  const send = async () => {
    const response = await answerTo(path, sent, () => page === pagesLeft && wanted(), reporter());
    if (page !== pagesLeft) throw stale();
    return response;
  };
  if (!isCommand) return send();
  const answer = commands.latest.then(send);
  const next = () => {};
  commands.latest = answer.then(next, next);
  return answer;
}

/** Waits, with no word on the screen, until the room can be reached.
 * @param {string} code @param {() => boolean} wanted */
export async function reach(code, wanted) {
  await answerTo(`rooms/${code}`, {}, wanted);
}

/**
 * @param {string} path
 * @param {RequestInit} sent
 * @param {() => boolean} wanted
 * @param {(trouble: Trouble) => void} [report]
 */
async function answerTo(path, sent, wanted, report = () => {}) {
  const response = await deliver(urlOf(path), sent, wanted, report);
  if (!response) throw stale();
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const { code = "offline", message = msg("The game is not answering.") } = answer.error ?? {};
  throw new Refusal(code, message);
}

/** @type {Map<symbol, Trouble>} */
const troubles = new Map();
const note = h("p", { class: "offline sending", role: "status" });

/** One note speaks for all the requests that are in trouble. */
function reporter() {
  const mine = Symbol();
  return (/** @type {Trouble} */ trouble) => {
    if (trouble) troubles.set(mine, trouble);
    else troubles.delete(mine);
    if (!troubles.size) return note.remove();
    const text = [...troubles.values()].includes("unreachable")
      ? msg("The game cannot be reached. Check the connection.")
      : msg("Sending...");
    const top = shownDialog() ?? document.body;
    if (note.parentNode !== top) top.append(note);
    if (note.textContent !== text) note.textContent = text;
  };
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
    // What is stale lost a race, or was given up. The screen is about to show what did happen.
    if (!(error instanceof Refusal && error.code === "stale")) toast(reason(error));
    return undefined;
  }
}

/** @param {string} code @param {() => boolean} wanted @returns {Promise<PageWords>} */
export async function wordsIn(code, wanted) {
  return (await answerTo(`words?lang=${code}`, {}, wanted, reporter())).json();
}

/** By language. @type {Record<string, Catalogue>} */
const known = {};

export async function catalogue() {
  const code = language();
  known[code] ??= await api("catalogue");
  return known[code];
}
