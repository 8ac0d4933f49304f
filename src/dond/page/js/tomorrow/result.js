// What a finished game leads to: a streak, a friend's result, and something to pass on.

import { attempt } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { button, field, toast } from "../widgets.js";
import { msg, plural } from "../words.js";
import { countNew, gameCalled, goAt, inWords } from "./games.js";
import { day, todayStatus } from "./today.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */
/** @import { Game } from "./games.js" */

/** For the podium of someone who played alone. @param {Visit} visit @param {View} view */
export function afterGame(visit, view) {
  const after = h("div", "row after-game");
  countNew(visit, view).then(async ([own]) => {
    const game = own?.challenge && gameCalled(own.id);
    const result = game && (await attempt(resultOf(game)));
    if (result) fill(after, ...result.notes.map((note) => h("p", "", note)), result.passOn);
  });
  return after;
}

/** @param {Game} game */
export async function resultOf(game) {
  const rival = goAt(game.id)?.rival;
  const sums = [game.won, rival ?? 0].map((won) => ({ won, unit: game.unit }));
  const [amount, yours, theirs] = await inWords([game, ...sums]);
  const both = { yours, theirs };
  const compared =
    rival !== undefined &&
    (game.won > rival
      ? msg("You beat your friend, {yours} to {theirs}.", both)
      : game.won < rival
        ? msg("Your friend beat you, {theirs} to {yours}.", both)
        : msg("You and your friend both won {yours}.", both));
  const notes = [compared, streakOf(game)].flatMap((note) => note || []);
  const title = game.daily ? msg("Share") : msg("Challenge a friend");
  const open = () =>
    openDialog(
      title,
      game.daily && toCopy(msg("Your result, with no case given away"), lines(game, amount)),
      toCopy(
        msg("A challenge: the same cases for a friend, who sees your result at the end"),
        linkTo(`challenge/${game.challenge}`) || `${game.challenge}`,
      ),
      !linkTo("") && h("p", "small", msg("They paste it on the first page of their own dond.")),
    );
  return { amount, notes, passOn: Boolean(game.challenge) && button(title, open) };
}

/** Yesterday's game may have been finished today. @param {Game} game */
function streakOf({ daily, id }) {
  const { streak } = todayStatus();
  const current = daily && streak > 0 && [day(), day(1)].includes(id);
  return current && plural("{count} day running", "{count} days running", streak);
}

/** A call for each offer, and then a handshake or the case. @param {Game} game @param {string} amount */
function lines(game, amount) {
  return [
    `dond · ${game.id}`,
    "📞".repeat(game.offers) + (game.dealt ? "🤝" : "💼"),
    game.beat
      ? msg("I won {amount}, and beat the Banker.", { amount })
      : msg("I won {amount}.", { amount }),
    streakOf(game),
    linkTo("today"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Empty where this page's address would lead nobody else to it. @param {string} place */
function linkTo(place) {
  const { protocol, hostname, origin, pathname } = location;
  const own = protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  return own ? "" : `${origin}${pathname}#/${place}`;
}

/** @param {string} label @param {string} text */
function toCopy(label, text) {
  const rows = Math.max(4, text.split("\n").length);
  const box = h("textarea", { class: "to-copy", readonly: true, rows });
  box.value = text;
  const copy = () => {
    box.select();
    // Plain HTTP has no `navigator.clipboard`. Where this fails too, the text is left selected.
    if (document.execCommand("copy")) toast(msg("Copied."));
  };

  return h("div", "stack", field(label, box), button(msg("Copy"), copy, "gold"));
}
