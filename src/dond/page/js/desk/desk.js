// The controls of whoever's turn it is. They follow the legal moves, and know no rules.

import { fill, h, patch } from "../dom.js";
import { dealerControls } from "../event/console.js";
import { button } from "../widgets.js";
import { msg, msgIn } from "../words.js";
import { amountPad } from "./amount.js";
import { callControls, toCall } from "./calling.js";
import { guessControls } from "./guess.js";

/** @import { MoveData, TurnView, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../visit.js" */

export class Desk extends HTMLElement {
  /** This turn's controls. A pause only puts them aside, with whatever has been typed. */
  #turn = h("div");

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.tabIndex = -1;
  }

  clear() {
    patch(this, null, () => []);
  }

  /** @param {View} view */
  update(view) {
    const { turn, seq, paused } = view;
    const { me } = this.visit;
    if (turn && this.visit.acts(view)) {
      patch(this.#turn, [seq, turn.moves, me, view.hides_values], () => this.#controls(view, turn));
      patch(this, "turn", () => [this.#turn]);
      return;
    }
    const ballot = toCall(view, this.visit);
    patch(this, [paused, Boolean(turn), me.organiser, me.seats, ballot], () => [
      ballot !== null && callControls(ballot, this.visit),
      ...this.#idle(view),
    ]);
  }

  /** @param {Child[]} children */
  #swapIn(...children) {
    fill(this.#turn, ...children);
    this.focus();
  }

  /** Ask once more, in another place than the button that was tapped.
   * @param {string} question @param {string} yes @param {() => unknown} act */
  confirm(question, yes, act) {
    const before = [...this.#turn.childNodes];
    const back = button(msg("Go back"), () => this.#swapIn(...before), "large");
    const answers = h("div", "row answers", back, button(yes, act, "large green"));
    this.#swapIn(h("div", "controls", h("p", "question", question), answers));
  }

  /** @param {View} view */
  #idle(view) {
    const { visit } = this;
    if (view.paused && visit.me.organiser) {
      return [
        controls(
          row(button(msg("Go on"), () => visit.do("pause", { paused: false }), "gold next")),
        ),
      ];
    }
    const stops = visit.me.seats.flatMap(({ seat, standing }) => {
      if (!standing || !view.turn) return [];
      const stop = () => visit.do("standing-guess", { seat, amount: null });
      const values = { amount: standing, name: view.seats[seat].name };
      const label =
        visit.me.seats.length > 1
          ? msg("Stop guessing {amount} for {name}", values)
          : msg("Stop guessing {amount}", values);
      return [button(label, stop, "slim")];
    });
    return stops.length ? [controls(row(...stops))] : [];
  }

  /** @param {View} view @param {TurnView} turn @returns {Child[]} */
  #controls(view, turn) {
    const { visit } = this;
    const send = (/** @type {MoveData} */ move) => visit.move(view, move);
    /** @param {string} type @param {string} label @param {string} [kind] */
    const plain = (type, label, kind) =>
      turn.moves.includes(type) && button(label, () => send({ type }), kind);
    const note = turn.note && h("p", "note", turn.note);
    const onTable = { amount: view.scene?.offers.at(-1)?.name ?? "" };
    const deal = () =>
      this.confirm(msg("Deal at {amount}?", onTable), msg("Yes, deal"), () =>
        send({ type: "deal", amount: turn.deal }),
      );

    switch (turn.step) {
      case "open": {
        const mayRun = !view.everyone || (visit.me.organiser && !view.quiz?.goes_on);
        if (!view.scene?.deal || !mayRun) return this.#idle(view);
        const run = button(
          msg("Play it out"),
          () => visit.do("play-out", { seq: view.seq }),
          "gold next",
        );
        return [controls(row(run, plain("skip", msg("Skip to the end"))), note)];
      }
      case "reveal":
      case "unbox":
        return [controls(...dealerControls(view, turn, visit))];
      case "flip":
        return [controls(row(plain("flip", msg("Flip it"), "gold large next")))];
      case "guess":
        return [controls(note, ...guessControls(view, turn, visit))];
      case "offer":
      case "would_offer": {
        const gamble = plain("offer_gamble", msg("Offer the gamble"), "gold");
        const pad = amountPad(this, view, turn, "offer", plain("pass", msg("Say nothing")));
        return [controls(gamble && row(gamble), pad)];
      }
      case "gamble":
      case "last_box": {
        const [type] = turn.moves;
        const take = type === "buy" ? msg("Buy it") : msgIn("a move", "Gamble");
        const ask = () => this.confirm(turn.note, take, () => send({ type }));
        const answers = [
          plain("pass", msg("Keep my winnings"), "green large"),
          button(take, ask, "red large"),
        ];
        return [controls(h("div", "row answers", ...answers), note)];
      }
      case "answer": {
        const haggle = () => {
          const before = [...this.#turn.childNodes];
          const back = button(msg("Go back"), () => this.#swapIn(...before));
          this.#swapIn(controls(amountPad(this, view, turn, "counter", back)));
        };
        const answers = [
          button(msg("Deal"), deal, "green large"),
          plain("no_deal", msg("No deal"), "red large"),
        ];
        const more = turn.moves.includes("counter") && row(button(msg("Ask for more"), haggle));
        return [controls(h("div", "row answers", ...answers), more, note)];
      }
      case "haggle": {
        const answers = row(
          button(msg("Deal at {amount}", onTable), deal, "green"),
          plain("no_deal", msg("No deal"), "red"),
        );
        return [controls(answers, amountPad(this, view, turn, "offer"))];
      }
      case "offer_swap":
      case "swap": {
        const answers = [
          // Translators: the number on a case, a box or a card.
          plain("keep", msg("Keep {number}", { number: view.scene?.own ?? "" }), "gold large"),
          plain("swap", msg("Swap for {number}", { number: turn.cases[0] }), "gold large"),
          plain("offer_swap", msg("Offer the swap"), "gold large"),
          plain("pass", msg("No swap"), "large"),
        ];
        return [controls(h("div", "row answers", ...answers), note)];
      }
      default:
        return this.#idle(view);
    }
  }
}

/** @param {Child[]} children */
const controls = (...children) => h("div", "controls", ...children);

/** @param {Child[]} children */
const row = (...children) => h("div", "row", ...children);

customElements.define("dond-desk", Desk);
