// What this window may play. `muted` silences all of it, and music and effects each have a switch.
// A window that only watches has settings of its own, since it may share a browser with a console.

import { recall, remember } from "../memory.js";

/** @typedef {"music" | "effects"} Part */
/** @typedef {{code: string, watching: boolean, sound: boolean, music: boolean}} Screen */

const STALE = 5000;

/** @type {Screen} */
const NO_ROOM = { code: "", watching: false, sound: true, music: false };
let screen = NO_ROOM;

const own = (/** @type {string} */ key) => (screen.watching ? `tv.${key}` : key);

/** @param {Screen} [now] What it is, and what it plays until it is told otherwise. */
export function setScreen(now = NO_ROOM) {
  if (now.code !== screen.code) project(false);
  screen = now;
}

/** @returns {boolean} */
export function isMuted() {
  // The first release had one mute for every window.
  return recall(own("muted")) ?? recall("muted") ?? !screen.sound;
}

/** @param {boolean} muted */
export function mute(muted) {
  if (recall("tv.muted") === null) remember("tv.muted", recall("muted") ?? false);
  remember(own("muted"), muted);
}

/** @param {Part} part @returns {boolean} */
export function isOn(part) {
  return recall(own(part)) ?? (part === "effects" || screen.music);
}

/** @param {Part} part @param {boolean} on */
export function turn(part, on) {
  remember(own(part), on);
}

/** A projector's window says so for as long as it has the sound. @param {boolean} sounding */
export function project(sounding) {
  if (!screen.watching) return;
  const age = claimAge();
  if (sounding && age > STALE / 3) remember("projector", { code: screen.code, at: Date.now() });
  else if (!sounding && age < STALE) remember("projector", null);
}

/** It is neither muted, nor leaving the sound to a projector's window in the same browser. */
export function isAudible() {
  return !isMuted() && (screen.watching || claimAge() > STALE);
}

function claimAge() {
  const claim = recall("projector");
  return claim?.code === screen.code ? Math.abs(Date.now() - claim.at) : Infinity;
}
