// The evening's table. On the podium it takes turns with the match's scores, so neither is crowded.

import { h } from "../dom.js";
import { placesTable, SECONDS_A_PAGE, Standings } from "../event/standings.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Printed } from "#api" */

const ON_A_PODIUM = 12; // Nobody can scroll a TV. The score sheet has everyone.

/** @param {Printed} evening */
export function eveningTable({ title, heads, rows, note }) {
  return [h("h3", "", title), placesTable(title, { heads, rows }), h("p", "small", note)];
}

export class Evening extends HTMLElement {
  #timer = 0;
  #turner = button("", () => this.#turn(), "quiet");

  /** @param {Printed} evening */
  constructor({ heads, rows, ...words }) {
    super();
    const latest = (/** @type {string[]} */ row) => [...row.slice(0, 3), ...row.slice(3).slice(-2)];
    const brief = { ...words, heads: latest(heads), rows: rows.slice(0, ON_A_PODIUM).map(latest) };
    this.table = h("div", "final-sheet evening", ...eveningTable(brief));
    // Someone who scrolls or turns it reads at their own pace.
    for (const touch of ["pointerdown", "wheel", "click"]) {
      this.addEventListener(touch, () => clearInterval(this.#timer), { passive: true });
    }
  }

  /** Take the place of the match's scores, which are shown first. @param {Element} scores */
  share(scores) {
    scores.replaceWith(this);
    this.append(scores, this.table, this.#turner);
    this.#show(false);
    const pages = scores instanceof Standings ? scores.pages : 1;
    this.#timer = setInterval(() => this.#turn(), pages * SECONDS_A_PAGE * 1000);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #turn() {
    this.#show(!this.classList.contains("turned"));
  }

  /** @param {boolean} evening */
  #show(evening) {
    this.classList.toggle("turned", evening);
    this.#turner.textContent = evening ? msg("This match") : msg("The evening's table");
  }
}

customElements.define("dond-evening", Evening);
