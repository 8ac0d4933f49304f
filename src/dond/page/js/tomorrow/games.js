// Your record: the games that this device has played as the contestant. docs/records.md has the shapes.

import { api, reason } from "../api.js";
import { recall, remember, remembered } from "../memory.js";
import { toast } from "../widgets.js";
import { msg } from "../words.js";
import { day } from "./today.js";

/** @import { OwnGame, View } from "#api" */
/** @import { Visit } from "../visit.js" */
/** @typedef {Omit<OwnGame, "record"> & {record?: object, at: number, daily: boolean, clues?: unknown[]}} Game */
/** One's only go at a day's game or a challenge. Its token is null once it can have no result.
 * @typedef {{token: string | null, daily: boolean, rival?: number}} Go */

const WITH_MOVES = 500; // Any more would crowd out the rest of what the browser keeps.

/** Whether it can be listed. It may have come from a file. @param {any} game */
export function isGame(game) {
  const { id, unit, won, offers, at } = game ?? {};
  const counts = [won, offers, at].every((each) => Number.isSafeInteger(each) && each >= 0);
  const named = typeof id === "string" && typeof unit === "string" && /^.{1,30}$/u.test(unit);
  return counts && named && offers < 100 && !Number.isNaN(new Date(at).getTime());
}

/** @param {string} id @returns {Game | undefined} */
export function gameCalled(id) {
  const game = recall(`game.${id}`);
  return isGame(game) ? game : undefined;
}

/** Latest first. */
export function games() {
  return remembered("game.")
    .flatMap((id) => gameCalled(id) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** @param {string} id @returns {Go | null} */
export const goAt = (id) => recall(`go.${id}`);

/** @param {string} id @param {Partial<Go>} changes */
export const noteGo = (id, changes) => remember(`go.${id}`, { ...goAt(id), ...changes });

/** Where there is no room for its moves, its result is kept without them.
 * @param {Game} game @returns Whether that much will last. */
function keep(game) {
  const key = `game.${game.id}`;
  if (remember(key, game)) return true;
  toast(msg("This browser's storage is full or turned off."));
  // Failing that too, the whole of it can still be exported until the page is closed.
  return remember(key, { ...game, record: undefined }) || remember(key, game);
}

/** Count each of a match's games once. @param {Visit} visit @param {number} match From 0. */
export async function count(visit, match) {
  /** @type {{games: OwnGame[]}} */
  const { games: own } = await visit.ask(`own-games?match=${match}`);
  for (const game of own) {
    // The room's note outlasts an erased record, so that a second look does not bring a game back.
    const note = recall(`room.${visit.code}`);
    const counted = Array.isArray(note?.counted) ? note.counted : [];
    if (counted.includes(game.id) || gameCalled(game.id)) continue;
    if (!keep({ ...game, at: Date.now(), daily: Boolean(goAt(game.id)?.daily) })) continue;
    remember(`room.${visit.code}`, { ...note, counted: [...counted, game.id] });
    for (const { record, ...facts } of games().slice(WITH_MOVES)) {
      if (record) remember(`game.${facts.id}`, facts);
    }
  }
  return own;
}

/** @type {WeakMap<Visit, {when: string, own: Promise<OwnGame[]>}>} */
const asked = new WeakMap();

/** As `count`, asking only when a game has ended since. @param {Visit} visit @param {View} view */
export async function countNew(visit, { scene, finished, earlier }) {
  const ended = (scene?.game ?? 0) + Number(finished);
  if (!ended || visit.me.seats.length !== 1) return [];
  const when = `${earlier}.${ended}`;
  if (asked.get(visit)?.when !== when) {
    const own = count(visit, earlier).catch((error) => {
      reason(error);
      asked.delete(visit);
      return [];
    });
    asked.set(visit, { when, own });
  }
  return (await asked.get(visit)?.own) ?? [];
}

/** All but that today's game has been had, and the goes that are still being played. */
export function erase() {
  for (const { id } of games()) {
    remember(`go.${id}`, goAt(id)?.daily && id >= day() ? { token: null, daily: true } : null);
  }
  for (const id of remembered("game.")) remember(`game.${id}`, null);
  remember("history", null); // Or the Banker would bring up the last one.
}

/** A thing is called by its label.
 * @param {{won: number, unit: string, label?: string | null}[]} wins @returns {Promise<string[]>} */
export async function inWords(wins) {
  const sums = wins.map(({ won, unit }) => ({ amount: won, unit }));
  const texts = sums.length ? (await api("sums", { sums })).texts : [];
  return wins.map(({ label }, at) => String(label || texts[at]));
}

/** @param {Game} game */
export const recordFile = (game) => new Blob([JSON.stringify(game.record)]);
