// The cases, on their steps or in front of their holders.

import { fit, h, patch, range, vars } from "../dom.js";
import { prop } from "../pages/parts.js";
import { sound } from "../sound/speaker.js";
import { msg } from "../words.js";
import { rungName } from "./ladder.js";

/** @import { BoardView, Scene } from "#api" */
/** @typedef {{holder: number | null | undefined, cases: number[]}} Group */

const ROOM_FOR = 10; // Letters of a prize's name, in the place of its case.

export class Floor extends HTMLElement {
  /** @type {Map<number, HTMLButtonElement>} */
  #cases = new Map();
  /** @type {((number: number) => Promise<boolean>) | undefined} */
  #choose;
  #last = 0;
  #steps = h("div", "steps");
  #own = h("div", "own");
  #pot = h("span", "sum");
  #fee = h("small");

  constructor() {
    super();
    this.append(this.#steps, this.#own);
    this.addEventListener("keydown", (event) => this.#walk(event));
  }

  /** @param {{board: BoardView, seats: {name: string}[]}} view @param {Scene} scene */
  update(view, scene) {
    const { rungs } = view.board;
    const names = view.seats.map((seat) => seat.name);
    patch(this.#steps, [rungs.length, scene.kitty?.holders, names, view.board.prop], () =>
      this.#layOut(grouped(rungs.length, scene.kitty?.holders), names, view.board.prop === "card"),
    );
    const prizes = new Map(scene.opened.map(([number, prize]) => [number, rungs[prize]]));
    for (const [number, place] of this.#cases) {
      const held = prizes.get(number);
      const named = { prop: view.board.prop, number };
      place.className = `place ${held ? "opened" : number === scene.own ? "kept" : "closed"}`;
      place.setAttribute(
        "aria-label",
        held
          ? msg("<case> {number}: {amount}", { ...named, amount: rungName(held) })
          : msg("<case> {number}", named),
      );
      const name = held?.label ?? held?.text ?? "";
      const hasRoom = !held?.label || name.length <= ROOM_FOR;
      fit(/** @type {HTMLElement} */ (place.lastElementChild), hasRoom ? name : "");
    }
    if (scene.kitty) {
      this.#pot.textContent = msg("Kitty {amount}", { amount: scene.kitty.text });
      this.#fee.textContent = msg("A paid guess costs {fee}", { fee: scene.kitty.fee });
    }
    patch(this.#own, [scene.own, scene.whose], () =>
      scene.own ? [prop(scene.own), h("span", "whose", scene.whose)] : [],
    );
  }

  /** @param {number[]} cases @param {(number: number) => Promise<boolean>} [choose] */
  offer(cases, choose) {
    this.#choose = choose;
    this.classList.toggle("choosing", cases.length > 0);
    for (const [number, place] of this.#cases) place.disabled = !cases.includes(number);
  }

  /** Put the keyboard where it was. */
  focus() {
    const open = [...this.#cases].filter(([, place]) => !place.disabled);
    (open.find(([number]) => number > this.#last) ?? open[0])?.[1].focus();
  }

  /** Where a case stands, for it to come forward from. @param {number} number */
  spot(number) {
    const place = this.#cases.get(number);
    const shown = place?.classList.contains("kept") ? this.#own.firstElementChild : place;
    return shown?.getBoundingClientRect();
  }

  /** @param {Group[]} groups @param {string[]} names @param {boolean} cards */
  #layOut(groups, names, cards) {
    this.#cases.clear();
    const holders = groups.filter((group) => group.holder !== null);
    const most = holders[0].cases.length;
    const held = holders[0].holder !== undefined;
    /** The rows that make the cases largest, in a space of about this shape.
     * @param {number} width @param {number} height */
    const shape = (width, height) => {
      const shapes = range(1, most + 1).map((rows) => {
        const [across, down] = [Math.ceil(most / rows), rows * holders.length + Number(held)];
        const cell = Math.min(width / across / (cards ? 0.75 : 1.25), height / down);
        const stray = across > 2 && most % across === 1;
        return { across, down, cell: stray ? cell * 0.9 : cell };
      });
      return shapes.reduce((best, each) => (each.cell > best.cell ? each : best));
    };
    const [wide, tall] = [shape(52, held ? 21 : 24), shape(22, held ? 18 : 20)];
    vars(this, { wide: wide.across, "wide-rows": wide.down, groups: holders.length });
    vars(this, { tall: tall.across, "tall-rows": tall.down });
    this.classList.toggle("held", held);

    const shelves = holders.map(({ holder, cases }) =>
      h(
        "div",
        "shelf",
        holder != null && h("span", "holder", names[holder]),
        h("div", "cases", ...cases.map((number) => this.#place(number))),
      ),
    );
    if (held) {
      const centre = groups.find((group) => group.holder === null)?.cases ?? [];
      const pot = h("div", { class: "pot", "data-purse": "kitty" }, this.#pot, this.#fee);
      const [left, right] = centre.map((number) => this.#place(number));
      shelves.splice(Math.ceil(shelves.length / 2), 0, h("div", "middle", left, pot, right));
    }
    return shelves;
  }

  /** @param {number} number */
  #place(number) {
    const onclick = async () => {
      const choose = this.#choose;
      if (!choose) return;
      this.#choose = undefined;
      this.#last = number;
      place.classList.add("chosen");
      sound("latch");
      if (await choose(number)) return;
      place.classList.remove("chosen");
      this.#choose ??= choose;
    };
    const attributes = { type: "button", disabled: true, onclick };
    const place = h("button", attributes, prop(number), h("span", "held-amount"));
    this.#cases.set(number, place);
    return place;
  }

  /** Arrow keys go to the nearest case in that direction. @param {KeyboardEvent} event */
  #walk(event) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ];
    if (!way || !(event.target instanceof Element)) return;
    const from = event.target.getBoundingClientRect();
    const ahead = [...this.#cases.values()].flatMap((place) => {
      const { x, y } = place.getBoundingClientRect();
      const along = (x - from.x) * way[0] + (y - from.y) * way[1];
      const aside = Math.abs((x - from.x) * way[1] + (y - from.y) * way[0]);
      return !place.disabled && along > from.width / 3 ? [{ place, far: along + 3 * aside }] : [];
    });
    ahead.sort((a, b) => a.far - b.far)[0]?.place.focus();
    event.preventDefault();
  }
}

/** @param {number} count @param {(number | null)[]} [holders] @returns {Group[]} */
function grouped(count, holders) {
  const numbers = range(1, count + 1);
  if (!holders) return [{ holder: undefined, cases: numbers }];
  return [...new Set(holders)].map((holder) => ({
    holder,
    cases: numbers.filter((number) => holders[number - 1] === holder),
  }));
}

customElements.define("dond-floor", Floor);
