// In a quiz's lobby: how many questions, and what a right answer is worth.

import { askingInput, askingSelect, partsOf } from "../asking.js";
import { h, range } from "../dom.js";
import { button } from "../widgets.js";
import { decimalMark, msg } from "../words.js";

/** @import { QuizPlanData, QuizView } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {QuizView} quiz @param {Visit} visit */
export function quizFields({ questions, first, count, most, bonus, fit }, visit) {
  /** @type {QuizPlanData} */
  const drawn = { first, count, bonus, fit };
  const plan = partsOf(drawn, (whole) => visit.do("quiz-plan", whole));
  const upTo = (/** @type {number} */ last) =>
    range(1, last + 1).map((value) => ({ value, label: String(value) }));
  const worth = askingInput(
    msg("Bonus for a right answer"),
    "text",
    bonus === null ? "" : String(bonus / 100).replace(".", decimalMark()),
    (typed) => plan({ bonus: typed.trim() || null }),
  );
  const hints = { inputMode: "decimal", placeholder: msg("Automatic") };
  Object.assign(worth.querySelector("input") ?? {}, hints);
  worth.querySelector("input")?.toggleAttribute("data-amount");
  return h(
    "div",
    "fields",
    askingSelect(msg("Questions in this game"), upTo(most), count, (count) => plan({ count })),
    askingSelect(msg("From question"), upTo(questions), first + 1, (at) => plan({ first: at - 1 })),
    worth,
    !fit && button(msg("Make a board to fit"), () => plan({ fit: true })),
  );
}
