// Today's game, and a friend's challenge. Each begins, goes on, or shows how it ended.

import { api, Refusal } from "../api.js";
import { homeBoard } from "../boards/country.js";
import { h } from "../dom.js";
import { light } from "../look.js";
import { recall, remember, remembered } from "../memory.js";
import { notice, picture } from "../pages/parts.js";
import { begin, openSolo } from "../pages/rooms.js";
import { Visit } from "../visit.js";
import { button, linkButton, toast } from "../widgets.js";
import { msg } from "../words.js";
import { count, gameCalled, goAt, noteGo } from "./games.js";
import { resultOf } from "./result.js";
import { day } from "./today.js";

/** @import { Dealing, View } from "#api" */
/** @import { Game } from "./games.js" */

export async function todayPage() {
  const today = day();
  const spent = msg("You have had today's game. There is a new one tomorrow.");
  return oneGo(today, { day: today }, msg("Today's game"), spent);
}

export async function challengePage(challenge = "") {
  const { id, won } = await api("challenge", { challenge });
  const spent = msg("You have had your go at these cases.");
  return oneGo(id, { challenge }, msg("A challenge"), spent, won);
}

/** @param {string} id @param {Dealing} dealing @param {string} title @param {string} spent
 * @param {number} [rival] What the friend won. */
async function oneGo(id, dealing, title, spent, rival) {
  const asked = location.hash;
  if (!gameCalled(id) && !goAt(id)) await deal(id, dealing);
  if (rival !== undefined) noteGo(id, { rival });
  const code = !gameCalled(id) && (await stillPlayedIn(id));
  if (code) {
    if (location.hash === asked) location.replace(`#/${code}`); // Back must not lead here again.
    return h("p", "curtain", msg("One moment..."));
  }
  light("up");
  const game = gameCalled(id);
  return game ? ended(game, title) : notice(spent);
}

/** @param {string} id @param {Dealing} dealing */
async function deal(id, dealing) {
  const visit = await Visit.open({ mode: "show" });
  await visit.ask("solo", dealing);
  // Another tab may have been quicker. Nobody has seen this room, so it is simply left.
  if (goAt(id)) remember(`room.${visit.code}`, null);
  else noteGo(id, { token: visit.token, daily: id.includes("-") && id >= day() });
  toast(
    dealing.day
      ? msg("Everyone has these cases today, and one go at them.")
      : msg("Your friend has played these cases. You will see both results at the end."),
  );
}

/** The room's code, unless that go is over. It is found by its token, as an import may rename it.
 * @param {string} id */
async function stillPlayedIn(id) {
  const token = goAt(id)?.token;
  const code = token && remembered("room.").find((it) => recall(`room.${it}`)?.token === token);
  try {
    if (code) {
      /** @type {View} */
      const view = await api(`rooms/${code}`);
      await count(new Visit(code), 0); // It may have ended with this page closed.
      if (!view.earlier && !view.finished) return code;
    }
  } catch (error) {
    if (!(error instanceof Refusal && ["no_room", "no_token"].includes(error.code))) throw error;
  }
  if (!gameCalled(id)) noteGo(id, { token: null });
  return undefined;
}

/** @param {Game} game @param {string} title */
async function ended(game, title) {
  const { amount, notes, passOn } = await resultOf(game);
  const ways = [
    game.record && linkButton(msg("Review"), `#/record/${game.id}`, "quiet"),
    linkButton(msg("Your record"), "#/record", "quiet"),
    linkButton(msg("Home"), "#/", "quiet"),
  ];
  const panel = h(
    "div",
    "panel had-go",
    picture("today"),
    h("h1", "", title),
    h("p", "summing-up", msg("You leave with {amount}.", { amount })),
    ...notes.map((note) => h("p", "", note)),
    passOn,
    button(msg("Play now"), () => begin(() => openSolo(homeBoard())), "gold"),
    h("div", "row", ...ways),
  );
  return h("div", "page narrow", panel);
}
