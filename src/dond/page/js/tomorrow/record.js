// Your record, and each game's review.

import { attempt } from "../api.js";
import { homeBoard } from "../boards/country.js";
import { measuredCaution } from "../coach/caution.js";
import { keptReviewPage } from "../coach/review.js";
import { areYouSure } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { exportEverything } from "../keeping.js";
import { dressStudio, light } from "../look.js";
import { notice, titled } from "../pages/parts.js";
import { button, linkButton } from "../widgets.js";
import { deviceLocale, language, msg, msgIn } from "../words.js";
import { erase, gameCalled, games, inWords, recordFile } from "./games.js";
import { resultOf } from "./result.js";
import { todayStatus } from "./today.js";

/** @import { Game } from "./games.js" */

const AT_A_TIME = 20;
const UNITS = 3; // Dollars cannot be ranked against sweets, so each has its own best win.

/** @param {string} [id] Of a game to review. */
export async function recordPage(id) {
  if (id) return reviewOf(gameCalled(id));
  dressStudio();
  light("up");
  const all = games();
  if (!all.length) {
    const none = h("p", "summing-up", msg("Finish a game as the contestant, and it is kept here."));
    const play = linkButton(msg("Today's game"), "#/today", "gold");
    return titled(msg("Your record"), h("div", "panel", none, h("div", "row", play)));
  }
  const units = [...new Set(all.map(({ unit }) => unit))].slice(0, UNITS);
  const byWin = [...all].sort((a, b) => b.won - a.won);
  const best = await inWords(units.flatMap((unit) => byWin.find((it) => it.unit === unit) ?? []));
  const beaten = all.filter(({ beat }) => beat).length;
  const figures = h(
    "dl",
    "own-figures",
    figure(msg("Games"), all.length.toLocaleString(language())),
    figure(msg("Best win"), ...best),
    figure(
      msg("Beat the Banker"),
      (beaten / all.length).toLocaleString(language(), { style: "percent" }),
    ),
    figure(msg("Days running"), todayStatus().streak.toLocaleString(language())),
  );
  const confirmErase = () =>
    areYouSure(
      msg("Erase your record?"),
      msg("Its games and your streak go from this device, for good."),
      msg("Erase"),
      () => {
        erase();
        dispatchEvent(new HashChangeEvent("hashchange"));
      },
    );
  return titled(
    msg("Your record"),
    figures,
    h("section", "panel", h("h2", "", msg("How cautious are you?")), measuredCaution(homeBoard())),
    h("section", "panel own-games", h("h2", "", msg("Your games")), ...(await listed(all))),
    h(
      "div",
      "row",
      button(msg("Export everything"), exportEverything, "quiet"),
      button(msg("Erase"), confirmErase, "quiet"),
    ),
  );
}

/** @param {string} name @param {string[]} values */
function figure(name, ...values) {
  return h("div", "panel", h("dt", "", name), ...values.map((value) => h("dd", "", value)));
}

/** The first few, and a button for more. @param {Game[]} all @returns {Promise<HTMLElement[]>} */
async function listed(all) {
  const [some, rest] = [all.slice(0, AT_A_TIME), all.slice(AT_A_TIME)];
  const amounts = await inWords(some);
  const rows = some.map(({ id, at, beat, record }, index) =>
    h(
      "a",
      { class: "own-game", href: record ? `#/record/${id}` : null },
      h("b", "", amounts[index]),
      beat && h("small", "", msgIn("a tag on a past game", "Beat the Banker")),
      h("time", "", new Date(at).toLocaleDateString(dateLocale(), { dateStyle: "medium" })),
    ),
  );
  const more = button(msg("Earlier games"), async () => {
    more.replaceWith(...((await attempt(listed(rest))) ?? [more]));
  });
  return rest.length ? [...rows, more] : rows;
}

/** The day and the month go in the device's own order, if it speaks the page's language. */
function dateLocale() {
  const own = deviceLocale();
  return own?.language === language() ? own.toString() : language();
}

/** @param {Game | undefined} game */
async function reviewOf(game) {
  if (!game?.record) return notice(msg("This device does not have that game's moves."));
  const { passOn } = await resultOf(game);
  const back = linkButton(msg("Your record"), "#/record");
  return keptReviewPage(recordFile(game), game.game, back, passOn);
}
