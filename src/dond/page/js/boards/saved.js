// The boards that this browser keeps. Each is stored as it is exported, but with its pictures' names.

import { recall, recallAll, remember } from "../memory.js";
import { msg, shortened } from "../words.js";

/** @import { BoardData, Catalogue, PicturesData } from "#api" */
/** @typedef {BoardData & {colour?: string, pictures?: PicturesData}} Saved */

/** @returns {Saved[]} */
export function savedBoards() {
  return recallAll("board.");
}

/** Whether it is kept just as it is. @param {Saved | undefined} board */
export function isSaved(board) {
  return savedBoards().some((each) => JSON.stringify(each) === JSON.stringify(board));
}

/** @param {Saved} board @returns Whether it will last. */
export function saveBoard(board) {
  return remember(`board.${board.name}`, board);
}

/** @param {string} name */
export function forgetBoard(name) {
  remember(`board.${name}`, null);
}

/** The built-in boards by name, and then the saved ones whole.
 * @param {Catalogue} known @returns {{value: string | Saved, label: string}[]} */
export function boardChoices({ boards }) {
  const own = savedBoards().map((board) => ({ value: board, label: board.name }));
  return [...boards.map(({ value, label }) => ({ value: String(value), label })), ...own];
}

/** A room's board, once prizes have been left off it. Only the latest is kept, for Print.
 * @param {BoardData} board */
export function keepReduced(board) {
  remember("reduced", board);
}

/** Its label changes with the language, so an address has its `key`.
 * @returns {{value: Saved, label: string, key: string}[]} */
export function reducedBoard() {
  const value = recall("reduced");
  if (!value?.amounts) return [];
  const label = msg("{board}, less the prizes won", { board: String(value.name) });
  return [{ value, label, key: `reduced:${value.name}` }];
}

/** What a room wears with this board. @param {Saved} board */
export function dressing({ name, colour = "" }) {
  return { title: shortened(name, 60), colour };
}
