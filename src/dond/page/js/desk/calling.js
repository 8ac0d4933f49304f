// Calling an offer, for a guest with no part in this game. It is small, since nothing waits for it.

import { h } from "../dom.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

const wide = matchMedia("(orientation: landscape)");

/** The ballot that this device may call, if any. @param {View} view @param {Visit} visit */
export function toCall({ turn, seq, paused }, { me }) {
  const everyoneSees = me.organiser && wide.matches;
  return me.caller && turn?.step === "answer" && !paused && !everyoneSees ? seq : null;
}

/** @param {number} ballot @param {Visit} visit */
export function callControls(ballot, visit) {
  const note = h("p", { class: "note", role: "status" });
  /** @param {unknown} chosen */
  const show = (chosen) => {
    for (const [at, answer] of answers.entries()) {
      answer.setAttribute("aria-pressed", String(chosen === !at));
    }
    note.textContent =
      chosen === null
        ? msg("What would you do? It changes no score.")
        : msg("Your call is secret until the answer.");
  };
  const call = async (/** @type {boolean} */ deal) => {
    if (!(await visit.do("votes", { ballot, deal }))) return;
    if (visit.me.caller) visit.me.caller = { ballot, vote: deal };
    show(deal);
  };
  const answers = [
    button(msg("I would deal"), () => call(true)),
    button(msg("I would play on"), () => call(false)),
  ];
  const { caller } = visit.me;
  show(caller?.ballot === ballot ? caller.vote : null);
  return h("div", "controls calling", note, h("div", "row", ...answers));
}
