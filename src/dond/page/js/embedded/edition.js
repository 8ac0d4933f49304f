// The editions with no server. This takes the place of ../edition.js, and has the same exports.

import { language } from "../words.js";
import { answersIn, BUILT } from "./built.js";
import { keepOffline } from "./offline.js";
import { showStatus } from "./status.js";
import { ask, join, leave, tell } from "./tabs.js";

export { carried, copyWith } from "./copy.js";

export const networked = false;

export const ICONS = ""; // They are in the page.

/** @param {string} url */
const fromApi = (url) => url.slice(new URL("api/", location.href).href.length - "/api/".length);

const GLANCE = 300;

/** @param {string} job @param {unknown[]} given @returns {Promise<any>} */
function askOnce(job, given, wanted = () => true) {
  return new Promise((resolve) => {
    /** @param {boolean} answered @param {unknown} [value] */
    const end = (answered, value) => {
      clearInterval(timer);
      leave(number, answered);
      resolve(value);
    };
    const number = ask(job, given, (value) => end(true, value));
    const timer = setInterval(() => wanted() || end(false), GLANCE);
  });
}

/** Nothing stalls here, so it is sent once. @type {typeof import("../edition.js").deliver} */
export async function deliver(url, { method = "GET", headers, body }, wanted) {
  const [, early, code = "en"] =
    /^\/api\/(words|catalogue)(?:\?lang=(\w+))?$/.exec(fromApi(url)) ?? [];
  const built = early && (await answersIn(code))?.[early];
  if (built) return new Response(JSON.stringify(built));
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
  const request = [method, fromApi(url), token, await new Response(body).arrayBuffer()];
  if (!wanted()) return undefined;
  const answer = await askOnce("answer", request, wanted);
  if (!answer) return undefined;
  const bytes = answer.base64 && Uint8Array.from(atob(answer.base64), (byte) => byte.charCodeAt(0));
  return new Response(bytes || answer.text, { status: answer.status });
}

/** As much of a WebSocket as live.js uses. */
class Socket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  onopen = () => {};
  onclose = () => {};
  onmessage = (/** @type {{data: string}} */ _) => {};
  #token = "";

  /** @param {string} code */
  constructor(code) {
    this.number = ask("watch", [code, language()], (view) => {
      if (!view) return this.onclose();
      if (this.#token) tell("identify", this.number, this.#token); // The host may be a new one.
      this.onmessage({ data: view });
    });
    queueMicrotask(() => this.onopen());
  }

  /** @param {string} ping */
  send(ping) {
    [, this.#token = ""] = ping.split(" ");
    queueMicrotask(() => this.onmessage({ data: "pong" }));
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    leave(this.number);
  }
}

/** @type {typeof import("../edition.js").openSocket} */
export function openSocket(url) {
  return /** @type {any} */ (new Socket(fromApi(url).split("/")[3]));
}

export async function licences() {
  return document.getElementById("licences")?.textContent ?? (await fetch("licences.txt")).text();
}

/** @type {typeof import("../edition.js").keptRooms} */
export function keptRooms() {
  return askOnce("rooms", []);
}

// Once Home is drawn, so that neither its files nor its drawing wait for Python's.
setTimeout(() => {
  join(showStatus);
  if (BUILT.site) keepOffline();
});
