// What a game on a real table needs, on paper.

import { api, attempt, catalogue } from "../api.js";
import { feeChart } from "../dialogs/sheet.js";
import { fill, fit, h, patch, range, vars } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { titled } from "../pages/parts.js";
import { rulebook } from "../pages/rules.js";
import { kittyMark, rungName, toldApart } from "../stage/ladder.js";
import { button, field, select, table, tick } from "../widgets.js";
import { msg, msgIn, plural } from "../words.js";
import { boardChoices, reducedBoard } from "./saved.js";

/** @import { ModeInfo, Printable } from "#api" */
/** @import { Child } from "../dom.js" */

const CARDS_ON_A_SHEET = 9;
const NOTES_ON_A_SHEET = 24;
const LINES_ON_A_SHEET = 26;
const OFFERS_UNDER_THE_SCORES = 9;

/** @typedef {(printable: Printable, people: number) => HTMLElement[]} Part */

/** @type {Part} */
function rulesSheet({ rules }) {
  const book = rulebook(rules, "h3");
  vars(book, { length: book.textContent?.length ?? 1 });
  return [sheet(rules.title, book)];
}

/** @type {Part} */
function numberCards({ rules: { board } }) {
  return cards(board.rungs.map((_, at) => [h("b", "card-number", `${at + 1}`)]));
}

/** @type {Part} */
function amountCards({ rules: { board } }) {
  return cards(
    toldApart(board.rungs).map((rung) => [
      ...(rung.label
        ? [cardLabel(rung.label), h("span", "", rung.text)]
        : [fit(h("b", "card-amount"), rung.text)]),
      rung.kitty && h("span", "card-kitty", kittyMark(rung), rung.kitty),
    ]),
  );
}

/** @type {Part} */
function scoreSheet({ rounds }) {
  const blanks = (/** @type {number} */ count) => range(0, count).map(() => "");
  const games = range(1, 7).map((game) => msg("Game {game}", { game }));
  const offers = rounds.map((open, at) => [
    // Translators: a round's number, and how many cases are opened in it.
    plural("{round}: open {count}", "{round}: open {count}", open, { round: at + 1 }),
    ...blanks(6),
  ]);
  const scores = range(0, 12).map(() => blanks(8));
  const scoring = table(msg("Scores"), [msg("Name"), ...games, msg("Total")], scores);
  const offering = inLots(offers, LINES_ON_A_SHEET).map((rows) =>
    table(msg("Offers"), [msg("Round"), ...games], rows),
  );
  return offers.length > OFFERS_UNDER_THE_SCORES
    ? [sheet(msg("Score sheet"), scoring), ...offering.map((each) => sheet(msg("Offers"), each))]
    : [sheet(msg("Score sheet"), scoring, h("h3", "", msg("Offers")), ...offering)];
}

/** @type {Part} */
function feeSheet({ cash }) {
  return cash ? [sheet(msg("Fee chart for the kitty"), feeChart(cash.fees))] : [];
}

/** A purse for each player, and one more for the bank and the kitty. @type {Part} */
function playMoney({ cash }, people) {
  const purse = cash?.purse ?? [];
  const kinds = [...new Set(purse)];
  const note = (/** @type {string} */ text) => {
    const made = h("div", "play-note", fit(h("b"), text));
    vars(made, { hue: kinds.indexOf(text) * 77 });
    return made;
  };
  const lots = range(0, people + 1).flatMap(() => inLots(purse, NOTES_ON_A_SHEET));
  return lots.map((lot) => h("section", "sheet play-money", ...lot.map(note)));
}

/** @type {Part} */
function packingList({ rules: { board }, packing }) {
  const rungs = toldApart(board.rungs);
  const lines = packing.map((prize, at) => [`${at + 1}`, rungName(rungs[prize]), "☐"]);
  return inLots(lines, LINES_ON_A_SHEET).map((rows) =>
    sheet(
      msg("Packing list: keep it from the players"),
      table(msg("Packing"), [msg("Number"), msg("Put in it"), msg("Packed")], rows),
    ),
  );
}

/** The address keeps both choices, for a reload.
 * @param {string} [boardName] @param {string} [modeName] */
export async function printPage(boardName, modeName) {
  const known = await catalogue();
  const whole = boardChoices(known).map(({ value, label }) => ({
    value,
    label,
    key: typeof value === "string" ? value : label,
  }));
  const boards = [...whole, ...reducedBoard()];
  let board =
    boards.find((each) => each.key === boardName) ??
    boards.find((each) => each.key.toLowerCase() === boardName?.toLowerCase()) ??
    boards[0];
  let mode = known.modes.find(({ name }) => name === modeName) ?? known.modes[0];
  let people = 0;
  const parts = [
    { label: msg("Rules"), make: rulesSheet, wanted: true },
    { label: msg("Number cards"), make: numberCards, wanted: true },
    { label: msg("Amount cards"), make: amountCards, wanted: true },
    { label: msg("Score sheet"), make: scoreSheet, wanted: true },
    { label: msg("Fee chart"), make: feeSheet, wanted: true, forCash: true },
    { label: msg("Play money"), make: playMoney, wanted: true, forCash: true },
    { label: msg("Packing list"), make: packingList, wanted: true },
  ];
  const [sheets, fields] = [h("div", "sheets"), h("div", "fields")];
  const ticks = h("div", "row to-print");
  const money = h("p", "small");
  /** @type {Printable | undefined} */
  let printable;

  function draw() {
    const made = printable;
    const offered = parts.filter(({ forCash }) => made?.cash || !forCash);
    const wanted = offered.filter((part) => part.wanted);
    fill(sheets, ...wanted.flatMap(({ make }) => (made ? make(made, people) : [])));
    const count = sheets.querySelectorAll(".play-money").length;
    const takes = plural(
      "The money takes {count} sheet.",
      "The money takes {count} sheets.",
      count,
    );
    money.textContent = count ? [takes, made?.cash?.handing_out].join(" ") : "";
    patch(ticks, offered.length, () =>
      offered.map((part) =>
        tick(part.label, part.wanted, (on) => {
          part.wanted = on;
          draw();
        }),
      ),
    );
    patch(fields, [mode.name, Boolean(made?.cash)], choosers);
  }

  function choosers() {
    const games = known.modes.map((each) => ({ value: each, label: each.title }));
    const lists = boards.map((each) => ({ value: each, label: each.label }));
    const sizes = mode.lengths.map((each) => ({ value: each.people, label: `${each.people}` }));
    const seat = (/** @type {number} */ chosen) => {
      people = chosen;
      draw();
    };
    return [
      field(
        msg("Game"),
        select(games, mode, (chosen) => choose(board, chosen)),
      ),
      mode.any_board &&
        field(
          msg("Board"),
          select(lists, board, (chosen) => choose(chosen, mode)),
        ),
      printable?.cash && field(msgIn("how many", "Players"), select(sizes, people, seat)),
      button(msg("Print"), () => print(), "gold"),
    ];
  }

  /** @param {(typeof boards)[0]} newBoard @param {ModeInfo} newMode */
  async function choose(newBoard, newMode) {
    [board, mode] = [newBoard, newMode];
    const address = `#/print/${encodeURIComponent(board.key)}/${mode.name}`;
    if (sheets.isConnected) history.replaceState(history.state, "", address);
    const asked = { mode: mode.name, board: mode.any_board ? board.value : undefined };
    const answer = await attempt(api("boards/print", asked));
    if (board !== newBoard || mode !== newMode) return;
    [printable, people] = [answer, mode.lengths[0].people];
    draw();
  }

  dressStudio();
  light("up");
  await choose(board, mode);
  const paper = msg(
    "For A4 or Letter. The packing list is shuffled anew each time this page opens.",
  );
  const choosing = h("div", "panel", fields, ticks, money, h("p", "small", paper));
  return titled(msg("Print"), choosing, sheets);
}

/** @template Item @param {Item[]} items @param {number} size */
function inLots(items, size) {
  return range(0, Math.ceil(items.length / size)).map((at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** Sized so that its longest word is not broken. @param {string} text */
function cardLabel(text) {
  const label = fit(h("b", "card-label"), text);
  vars(label, { word: Math.max(...text.split(/[ -]/).map((word) => word.length)) });
  return label;
}

/** @param {Child[][]} faces */
function cards(faces) {
  const all = faces.map((face) => h("div", "card", ...face));
  return inLots(all, CARDS_ON_A_SHEET).map((lot) => h("section", "sheet to-cut", ...lot));
}

/** @param {string} title @param {HTMLElement[]} content */
function sheet(title, ...content) {
  return h("section", "sheet", h("h2", "", title), ...content);
}
