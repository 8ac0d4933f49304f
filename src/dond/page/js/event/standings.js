// The leaderboard. Nobody can scroll a TV, so a class fits on it and a crowd turns its own pages.

import { h, vars } from "../dom.js";
import { button, table } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Standing } from "#api" */

const IN_A_COLUMN = 18;
const ON_A_PAGE = 2 * IN_A_COLUMN;
export const SECONDS_A_PAGE = 8;

/** @param {number | string} place @param {string} name @param {string} total */
function placed(place, name, total) {
  // Translators: a row of the leaderboard, as in "1. Ann".
  return [h("bdi", "", msg("{place}. {name}", { place, name })), h("b", "", total)];
}

/** Each row is a place, a name, a total, and then what made it up.
 * @param {string} title @param {{heads: string[], rows: string[][]}} cells */
export function placesTable(title, { heads, rows }) {
  const drawn = rows.map(([place, name, total, ...gains]) => [
    ...placed(place, name, total),
    ...gains.map((gain) => h("span", "gain", gain)),
  ]);
  return table(title, heads.slice(1), drawn);
}

export class Standings extends HTMLElement {
  #list = h("ol", { tabindex: 0, "aria-label": msg("Leaderboard") });
  #page = 0;
  #timer = 0;
  #turner = button("", () => this.#takeOver(), "quiet");

  /** @param {Standing[]} standings */
  constructor(standings) {
    super();
    const rows = standings.map(({ place, name, text }) =>
      h("li", "", ...placed(place, name, text)),
    );
    this.pages = Math.ceil(rows.length / ON_A_PAGE);
    this.className = rows.length > IN_A_COLUMN ? "final-sheet two-columns" : "final-sheet";
    vars(this, { rows: Math.min(IN_A_COLUMN, Math.ceil(rows.length / 2)) });
    this.#list.append(...rows);
    this.#turner.hidden = this.pages < 2;
    this.append(this.#list, this.#turner);
    this.#turn(0);
  }

  connectedCallback() {
    if (this.pages > 1) this.#timer = setInterval(() => this.#turn(1), SECONDS_A_PAGE * 1000);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  /** Someone who turns a page by hand reads at their own pace. */
  #takeOver() {
    clearInterval(this.#timer);
    this.#turn(1);
  }

  /** @param {number} by */
  #turn(by) {
    const { pages } = this;
    this.#page = (this.#page + by) % pages;
    for (const [at, row] of [...this.#list.children].entries()) {
      row.classList.toggle("overleaf", Math.floor(at / ON_A_PAGE) !== this.#page);
    }
    this.#turner.textContent = msg("Page {page} of {pages}", { page: this.#page + 1, pages });
  }
}

customElements.define("dond-standings", Standings);
