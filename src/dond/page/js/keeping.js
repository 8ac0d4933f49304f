// All that this browser keeps, out to one file and in from one. docs/formats.md has the format.

import { api, attempt, Refusal, reason } from "./api.js";
import { openDialog } from "./dialogs/dialog.js";
import { h } from "./dom.js";
import { keptRooms, networked } from "./edition.js";
import { recall, remember, remembered } from "./memory.js";
import { about } from "./notes.js";
import { picturesOf } from "./pictures/drawer.js";
import { bare, packed, unpack } from "./pictures/own.js";
import { isGame } from "./tomorrow/games.js";
import { download } from "./widgets.js";
import { msg, plural, shortened } from "./words.js";

const FORMAT = "dond-export";
const VERSION = 1;
const LARGEST_MB = 200;

/** @typedef {{kept: Record<string, any>, rooms: Record<string, string[]>, pictures?: Record<string, string[]>}} Everything */
/** @typedef {{games: number, own: number, boards: number, quizzes: number, left: string[]}} Taken */

export async function exportEverything() {
  const kept = Object.fromEntries(remembered("").map((key) => [key, recall(key)]));
  for (const name of remembered("board."))
    kept[`board.${name}`] = await packed(kept[`board.${name}`]);
  const rooms = await keptRooms();
  /** @type {Record<string, string[]>} */
  const pictures = {};
  for (const code of Object.keys(rooms)) {
    const found = await picturesOf(code);
    if (found.length) pictures[code] = found;
  }
  const everything = { format: FORMAT, version: VERSION, kept, rooms, pictures };
  const day = new Date().toISOString().slice(0, 10);
  download(`dond-${day}.json`, new Blob([JSON.stringify(everything)]));
}

/** Nothing that is here is replaced. @param {File} file @param {() => unknown} done */
export async function importEverything(file, done) {
  const everything = await attempt(read(file));
  if (!everything) return;
  /** @type {Taken} */
  const taken = { games: 0, own: 0, boards: 0, quizzes: 0, left: [] };
  const rooms = Object.keys(everything.rooms).map((code) => `room.${code}`);
  for (const key of new Set([...Object.keys(everything.kept), ...rooms])) {
    const name = key.slice(key.indexOf(".") + 1);
    try {
      await take(key, name, everything, taken);
    } catch (error) {
      taken.left.push(msg("Left out {name}: {reason}", { name, reason: reason(error) }));
    }
  }
  report(taken).addEventListener("close", done);
}

/** @param {Taken} taken */
function report({ games, boards, quizzes, own, left }) {
  const sentences = [
    plural("{count} game from the file is here.", "{count} games from the file are here.", games),
    plural(
      "{count} prize list from the file is here.",
      "{count} prize lists from the file are here.",
      boards,
    ),
    quizzes > 0 &&
      plural(
        "{count} quiz from the file is here.",
        "{count} quizzes from the file are here.",
        quizzes,
      ),
    own > 0 &&
      plural(
        "{count} game was added to your record.",
        "{count} games were added to your record.",
        own,
      ),
  ];
  return openDialog(
    msg("Brought in"),
    ...sentences.map((sentence) => sentence && h("p", "", sentence)),
    ...left.map((why) => h("p", "small", why)),
  );
}

const isObject = (/** @type {unknown} */ value) => value?.constructor === Object;

/** @param {File} file @returns {Promise<Everything>} */
async function read(file) {
  if (file.size > LARGEST_MB * 1e6) {
    throw refusal(msg("That is over {size} MB, which is too large.", { size: LARGEST_MB }));
  }
  const found = await new Response(file).json().catch(() => undefined);
  if (found?.format === FORMAT && found.version > VERSION) {
    throw refusal(msg("That was exported by a newer dond. Bring it into that one."));
  }
  if (found?.format !== FORMAT || !isObject(found.kept) || !isObject(found.rooms)) {
    throw refusal(msg('That is not a whole file from "Export everything".'));
  }
  return found;
}

/** @param {string} key @param {string} name @param {Everything} everything @param {Taken} taken */
async function take(key, name, { kept, rooms, pictures }, taken) {
  if (key.startsWith("room.")) {
    await takeRoom(name, kept[key], rooms[name], pictures?.[name]);
    taken.games += 1;
  } else if (key.startsWith("board.")) {
    await takeBoard(kept[key]);
    taken.boards += 1;
  } else if (key.startsWith("quiz.")) {
    await takeQuiz(kept[key]);
    taken.quizzes += 1;
  } else if (key.startsWith("game.")) {
    if (recall(key) !== null) return;
    if (!isGame(kept[key]) || kept[key].id !== name) {
      throw refusal(msg("That game is damaged, or is from a newer dond."));
    }
    keep(key, kept[key]);
    taken.own += 1;
  } else if (recall(key) === null) keep(key, kept[key]);
}

/** @param {string} exportedAs @param {any} note @param {string[] | undefined} lines
 * @param {string[] | undefined} pictures */
async function takeRoom(exportedAs, note, lines, pictures) {
  if (!lines && !networked) throw refusal(msg("That game is kept by the server it was played on."));
  if (typeof note?.token !== "string") throw refusal(msg("The file has no key to that game."));
  const room = { code: exportedAs, lines, pictures };
  const { code } = lines ? await api("imports", room) : room;
  // A note of another room that had this code opens nothing now.
  const here = recall(`room.${code}`)?.token;
  if (here === note.token || (here && !lines)) return;
  keep(`room.${code}`, canBeListed(note) ? note : { token: note.token, about: code });
}

/** @param {any} note */
function canBeListed(note) {
  try {
    return typeof (note.facts ? about(note.facts) : note.about) === "string";
  } catch {
    return false;
  }
}

/** @param {any} board */
async function takeBoard(board) {
  await api("boards/print", {
    board: isObject(board) ? { ...bare(board), colour: undefined } : null,
  });
  const pictures = await unpack(board);
  keepBeside("board", board.name, (name) => ({ ...board, name, pictures }));
}

/** @param {any} quiz */
async function takeQuiz(quiz) {
  const { fault } = await api("quizzes/check", isObject(quiz) ? quiz : {});
  if (fault) throw refusal(fault);
  keepBeside("quiz", quiz.title, (title) => ({ ...quiz, title }));
}

/** Under its name, or with a number if another has that.
 * @param {string} kind @param {string} wanted @param {(name: string) => unknown} named */
function keepBeside(kind, wanted, named) {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${shortened(wanted, 54)} (${copy})` : wanted;
    const here = recall(`${kind}.${name}`);
    if (!here) return keep(`${kind}.${name}`, named(name));
    if (JSON.stringify(here) === JSON.stringify(named(name))) return;
  }
}

/** @param {string} key @param {unknown} value */
function keep(key, value) {
  if (!remember(key, value)) throw refusal(msg("This browser's storage is full or turned off."));
}

/** @param {string} why */
function refusal(why) {
  return new Refusal("malformed", why);
}
