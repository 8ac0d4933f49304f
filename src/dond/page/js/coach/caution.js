// The asker's caution: asked for once, remembered, and measured from their own games.

import { api, reason } from "../api.js";
import { fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { gameCalled, games, recordFile } from "../tomorrow/games.js";
import { field, folded, select } from "../widgets.js";
import { msg } from "../words.js";
import { workOut } from "./thinking.js";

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

/** What the games in one's record say. @param {object | string} board In whose terms to say it. */
export function measuredCaution(board) {
  const said = h("p", { role: "status" }, msg("Working it out..."));
  measure(said, board).then(
    ({ sentences }) => fill(said, sentences.join(" ")),
    (error) => fill(said, reason(error)),
  );
  return said;
}

/** Each game is reviewed once, when its clues are first wanted.
 * @param {HTMLElement} status @param {object | string} board @returns {Promise<Measured>} */
async function measure(status, board) {
  const latest = games().slice(0, MOST_GAMES);
  for (const game of latest.filter(({ clues, record }) => record && !clues)) {
    const review = await workOut(status, `review?game=${game.game}`, recordFile(game)).catch(
      (error) => {
        if (error.code !== "malformed") throw error;
        return { clues: [] }; // One damaged game does not silence the rest.
      },
    );
    game.clues = review.clues;
    if (gameCalled(game.id)) remember(`game.${game.id}`, game);
  }
  return api("coach/caution", {
    board,
    games: latest.flatMap(({ clues }) => (clues ? [clues] : [])),
  });
}
