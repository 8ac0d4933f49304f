// The ways to open a room.

import { attempt } from "../api.js";
import { dressing } from "../boards/saved.js";
import { bare, sendPictures } from "../pictures/own.js";
import { Visit } from "../visit.js";
import { msg } from "../words.js";

/** @import { ModeInfo } from "#api" */
/** @import { Saved } from "../boards/saved.js" */

let opening = false;

/** Go to a new room. However long that takes, no other is opened meanwhile. @param {() => Promise<Visit>} open */
export async function begin(open) {
  if (opening) return;
  opening = true;
  const visit = await attempt(open());
  opening = false;
  if (visit) location.hash = `#/${visit.code}`;
}

/** @param {string} board */
export async function openSolo(board) {
  const visit = await Visit.open({ mode: "show", board });
  await visit.ask("computers", {});
  await visit.ask("own-seat", {});
  await visit.ask("start", {});
  return visit;
}

/** @param {ModeInfo} mode */
export async function openGame(mode) {
  if (mode.name === "everyone") return Visit.open({ mode: "show", settings: { everyone: true } });
  const visit = await Visit.open({ mode: mode.name });
  if (mode.own_banker) await visit.ask("computers", {});
  return visit;
}

/** The compère is the Banker. @param {Saved} [board] */
export async function openEvent(board) {
  const settings = { console: true, fast: false, ...(board && dressing(board)) };
  const visit = await Visit.open({ mode: "show", board: board && bare(board), settings });
  await visit.ask("own-seat", {});
  if (board?.pictures) await sendPictures(visit, board);
  return visit;
}

export async function openLesson() {
  const settings = { audience: true, nicknames: true };
  const visit = await Visit.open({ mode: "show", board: "quick", settings });
  await visit.ask("computers", {});
  await visit.enter("seats", { name: msg("Teacher") });
  return visit;
}
