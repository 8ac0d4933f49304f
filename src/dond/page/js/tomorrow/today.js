// The little that Home needs to know of today's game and of challenges.

import { recall } from "../memory.js";

/** By this device's own calendar, as 2026-12-25. @param {number} [daysAgo] */
export function day(daysAgo = 0) {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(date).toISOString().slice(0, 10);
}

/** A streak stands until a whole day has been missed. */
export function todayStatus() {
  const played = (/** @type {number} */ daysAgo) => recall(`game.${day(daysAgo)}`)?.daily === true;
  const latest = played(0) ? 0 : 1;
  let streak = 0;
  while (played(latest + streak)) streak++;
  return { done: played(0) || recall(`go.${day()}`)?.token === null, streak };
}

/** The challenge's code, if pasted text has one or a link to one. @param {string} text */
export function challengeIn(text) {
  return /(?:#\/challenge\/|^|\s)(DOND-[A-Z0-9]*)(?![\w.-]*\/)/i.exec(text)?.[1].toUpperCase();
}
