// What a game on a real table needs, on paper.

import { api, attempt, catalogue } from "../api.js";
import { feeChart } from "../dialogs/sheet.js";
import { fill, fit, h, range } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { titled } from "../pages/parts.js";
import { rungName } from "../stage/ladder.js";
import { button, field, select, table, tick } from "../widgets.js";
import { msg, plural } from "../words.js";
import { boardChoices } from "./saved.js";

/** @import { Printable } from "#api" */
/** @import { Saved } from "./saved.js" */

const CARDS_ON_A_SHEET = 9;
const LINES_ON_A_SHEET = 26;

/** @typedef {(printable: Printable) => HTMLElement[]} Part */

/** @type {Part} */
function numberCards({ view }) {
  return cards(view.rungs.map((_, at) => [h("b", "card-number", `${at + 1}`)]));
}

/** @type {Part} */
function amountCards({ view }) {
  return cards(
    view.rungs.map(({ label, text }) =>
      label
        ? [fit(h("b", "card-label"), label), h("span", "", text)]
        : [fit(h("b", "card-amount"), text)],
    ),
  );
}

/** @type {Part} */
function scoreSheet({ rounds }) {
  const blanks = (/** @type {number} */ count) => range(0, count).map(() => "");
  const games = range(1, 7).map((game) => msg("Game {game}", { game }));
  const offers = rounds.slice(0, 9).map((open, at) => [
    // Translators: a round's number, and how many cases are opened in it.
    plural("{round}: open {count}", "{round}: open {count}", open, { round: at + 1 }),
    ...blanks(6),
  ]);
  const scores = range(0, 12).map(() => blanks(8));
  return [
    sheet(
      msg("Score sheet"),
      table(msg("Scores"), [msg("Name"), ...games, msg("Total")], scores),
      h("h3", "", msg("Offers")),
      table(msg("Offers"), [msg("Round"), ...games], offers),
    ),
  ];
}

/** @type {Part} */
function feeSheet({ fees }) {
  return [sheet(msg("Fee chart for the kitty"), feeChart(fees))];
}

/** @type {Part} */
function packingList({ view, packing }) {
  const lines = packing.map((prize, at) => [`${at + 1}`, rungName(view.rungs[prize]), "☐"]);
  return inLots(lines, LINES_ON_A_SHEET).map((rows) =>
    sheet(
      msg("Packing list: keep it from the players"),
      table(msg("Packing"), [msg("Number"), msg("Put in it"), msg("Packed")], rows),
    ),
  );
}

/** @param {string} [saved] The name of a saved board. */
export async function printPage(saved) {
  const choices = boardChoices(await catalogue());
  const sheets = h("div", "sheets");
  const parts = [
    { label: msg("Number cards"), make: numberCards, wanted: true },
    { label: msg("Amount cards"), make: amountCards, wanted: true },
    { label: msg("Score sheet"), make: scoreSheet, wanted: true },
    { label: msg("Fee chart"), make: feeSheet, wanted: true },
    { label: msg("Packing list"), make: packingList, wanted: true },
  ];
  /** @type {Printable | undefined} */
  let printable;

  function draw() {
    fill(
      sheets,
      ...parts.flatMap(({ make, wanted }) => (wanted && printable ? make(printable) : [])),
    );
  }

  /** @param {string | Saved} board */
  async function choose(board) {
    printable = await attempt(api("boards/print", { board }));
    draw();
  }

  const ticks = parts.map((part) =>
    tick(part.label, part.wanted, (on) => {
      part.wanted = on;
      draw();
    }),
  );
  const { value } =
    choices.find(({ label }) => label === saved) ??
    choices.find(({ label }) => label.toLowerCase() === saved?.toLowerCase()) ??
    choices[0];
  dressStudio();
  light("up");
  await choose(value);
  const choosing = h(
    "div",
    "panel",
    h(
      "div",
      "inline",
      field(msg("Board"), select(choices, value, choose)),
      button(msg("Print"), () => print(), "gold"),
    ),
    h("div", "row", ...ticks),
    h(
      "p",
      "small",
      msg("For A4 or Letter. The packing list is shuffled anew each time this page opens."),
    ),
  );
  return titled(msg("Print"), choosing, sheets);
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
