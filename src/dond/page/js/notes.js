// What Home says of a room that this browser has been in. The facts are kept, and no sentence.

import { allOf, language, msg, plural } from "./words.js";

/** @import { SeatView, View } from "#api" */
/** @typedef {ReturnType<typeof factsOf>} Facts */

/** @param {View} view */
export function factsOf({ settings, seats, scene, podium, everyone }) {
  /** @param {SeatView} seat Null is a player who gave no name. */
  const nameOf = (seat) => (seat.role === "you" ? null : seat.name);
  const first = podium?.places.filter(({ place }) => place === 1);
  return {
    title: settings.title,
    players: everyone
      ? everyone.players.map(({ name }) => name)
      : seats.filter((seat) => seat.scores).map(nameOf),
    progress: scene && {
      game: scene.game,
      games: scene.games,
      round: scene.round,
      dealt: scene.deal !== null,
    },
    result: first?.[0] && {
      winners: first.map(({ seat, name }) => name ?? nameOf(seats[seat])),
      won: first[0].text,
      teams: Boolean(everyone),
      language: language(),
    },
  };
}

/** @param {Facts} facts */
export function about({ title, players, progress, result }) {
  const where = result
    ? outcome(result, players.length === 1)
    : progress
      ? heading(progress)
      : msg("In the lobby");
  // The result of a game alone names its player.
  const named = players.length === 1 && result && (result.language ?? "en") === language();
  return [title || (!named && allOf(players.map(called), "narrow")), where]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string | null} name */
function called(name) {
  return name ?? msg("You");
}

/** @param {NonNullable<Facts["progress"]>} progress */
export function heading({ game, games, round, dealt }) {
  const at = { number: game + 1, games, round };
  if (games === 1)
    return dealt ? msg("Round {round}, after the deal", at) : msg("Round {round}", at);
  return dealt
    ? msg("Game {number} of {games} · Round {round}, after the deal", at)
    : msg("Game {number} of {games} · Round {round}", at);
}

/** @param {NonNullable<Facts["result"]>} result @param {boolean} alone */
function outcome({ winners, won: amount, teams, language: worded = "en" }, alone) {
  if (worded !== language()) return msg("Final scores"); // Until the room is opened again.
  const [name] = winners;
  if (winners.length > 3) {
    const count = winners.length;
    return plural("{count} player ties on {amount}.", "{count} players tie on {amount}.", count, {
      amount,
    });
  }
  if (winners.length > 1) {
    return msg("{names} win with {amount}!", { names: allOf(winners.map(called)), amount });
  }
  if (name === null) {
    return alone
      ? msg("You leave with {amount}.", { amount })
      : msg("You win with {amount}!", { amount });
  }
  if (teams) return msg("First place: {name}, with {amount}!", { name, amount });
  return alone
    ? msg("{name} leaves with {amount}.", { name, amount })
    : msg("{name} wins with {amount}!", { name, amount });
}
