// The aids of the printed games: the score sheet, the offers, the opened cases and the fees.

import { attempt } from "../api.js";
import { h } from "../dom.js";
import { goneIn, rungName } from "../stage/ladder.js";
import { table } from "../widgets.js";
import { openDialog } from "./dialog.js";

/** @import { Scene, Sheet, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../visit.js" */

const SAID = { offer: "", counter: "asked ", would_offer: "would have been " };

/** It goes by the scene on the screen, and so gives nothing away.
 * @param {View} view @param {Scene} scene @param {Visit} visit */
export async function openSheet(view, scene, visit) {
  /** @type {Sheet | undefined} */
  const sheet = await attempt(visit.ask("sheet"));
  if (!sheet) return;
  const { rungs } = view.board;
  const gone = goneIn(scene);
  const left = rungs.filter((_, prize) => !gone.has(prize)).map(rungName);
  const opened = scene.opened.map(([number, prize, round]) => ({
    round,
    text: `${rungName(rungs[prize])} (no. ${number})`,
  }));
  const offers = (
    sheet.game === scene.game ? sheet.offers.slice(0, scene.figures) : scene.offers
  ).map((offer) => ({ round: offer.round, text: SAID[offer.kind] + offer.text }));
  openDialog(
    "Score sheet",
    scoreSheet(view, scene, sheet),
    ...part("Still on the board", left.length > 0 && h("p", "", left.join(" · "))),
    ...part("Offers", byRound(offers)),
    ...part("Opened", byRound(opened)),
    ...part("Fees", sheet.fees.length > 0 && feeChart(sheet.fees)),
    ...part(
      "Earlier matches",
      sheet.earlier.length > 0 && h("ol", "", ...sheet.earlier.map((text) => h("li", "", text))),
    ),
    ...part("Fingerprint of this shuffle", scene.fingerprint && h("code", "", scene.fingerprint)),
  );
}

/** @param {string[]} fees By round. */
export function feeChart(fees) {
  const rows = fees.map((fee, at) => [`Round ${at + 1}`, fee]);
  return table("Fees", ["When", "A paid guess costs"], rows);
}

/** @param {View} view @param {Scene} scene @param {Sheet} sheet */
export function scoreSheet(view, scene, sheet) {
  const games = [...sheet.gains.slice(0, scene.game), scene.gains];
  const spend = view.turn && scene.kitty?.may_spend;
  const rows = view.seats.flatMap(({ name, scores }, seat) => {
    const who = view.turn && scene.leaders.includes(seat) ? `${name} (leads)` : name;
    const total = h("b", "", scene.scores[seat]);
    const more = spend ? [spend[seat]] : [];
    return scores ? [[who, total, ...more, ...games.map((gains) => gains[seat])]] : [];
  });
  const heads = ["Name", "Score", ...(spend ? ["May spend"] : [])];
  return table("Scores", [...heads, ...games.map((_, at) => `Game ${at + 1}`)], rows);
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
    return [h("dt", "", round ? `Round ${round}` : "At the end"), h("dd", "", texts.join(" · "))];
  });
  return lines.length > 0 && h("dl", "", ...lines);
}
