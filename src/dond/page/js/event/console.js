// The compère's own controls.

import { reason } from "../api.js";
import { askingTick } from "../asking.js";
import { keepReduced } from "../boards/saved.js";
import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { fit, h, patch } from "../dom.js";
import { kittyMark, toldApart } from "../stage/ladder.js";
import { button, field, form, tick } from "../widgets.js";
import { msg } from "../words.js";
import { hatButton } from "./hat.js";

/** @import { TurnView, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Cues extends HTMLElement {
  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
  }

  /** @param {View} view */
  update({ settings, turn }) {
    const { visit } = this;
    this.hidden = !(settings.console && visit.me.organiser && turn);
    const hold = (/** @type {boolean} */ on) =>
      visit.do("settings", { dealer: on ? "held" : "deck" });
    patch(this, settings.dealer, () => [
      settings.dealer !== "boxes" &&
        askingTick(msg("Hold each reveal"), settings.dealer === "held", hold),
      button(msg("Ring the phone"), () => visit.do("ring"), "slim"),
    ]);
  }
}

customElements.define("dond-cues", Cues);

/** The organiser as dealer. @param {View} view @param {TurnView} turn @param {Visit} visit */
export function dealerControls({ seq, settings, board }, turn, visit) {
  if (settings.dealer !== "boxes") {
    return [
      h(
        "div",
        "row",
        button(msg("Reveal it"), () => visit.do("reveal", { seq }), "gold large next"),
      ),
    ];
  }
  const rungs = toldApart(board.rungs);
  const possible =
    turn.outcomes?.map(({ name, ...rung }) => ({ ...rung, seen: { outcome: name } })) ??
    turn.prizes.map((prize) => ({ ...rungs[prize], seen: { prize } }));
  const prizes = possible.map(({ seen, ...rung }) => {
    const { label, text } = rung;
    const onclick = () => visit.do("reveal", { seq, ...seen });
    const name = fit(h("span", label ? "label" : ""), label ?? text);
    return h(
      "button",
      { type: "button", class: "amount", title: text || null, onclick },
      name,
      kittyMark(rung),
    );
  });
  return [
    h("p", "note", msg("Tap what came out.")),
    h("div", prizes.length > 28 ? "amounts many" : "amounts", ...prizes),
  ];
}

/** @param {View} view @param {Visit} visit */
export function openNextGame(view, visit) {
  const named = view.settings.console && !view.seats[0].scores;
  const name = h("input", { required: true, autocomplete: "off" });
  const fault = h("p", { class: "fault", role: "alert" });
  const board = nextBoard(view, visit);
  const begin = () =>
    board.begin("rematch", named ? { contestant: name.value } : {}).catch((error) => {
      fault.textContent = reason(error);
    });
  openDialog(
    msg("The next game"),
    form(
      "stack",
      begin,
      // Once there has been a draw, the clicker goes to the next one.
      named && hatButton(view, visit, view.draws ? "next" : ""),
      named && field(msg("The next contestant"), name),
      board.tick,
      fault,
      h("button", "button gold next", msg("Begin")),
    ),
  );
  name.focus();
}

/** The match after which the box was ticked. A draw builds the form afresh.
 * @type {WeakMap<Visit, number | null>} */
const leavingOff = new WeakMap();

/** The choice to leave what was won off the next board, and a way to begin that heeds it.
 * @param {View} view @param {Visit} visit */
export function nextBoard(view, visit) {
  const won = view.podium?.won;
  const ticked = () => leavingOff.get(visit) === view.earlier;
  const leaveOff = (/** @type {boolean} */ on) => leavingOff.set(visit, on ? view.earlier : null);
  return {
    tick: won && tick(msg("Leave {prizes} off the board", { prizes: won }), ticked(), leaveOff),
    /** @param {string} path @param {object} body */
    async begin(path, body) {
      const without_won = ticked();
      await visit.ask(path, { ...body, without_won });
      closeDialog();
      if (without_won) keepReduced((await visit.ask("record")).board);
    },
  };
}
