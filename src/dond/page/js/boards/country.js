// The board of the player's own country.

import { deviceLocale } from "../words.js";

/** @type {Record<string, string>} */
const BOARDS = { GB: "uk", NL: "nl", IT: "it", DE: "de", FR: "fr", AU: "au", PH: "ph" };

/** By the browser's locale: `de` is taken for Germany, and `de-AT` is not. */
export function homeBoard() {
  return BOARDS[deviceLocale()?.maximize().region ?? ""] ?? "us";
}
