// How to play: a page of its own, a panel over a room, and a sheet of paper.

import { api, attempt, catalogue } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { icon, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { prop, titled } from "./parts.js";

/** @import { PieceView, Rulebook } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {string} [name] A mode's. */
export async function rulesPage(name) {
  const { modes, everyone } = await catalogue();
  const mode = name?.toLowerCase() ?? modes[0].name;
  /** @type {Rulebook} */
  const book = await api("rules", { mode });
  dressStudio(book.board);
  light("up");
  const games = [...modes, everyone].map((each) => {
    const link = linkButton(each.title, `#/rules/${each.name}`, each.name === mode ? "gold" : "");
    if (each.name === mode) link.setAttribute("aria-current", "page");
    return link;
  });
  return titled(
    msg("How to play"),
    h("nav", "games-to-learn", ...games),
    rulebook(book, "h2"),
    mode !== everyone.name &&
      h("div", "row", linkButton(msg("Print"), `#/print/${book.board.name}/${mode}`)),
  );
}

/** By this room's board and house rules. @param {Visit} visit */
export async function openRules(visit) {
  /** @type {Rulebook | undefined} */
  const book = await attempt(visit.ask("rules"));
  if (book) openDialog(msg("How to play"), rulebook(book, "h3"));
}

/** @param {Rulebook} book @param {"h2" | "h3"} heading */
export function rulebook({ sections, board }, heading) {
  const parts = sections.map(({ title, picture, lines }) =>
    h(
      "section",
      "",
      h("div", { class: "rebus", "aria-hidden": "true" }, ...picture.map(draw)),
      h(heading, "", title),
      h("ul", "", ...lines.map((line) => h("li", "", line))),
    ),
  );
  return h("div", { class: "rulebook", "data-prop": board.prop }, ...parts);
}

/** @param {PieceView} piece */
function draw({ kind, text }) {
  if (kind === "case") return prop(text);
  if (["to", "swap", "guess", "crown"].includes(kind)) return icon(kind);
  return h("span", `piece-${kind}`, text);
}
