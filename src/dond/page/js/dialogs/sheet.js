// The aids of the printed games: the score sheet, the offers, the opened cases and the fees.

import { attempt } from "../api.js";
import { earlierLink } from "../coach/matches.js";
import { h } from "../dom.js";
import { placesTable } from "../event/standings.js";
import { eveningTable } from "../stage/evening.js";
import { goneIn, kittyMark, rungName } from "../stage/ladder.js";
import { table } from "../widgets.js";
import { msg } from "../words.js";
import { openDialog } from "./dialog.js";

/** @import { OfferView, Scene, Sheet, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../visit.js" */

/** It goes by the scene on the screen, and so gives nothing away.
 * @param {View} view @param {Scene} scene @param {Visit} visit */
export async function openSheet(view, scene, visit) {
  /** @type {Sheet | undefined} */
  const sheet = await attempt(visit.ask("sheet"));
  if (!sheet) return;
  const { rungs } = view.board;
  const gone = goneIn(scene);
  const left = rungs.filter((_, prize) => !gone.has(prize));
  const names = left.flatMap((rung, at) => [
    at > 0 && " · ",
    rung.kitty ? h("span", "unbroken", kittyMark(rung), rungName(rung)) : rungName(rung),
  ]);
  const opened = scene.opened.map(([number, prize, round]) => ({
    round,
    // Translators: the number on the case, box or card that held it.
    text: msg("{prize} (no. {number})", { prize: rungName(rungs[prize]), number }),
  }));
  const offers = (
    sheet.game === scene.game ? sheet.offers.slice(0, scene.figures) : scene.offers
  ).map((offer) => ({ round: offer.round, text: figure(offer) }));
  // A game may be over while its last reveal is still to be seen here.
  const ahead = sheet.gains.length > scene.game && scene.opened.every(([at]) => at !== scene.own);
  const decided = view.finished && scene === view.scene;
  const evening = (sheet.gains.length < scene.games || decided) && sheet.evening;
  openDialog(
    msg("Score sheet"),
    !(sheet.players && (ahead || sheet.game !== scene.game)) && scoreSheet(view, scene, sheet),
    ...part(msg("Still on the board"), left.length > 0 && h("p", "", ...names)),
    ...part(msg("Offers"), byRound(offers)),
    ...part(msg("Opened"), byRound(opened)),
    ...part(msg("Fees"), sheet.fees.length > 0 && feeChart(sheet.fees)),
    ...(!ahead && sheet.calls.length ? callsTable(sheet) : []),
    ...(evening ? eveningTable(evening) : []),
    ...part(
      msg("Earlier matches"),
      sheet.earlier.length > 0 && h("ol", "", ...sheet.earlier.map((text) => h("li", "", text))),
    ),
    (visit.me.organiser || !view.hides_values) && earlierLink(view),
    ...part(
      msg("Fingerprint of this shuffle"),
      scene.fingerprint && h("code", "", scene.fingerprint),
    ),
  );
}

/** @param {Sheet} sheet */
function callsTable({ calls }) {
  const title = msg("Calling the offers");
  const rows = calls.map(({ name, right, calls }) => [name, String(right), String(calls)]);
  // Translators: headings of columns, for how many calls were right and how many were made.
  const heads = [msg("Name"), msg("Right calls"), msg("Calls")];
  const how = msg(
    "A call is right if it chose the larger: the offer, or what the contestant held.",
  );
  return [h("h3", "", title), table(title, heads, rows), h("p", "small", how)];
}

/** @param {string[]} fees By round. */
export function feeChart(fees) {
  const rows = fees.map((fee, at) => [msg("Round {round}", { round: at + 1 }), fee]);
  return table(msg("Fees"), [msg("When"), msg("A paid guess costs")], rows);
}

/** @param {View} view @param {Scene} scene @param {Sheet} sheet */
export function scoreSheet(view, scene, sheet) {
  if (sheet.players) return placesTable(msg("Scores"), sheet.players);
  const games = [...sheet.gains.slice(0, scene.game), scene.gains];
  const spend = view.turn && scene.kitty?.may_spend;
  const rows = view.seats.flatMap(({ name, scores }, seat) => {
    const who = view.turn && scene.leaders.includes(seat) ? msg("{name} (leads)", { name }) : name;
    const total = h("b", "", scene.scores[seat]);
    const more = spend ? [spend[seat]] : [];
    return scores
      ? [[who, total, ...more, ...games.map((gains) => h("span", "gain", gains[seat]))]]
      : [];
  });
  const heads = [msg("Name"), msg("Score"), ...(spend ? [msg("May spend")] : [])];
  return table(
    msg("Scores"),
    [...heads, ...games.map((_, at) => msg("Game {game}", { game: at + 1 }))],
    rows,
  );
}

/** @param {OfferView} offer */
function figure({ kind, name: amount }) {
  // Translators: the contestant's counter, in a list of offers.
  if (kind === "counter") return msg("asked {amount}", { amount });
  // Translators: an offer after the deal, in a list of offers.
  return kind === "would_offer" ? msg("would have been {amount}", { amount }) : amount;
}

/** @param {string} title @param {Child} content */
function part(title, content) {
  return content ? [h("h3", "", title), content] : [];
}

/** @param {{round: number | null, text: string}[]} items */
function byRound(items) {
  const rounds = [...new Set(items.map((item) => item.round))];
  const lines = rounds.flatMap((round) => {
    const texts = items.filter((item) => item.round === round).map((item) => item.text);
    return [
      h("dt", "", round ? msg("Round {round}", { round }) : msg("At the end")),
      h("dd", "", texts.join(" · ")),
    ];
  });
  return lines.length > 0 && h("dl", "", ...lines);
}
