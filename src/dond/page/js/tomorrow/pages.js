// Today's game, and a friend's challenge.

import { notice } from "../pages/parts.js";
import { msg } from "../words.js";

export const todayPage = () => notice(msg("One moment..."));

/** @param {string} [_code] */
export const challengePage = (_code) => notice(msg("One moment..."));
