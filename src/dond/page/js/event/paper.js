// Who won what, the evening's table or a match's scores, as a page to print.

import { h } from "../dom.js";
import { light } from "../look.js";
import { titled } from "../pages/parts.js";
import { Visit } from "../visit.js";
import { button, linkButton, table } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Printed } from "#api" */

/** @param {string} code @param {string} report @param {string} match From 0. */
export async function paperPage(code, report, match) {
  const whole = report === "evening" ? report : "winners";
  const path = report === "scores" ? `scores?match=${Number(match)}` : whole;
  /** @type {Printed} */
  const { event, title, heads, rows, note } = await new Visit(code).ask(path);
  light("up");
  const back = linkButton(msg("Back to the game"), `#/${code}`);
  const ways = h(
    "div",
    "row",
    back,
    button(msg("Print"), () => print(), "gold"),
  );
  const paper = h(
    "section",
    "paper",
    event && h("h2", "", event),
    h("h2", "", title),
    rows.length ? table(title, heads, rows) : h("p", "", msg("Nobody has won anything yet.")),
    note && h("p", "", note),
  );
  return titled(title, h("div", "panel", ways), paper);
}
