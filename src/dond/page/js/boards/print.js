// What a game on a real table needs, on paper.

import { api, attempt, catalogue } from "../api.js";
import { feeChart } from "../dialogs/sheet.js";
import { fill, fit, h, range } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { titled } from "../pages/parts.js";
import { rungName } from "../stage/ladder.js";
import { button, field, select, table, tick } from "../widgets.js";
import { boardChoices } from "./saved.js";

/** @import { Printable } from "#api" */
/** @import { Saved } from "./saved.js" */

const CARDS_ON_A_SHEET = 9;
const LINES_ON_A_SHEET = 26;

/** @type {Record<string, (printable: Printable) => HTMLElement[]>} */
const PARTS = {
  "Number cards": ({ view }) =>
    cards(view.rungs.map((_, at) => [h("b", "card-number", `${at + 1}`)])),
  "Amount cards": ({ view }) =>
    cards(
      view.rungs.map(({ label, text }) =>
        label
          ? [fit(h("b", "card-label"), label), h("span", "", text)]
          : [fit(h("b", "card-amount"), text)],
      ),
    ),
  "Score sheet"({ rounds }) {
    const blanks = (/** @type {number} */ count) => range(0, count).map(() => "");
    const games = range(1, 7).map((game) => `Game ${game}`);
    const offers = rounds.slice(0, 9).map((open, at) => [`${at + 1}: open ${open}`, ...blanks(6)]);
    return [
      sheet(
        "Score sheet",
        table(
          "Scores",
          ["Name", ...games, "Total"],
          range(0, 12).map(() => blanks(8)),
        ),
        h("h3", "", "Offers"),
        table("Offers", ["Round", ...games], offers),
      ),
    ];
  },
  "Fee chart": ({ fees }) => [sheet("Fee chart for the kitty", feeChart(fees))],
  "Packing list": ({ view, packing }) =>
    inLots(
      packing.map((prize, at) => [`${at + 1}`, rungName(view.rungs[prize]), "☐"]),
      LINES_ON_A_SHEET,
    ).map((rows) =>
      sheet(
        "Packing list: keep it from the players",
        table("Packing", ["Number", "Put in it", "Packed"], rows),
      ),
    ),
};

/** @param {string} [saved] The name of a saved board. */
export async function printPage(saved) {
  const choices = boardChoices(await catalogue());
  const sheets = h("div", "sheets");
  const wanted = new Set(Object.keys(PARTS));
  /** @type {Printable | undefined} */
  let printable;

  function draw() {
    const parts = Object.entries(PARTS).filter(([name]) => wanted.has(name));
    fill(sheets, ...parts.flatMap(([, part]) => (printable ? part(printable) : [])));
  }

  /** @param {string | Saved} board */
  async function choose(board) {
    printable = await attempt(api("boards/print", { board }));
    draw();
  }

  const ticks = [...wanted].map((name) =>
    tick(name, true, (on) => {
      wanted[on ? "add" : "delete"](name);
      draw();
    }),
  );
  const { value } = choices.find(({ label }) => label === saved) ?? choices[0];
  dressStudio();
  light("up");
  await choose(value);
  const choosing = h(
    "div",
    "panel",
    h(
      "div",
      "inline",
      field("Board", select(choices, value, choose)),
      button("Print", () => print(), "gold"),
    ),
    h("div", "row", ...ticks),
    h(
      "p",
      "small",
      "For A4 or Letter. The packing list is shuffled anew each time this page opens.",
    ),
  );
  return titled("Print", choosing, sheets);
}

/** @template Item @param {Item[]} items @param {number} size */
function inLots(items, size) {
  return range(0, Math.ceil(items.length / size)).map((at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** @param {HTMLElement[][]} faces */
function cards(faces) {
  const all = faces.map((face) => h("div", "card", ...face));
  return inLots(all, CARDS_ON_A_SHEET).map((lot) => h("section", "sheet cards", ...lot));
}

/** @param {string} title @param {HTMLElement[]} content */
function sheet(title, ...content) {
  return h("section", "sheet", h("h2", "", title), ...content);
}
