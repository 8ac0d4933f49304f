// The editor's list of prizes.

import { fill, h } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Row } from "#api" */

/** @param {Row} row */
export function isBlank({ label, amount }) {
  return !(label + amount).trim();
}

export class PrizeRows extends HTMLElement {
  #list = h("ol", "prize-rows");
  /** @type {{row: Row, at: number}[]} */
  #removed = [];
  #undo = button("", () => this.#bringBack(), "slim");

  /** @param {() => void} changed */
  constructor(changed) {
    super();
    this.changed = changed;
    const add = () => {
      this.#draw([...this.rows, { label: "", amount: "" }]);
      this.#list.lastElementChild?.querySelector("input")?.focus();
    };
    this.className = "stack";
    this.append(this.#list, h("div", "row", button(msg("Add a prize"), add, "slim"), this.#undo));
  }

  /** @returns {Row[]} */
  get rows() {
    return [...this.#list.children].map((row) => {
      const [label, amount] = row.querySelectorAll("input");
      return { label: label.value, amount: amount.value };
    });
  }

  set rows(rows) {
    this.#removed = [];
    this.#draw(rows);
  }

  /** @param {number} at */
  #remove(at) {
    const { rows } = this;
    const [row] = rows.splice(at, 1);
    if (!isBlank(row)) this.#removed.push({ row, at });
    this.#draw(rows);
    this.changed();
  }

  #bringBack() {
    const { rows } = this;
    const last = this.#removed.pop();
    if (last) rows.splice(last.at, 0, last.row);
    this.#draw(rows);
    this.changed();
  }

  /** @param {Row[]} rows */
  #draw(rows) {
    const last = this.#removed.at(-1)?.row;
    this.#undo.hidden = !last;
    fill(this.#undo, last && msg("Bring back {prize}", { prize: last.label || last.amount }));
    const made = rows.map(({ label, amount }, at) => {
      const number = at + 1;
      return h(
        "li",
        "",
        h("span", "small", String(number)),
        h("input", {
          value: label,
          placeholder: msg("Label"),
          "aria-label": msg("Label {number}", { number }),
        }),
        h("input", {
          value: amount,
          placeholder: msg("Amount"),
          "aria-label": msg("Amount {number}", { number }),
        }),
        iconButton("close", msg("Remove prize {number}", { number }), () => this.#remove(at)),
      );
    });
    fill(this.#list, ...made);
  }
}

customElements.define("dond-prize-rows", PrizeRows);
