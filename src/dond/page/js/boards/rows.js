// The editor's list of prizes.

import { fill, h } from "../dom.js";
import { LONGEST_DONOR, tidyDonor } from "../pictures/own.js";
import { Picker } from "../pictures/picker.js";
import { button, folded, iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Draft, GiftData, PicturesData } from "#api" */
/** @typedef {import("#api").Row & Partial<GiftData>} Row */
/** @typedef {{rows: Row[], logo?: string, background?: string}} Dressed */

/** A draft whose rows are in its board's order, with that board's pictures.
 * @param {Draft} draft @param {PicturesData} [pictures] */
export function withPictures(draft, pictures) {
  const rows = draft.rows.map((row, at) => ({ ...row, ...pictures?.prizes[at] }));
  return { ...draft, rows, logo: pictures?.logo, background: pictures?.background };
}

/** A draft's pictures, if it has any. @param {Dressed} draft @param {number[]} order Of its rows. */
export function picturesFor({ rows, logo = "", background = "" }, order) {
  const prizes = order.map((at) => ({
    picture: rows[at].picture ?? "",
    donor: tidyDonor(rows[at].donor),
  }));
  const any = logo || background || prizes.some(({ picture, donor }) => picture || donor);
  return any ? { logo, background, prizes } : undefined;
}

/** @param {Row} row */
export function isBlank({ label, amount }) {
  return !(label + amount).trim();
}

export class PrizeRows extends HTMLElement {
  #list = h("ol", "prize-rows");
  /** @type {{row: Row, at: number}[]} */
  #removed = [];
  #undo = button("", () => this.#bringBack(), "slim");
  /** Each row's picture and donor, which are drawn only while unfolded. @type {Partial<GiftData>[]} */
  #gifts = [];
  #logo = new Picker("logo", msg("Logo"), () => this.changed());
  #background = new Picker("background", msg("Background"), () => this.changed());
  #fold = folded(msg("Pictures and donors"), h("div", "row", this.#logo, this.#background));

  /** @param {() => void} changed */
  constructor(changed) {
    super();
    this.changed = changed;
    const add = () => {
      this.#draw([...this.rows, { label: "", amount: "" }]);
      this.#list.lastElementChild?.querySelector("input")?.focus();
    };
    this.className = "stack";
    this.#fold.ontoggle = () => this.#draw(this.rows);
    this.append(
      this.#fold,
      this.#list,
      h("div", "row", button(msg("Add a prize"), add, "slim"), this.#undo),
    );
  }

  /** @returns {Row[]} */
  get rows() {
    return [...this.#list.children].map((row, at) => {
      const [label, amount] = row.querySelectorAll("input");
      return { label: label.value, amount: amount.value, ...this.#gifts[at] };
    });
  }

  /** @returns {Dressed} */
  get dressed() {
    return { rows: this.rows, logo: this.#logo.name, background: this.#background.name };
  }

  set dressed({ rows, logo = "", background = "" }) {
    [this.#logo.name, this.#background.name] = [logo, background];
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
    this.#gifts = rows.map(({ picture, donor }) => ({ picture, donor }));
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
          "data-amount": true,
          placeholder: msg("Amount"),
          "aria-label": msg("Amount {number}", { number }),
        }),
        iconButton("close", msg("Remove prize {number}", { number }), () => this.#remove(at)),
        this.#fold.open && this.#extras(this.#gifts[at], number),
      );
    });
    fill(this.#list, ...made);
  }

  /** @param {Partial<GiftData>} gift @param {number} number */
  #extras(gift, number) {
    const picker = new Picker("prize", msg("Picture {number}", { number }), (name) => {
      gift.picture = name;
      this.changed();
    });
    picker.name = gift.picture ?? "";
    const donor = h("input", {
      value: gift.donor,
      maxlength: LONGEST_DONOR,
      placeholder: msg("Donor"),
      "aria-label": msg("Donor {number}", { number }),
    });
    donor.oninput = () => {
      gift.donor = donor.value;
    };
    return h("div", "extras", donor, picker);
  }
}

customElements.define("dond-prize-rows", PrizeRows);
