// One of the two ladders of money.

import { fit, h, patch, range, vars } from "../dom.js";
import { msg } from "../words.js";

/** @import { Rung, Scene } from "#api" */

const SHORT = 14; // A longer name needs two lines on a phone.

/** @param {Rung} rung */
export function rungName({ label, text }) {
  return label && text ? `${label} (${text})` : label || text;
}

/** For real boxes, where prizes that share a name are numbered. @param {Rung[]} rungs */
export function toldApart(rungs) {
  return rungs.map((rung) => {
    const twins = rungs.filter(({ label }) => label && label === rung.label);
    return twins.length > 1
      ? { ...rung, label: `${rung.label} #${twins.indexOf(rung) + 1}` }
      : rung;
  });
}

/** @param {Rung[]} rungs @param {number} prize */
export function sideOf(rungs, prize) {
  return prize < Math.ceil(rungs.length / 2) ? "low" : "high";
}

/** The coins beside an amount that wins the kitty. @param {Rung} rung */
export function kittyMark({ kitty }) {
  return kitty && h("i", { class: "kitty-mark", role: "img", "aria-label": kitty, title: kitty });
}

/** The prizes that have come out. @param {Scene} scene */
export function goneIn({ opened }) {
  return new Set(opened.map(([, prize]) => prize));
}

export class Ladder extends HTMLElement {
  #list = h("ol");

  /** @param {"low" | "high"} side */
  constructor(side) {
    super();
    this.side = side;
    this.className = side;
    this.#list.setAttribute(
      "aria-label",
      side === "low" ? msg("The low prizes") : msg("The high prizes"),
    );
    this.append(this.#list);
  }

  /** @param {Rung[]} rungs @param {Set<number>} gone */
  update(rungs, gone) {
    const prizes = range(0, rungs.length).filter((prize) => sideOf(rungs, prize) === this.side);
    const rows = Math.ceil(rungs.length / 2);
    vars(this, { rows, "half-rows": Math.ceil(rows / 2) });
    this.classList.toggle(
      "wordy",
      rungs.some(({ label }) => (label?.length ?? 0) > SHORT),
    );
    patch(this.#list, rungs, () =>
      prizes.map((prize) => {
        const rung = rungs[prize];
        const name = fit(h("span", rung.label ? "name label" : "name"), rung.label ?? rung.text);
        const worth = rung.label && rung.text && fit(h("span", "worth"), rung.text);
        const parts = [name, h("span", "unseen"), worth, kittyMark(rung)];
        return h("li", { class: "rung", title: rungName(rung) }, ...parts);
      }),
    );
    for (const [at, prize] of prizes.entries()) {
      const rung = this.#list.children[at];
      const [name, heard] = rung.children;
      const out = rung.classList.toggle("gone", gone.has(prize));
      name.setAttribute("aria-hidden", String(out));
      heard.textContent = out ? msg("{prize}, gone", { prize: name.textContent ?? "" }) : "";
    }
  }
}

customElements.define("dond-ladder", Ladder);
