// How everyone who played along did.

import { chart } from "../coach/chart.js";
import { h } from "../dom.js";
import { msg, plural } from "../words.js";
import { Standings } from "./standings.js";

/** @import { GameChart, Leaderboard } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Leaderboard["standings"]} standings @param {Visit} visit */
export function ownPlace(standings, visit) {
  const mine = standings.find(({ name }) => name === visit.me.member?.name);
  return (
    mine &&
    msg("You won {amount}: place {place} of {places}.", {
      amount: mine.text,
      place: mine.place,
      places: standings.length,
    })
  );
}

/** @param {Leaderboard} board @param {Visit} visit */
export function audienceResults({ standings, charts }, visit) {
  const latest = charts.at(-1);
  const placed = ownPlace(standings, visit);
  return [
    h(
      "div",
      "who-dealt",
      placed && h("p", "summing-up", placed),
      ...(latest ? whoDealt(latest) : []),
    ),
    standings.length > 0 && new Standings(standings),
  ];
}

/** @param {GameChart} game */
function whoDealt({ rounds, scale, summary }) {
  const points = rounds.map(({ round, offer, dealt }) => ({
    round,
    amount: offer.amount,
    // Translators: how many people took this offer.
    note: dealt ? plural("{count} dealt", "{count} dealt", dealt) : "",
    marked: dealt > 0,
  }));
  const mean = {
    name: msg("The mean of what was left"),
    amounts: rounds.map((each) => each.mean.amount),
  };
  const told = rounds.map((each) =>
    plural(
      "{count} dealt at {offer}, against {mean}.",
      "{count} dealt at {offer}, against {mean}.",
      each.dealt,
      { offer: each.offer.text, mean: each.mean.text },
    ),
  );
  return [
    chart(told.join(" "), scale, { name: msg("The offer"), points }, [mean]),
    h("p", "note", summary),
  ];
}
