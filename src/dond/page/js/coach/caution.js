// The asker's caution: asked for once, remembered, and measured from their own games.

import { api, reason } from "../api.js";
import { fill, h } from "../dom.js";
import { recall, remember, remembered } from "../memory.js";
import { field, folded, select } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Measured, Toss } from "#api" */
/** @import { Child } from "../dom.js" */

const MOST_GAMES = 300; // Their clues fit in one request.

/** For a query. It is a percentage of the top prize, and 0 stands for a typical contestant. */
export const caution = () => `caution=${Number(recall("caution")) || 0}`;

/** @param {number} percent */
export const keepCaution = (percent) => remember("caution", percent);

/** It is in the open until it has been answered.
 * @param {Toss} toss @param {() => unknown} changed @param {Child[]} more */
export function askCaution({ question, answers }, changed, ...more) {
  const choices = [
    { value: 0, label: msg("As a typical contestant") },
    ...answers.map(({ percent, text }) => ({ value: percent, label: text })),
  ];
  const choose = (/** @type {number} */ percent) => {
    keepCaution(percent);
    changed();
  };
  const asked = field(question, select(choices, recall("caution"), choose));
  const fold = folded(msg("How cautious are you?"), h("div", "stack", asked, ...more));
  fold.open = recall("caution") === null;
  return fold;
}

/** Keep what one of the asker's own games tells of them.
 * @param {string} game @param {unknown[]} clues */
export function keepClues(game, clues) {
  if (clues.length) remember(`clues.${game}`, clues);
}

/** What all such games say. @param {object} board In whose terms to say it. */
export function measuredCaution(board) {
  const keys = remembered("clues.").slice(-MOST_GAMES);
  if (!keys.length) return null;
  const said = h("p");
  api("coach/caution", { board, games: keys.map((key) => recall(`clues.${key}`)) }).then(
    (/** @type {Measured} */ { sentences }) => fill(said, sentences.join(" ")),
    (error) => fill(said, reason(error)),
  );
  return said;
}
