// A guess: an amount, and then free or paid.

import { fit, h } from "../dom.js";
import { kittyMark } from "../stage/ladder.js";
import { button, tick } from "../widgets.js";
import { msg, msgIn } from "../words.js";

/** @import { TurnView, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** Each seat's last amount stays chosen, so that a repeat is one tap.
 * @type {Map<number | null, number>} */
const last = new Map();

/** @param {View} view @param {TurnView} turn @param {Visit} visit */
export function guessControls(view, turn, visit) {
  const { guessing, seat } = turn;
  if (!guessing) return [];
  const guesses = guessing.amounts.map((amount, at) => ({
    amount,
    rung: view.board.rungs[turn.prizes[at]],
  }));
  let chosen =
    guesses.find((each) => each.amount === last.get(seat)) ?? guesses[guesses.length - 1];
  let standing = false;
  const warning = h("p", { class: "effect fault", role: "status" });

  /** @param {boolean} paid */
  async function guess(paid) {
    const { amount } = chosen;
    last.set(seat, amount);
    if (standing && !paid) await visit.do("standing-guess", { seat, amount });
    else await visit.move(view, { type: "guess", amount, paid });
  }

  const mayPay = turn.paid.includes(true);
  /** @param {typeof chosen} choice */
  function choose(choice) {
    chosen = choice;
    warning.textContent = mayPay && choice.amount <= turn.fee ? (guessing?.warning ?? "") : "";
  }
  choose(chosen);

  const amounts = guesses.map((choice) => {
    const attributes = { type: "radio", name: "guess", checked: choice === chosen };
    const radio = h("input", { ...attributes, onchange: () => choose(choice) });
    return h("label", "amount", radio, fit(h("span"), choice.rung.text), kittyMark(choice.rung));
  });
  const free = turn.paid.includes(false);
  const keepGuessing = (/** @type {boolean} */ on) => {
    standing = on;
  };
  return [
    turn.paid.length > 0 &&
      h("div", { class: "amounts", role: "radiogroup", "aria-label": msg("Amount") }, ...amounts),
    warning,
    h(
      "div",
      "row guesses",
      free && button(msg("Free guess"), () => guess(false), "gold"),
      mayPay && button(guessing.pay, () => guess(true), "green"),
      button(msgIn("a move", "Pass"), () => visit.move(view, { type: "pass" })),
    ),
    free &&
      visit.holds(seat) &&
      tick(msg("Make this free guess for me all game"), false, keepGuessing),
  ];
}
