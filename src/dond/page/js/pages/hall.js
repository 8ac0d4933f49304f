// For a compère or a teacher.

import { h } from "../dom.js";
import { light } from "../look.js";
import { button, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { card, titled } from "./parts.js";
import { begin, openEvent, openLesson } from "./rooms.js";

export function hallPage() {
  light("up");
  const cards = [
    card(
      "hall",
      msg("An event"),
      [h("p", "", msg("You are the compère. The projector shows only the stage."))],
      button(msg("Run an event"), () => begin(openEvent), "gold"),
    ),
    card(
      "quiz",
      msg("A team quiz"),
      [h("p", "", msg("Paste your questions. A right answer opens a case."))],
      linkButton(msg("Make a quiz"), "#/quiz", "gold"),
    ),
    card(
      "lesson",
      msg("A maths lesson"),
      [h("p", "", msg("Everyone chooses at each offer. Then see who dealt when."))],
      button(msg("Teach a lesson"), () => begin(openLesson), "gold"),
    ),
    card(
      "prizes",
      msg("A prize list"),
      [h("p", "", msg("Paste a list or open a spreadsheet, and play for those."))],
      linkButton(msg("Your own prizes"), "#/boards"),
    ),
    card(
      "print",
      msg("A real table"),
      [h("p", "", msg("Cards, rules, a score sheet and a packing list."))],
      linkButton(msg("Print"), "#/print"),
    ),
  ];
  return titled(msg("Hall or class"), h("div", "cards", ...cards));
}
