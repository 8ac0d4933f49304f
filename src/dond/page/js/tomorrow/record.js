// Your record.

import { notice } from "../pages/parts.js";
import { msg } from "../words.js";

/** @param {string} [_game] */
export const recordPage = (_game) => notice(msg("One moment..."));
