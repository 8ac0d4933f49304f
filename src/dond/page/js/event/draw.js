// The draw, on every screen: the drum turns, and then the winner is shown.

import { reason } from "../api.js";
import { closeDialog } from "../dialogs/dialog.js";
import { fill, fit, h, patch, range, vars } from "../dom.js";
import { light } from "../look.js";
import { sound } from "../sound/speaker.js";
import { confetti } from "../stage/effects.js";
import { button, field, form } from "../widgets.js";
import { msg } from "../words.js";
import { pressNext } from "./clicker.js";
import { nextBoard } from "./console.js";
import { openHat } from "./hat.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

const BALLS = 14;

export class Draw extends HTMLElement {
  #title = h("p", "draw-title");
  #heading = h("h1");
  #centre = h("div", { class: "draw-centre", role: "status" });
  #controls = h("div", "draw-controls");
  #turning = false;
  #key = (/** @type {KeyboardEvent} */ event) => this.visit.me.organiser && pressNext(event, this);

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.append(h("header", "", this.#title, this.#heading), this.#centre, this.#controls);
  }

  connectedCallback() {
    addEventListener("keydown", this.#key);
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#key);
  }

  /** The balls are blank: no name is shown until `update`. @param {View} view */
  turn(view) {
    closeDialog();
    light("down");
    sound("suspense", view.cue_beat);
    this.#turning = true;
    this.#title.textContent = view.settings.title;
    this.#heading.textContent = msg("Who plays next?");
    patch(this.#controls, null, () => []);
    patch(this.#centre, null, () => [h("div", "drum", ...range(0, BALLS).map(ball))]);
  }

  /** @param {View} view */
  update(view) {
    const { drawn, draws } = view;
    if (!drawn) return;
    this.#title.textContent = view.settings.title;
    this.#heading.textContent = drawn.ticket
      ? msg("The winning ticket")
      : msg("The next contestant");
    patch(this.#centre, draws, () => [h("div", "drawn", fit(h("bdi"), drawn.name))]);
    const { organiser } = this.visit.me;
    patch(this.#controls, [draws, organiser], () => [organiser && this.#form(view)]);
    if (!this.#turning) return;
    this.#turning = false;
    sound("win");
    confetti();
  }

  /** @param {View} view */
  #form(view) {
    const { visit } = this;
    const { draws, drawn } = view;
    const holder = h("input", { autocomplete: "off" });
    const fault = h("p", { class: "fault", role: "alert" });
    const board = nextBoard(view, visit);
    const tell = (/** @type {unknown} */ error) => fill(fault, reason(error));
    const again = () =>
      visit.ask("draw", { draws }).catch((error) => {
        tell(error);
        if (error.code === "empty_hat") openHat(view, visit);
      });
    return form(
      "stack",
      () => board.begin("seat-winner", { draws, holder: holder.value }).catch(tell),
      drawn?.ticket && field(msg("The holder's name, if you like"), holder),
      board.tick,
      fault,
      h(
        "div",
        "row",
        h("button", "button gold next", msg("Begin")),
        button(msg("Not here: draw again"), again),
        button(msg("Close"), () => visit.do("close-draw", { draws })),
      ),
    );
  }
}

/** @param {number} at */
function ball(at) {
  const made = h("i");
  vars(made, { at, hue: [45, 350, 215, 150][at % 4], reach: 1 + ((at * 3) % 5) });
  return made;
}

customElements.define("dond-draw", Draw);
