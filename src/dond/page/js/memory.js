// What this browser remembers. Where storage is refused, it remembers until the page is closed,
// and keeps its tokens in the tab's history, so that a reload keeps its seats.

/** @import { Facts } from "./notes.js" */
/** The first release kept a sentence, `about`, where there are now facts.
 * @typedef {{token: string, facts?: Facts, about?: string, at?: number, over?: boolean}} Visited */

/** @type {Map<string, string>} */
const unsaved = new Map(history.state?.tokens);

function keepTokens() {
  const tokens = [...unsaved.keys()]
    .filter((key) => key.startsWith("room.") && recall(key))
    .map((key) => [key, JSON.stringify({ token: recall(key).token })]);
  // Safari allows only so many changes a minute.
  if (String(tokens) !== String(history.state?.tokens ?? [])) history.replaceState({ tokens }, "");
}

// Each address has a state of its own.
addEventListener("hashchange", keepTokens);

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`dond.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. @returns Whether it will last. */
export function remember(key, value) {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(`dond.${key}`);
    else localStorage.setItem(`dond.${key}`, JSON.stringify(value));
    return true;
  } catch {
    unsaved.set(key, JSON.stringify(value));
    return false;
  } finally {
    keepTokens();
  }
}

/** What follows the prefix, in each key that has it. @param {string} prefix */
export function remembered(prefix) {
  let keys = [...unsaved.keys()].map((key) => `dond.${key}`);
  try {
    keys = [...new Set([...keys, ...Object.keys(localStorage)])];
  } catch {
    // The unsaved ones are all there is.
  }
  const start = `dond.${prefix}`;
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** What is kept under each key with the prefix, in the keys' order. @param {string} prefix */
export function recallAll(prefix) {
  return remembered(prefix)
    .sort()
    .map((name) => recall(prefix + name))
    .filter(Boolean);
}

/** The rooms that this browser has been in, latest first. */
export function visited() {
  return remembered("room.")
    .map((code) => ({ code, .../** @type {Visited} */ (recall(`room.${code}`)) }))
    .filter((room) => room.facts || room.about)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** What nobody can guess. randomUUID would need HTTPS. */
export function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This device's token for a room. @param {string} code */
export function tokenFor(code) {
  if (!recall(`room.${code}`)?.token) remember(`room.${code}`, { token: secret() });
  return /** @type {Visited} */ (recall(`room.${code}`)).token;
}
