// The one module that knows which edition this is. This is the served one: scripts/build-web puts
// embedded/edition.js in its place.

export { deliver } from "./resending.js";

/** Whether other devices can reach the game. */
export const networked = true;

export const ICONS = "static/art/icons.svg";

/** The quiz that this copy of the single file was saved with.
 * @type {{id: string, quiz: import("./quiz/saved.js").Quiz} | null} */
export const carried = null;

/** Only the single file can copy itself.
 * @type {((quiz: import("./quiz/saved.js").Quiz) => Blob) | null} */
export const copyWith = null;

/** @param {string} url */
export function openSocket(url) {
  return new WebSocket(url.replace(/^http/, "ws"));
}

/** Of what it bundles. This one bundles nothing. */
export async function licences() {
  return "";
}

/** The logs of the rooms that this browser itself keeps. Here, they are the server's.
 * @returns {Promise<Record<string, string[]>>} */
export async function keptRooms() {
  return {};
}
