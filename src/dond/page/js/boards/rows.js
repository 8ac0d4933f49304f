// The editor's list of prizes.

import { fill, h } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Row } from "#api" */

export class PrizeRows extends HTMLElement {
  #list = h("ol", "prize-rows");

  /** @param {() => void} changed */
  constructor(changed) {
    super();
    this.changed = changed;
    const add = () => {
      this.rows = [...this.rows, { label: "", amount: "" }];
      this.#list.lastElementChild?.querySelector("input")?.focus();
    };
    this.className = "stack";
    this.append(this.#list, button(msg("Add a prize"), add, "slim"));
  }

  /** @returns {Row[]} */
  get rows() {
    return [...this.#list.children].map((row) => {
      const [label, amount] = row.querySelectorAll("input");
      return { label: label.value, amount: amount.value };
    });
  }

  set rows(rows) {
    const made = rows.map(({ label, amount }, at) => {
      const remove = () => {
        this.rows = this.rows.filter((_, other) => other !== at);
        this.changed();
      };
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
        iconButton("close", msg("Remove prize {number}", { number }), remove),
      );
    });
    fill(this.#list, ...made);
  }
}

customElements.define("dond-prize-rows", PrizeRows);
