// One game's decisions, judged.

import { api } from "../api.js";
import { h } from "../dom.js";
import { folded } from "../widgets.js";
import { msg, msgIn } from "../words.js";
import { askCaution, caution } from "./caution.js";
import { chart } from "./chart.js";

/** @import { Reviewed } from "#api" */
/** @import { Child } from "../dom.js" */

/** @param {Blob} record @param {number} game @param {() => boolean} [wanted]
 * @returns {Promise<Reviewed>} */
export function fetchReview(record, game, wanted) {
  return api(`review?game=${game}&${caution()}`, record, undefined, { wanted });
}

/** @param {Reviewed} review @param {() => unknown} again For a change of caution.
 * @param {Child} [measured] */
export function judged({ decisions, scale, answer, summary, judged_for, toss }, again, measured) {
  if (!decisions.length) return [h("p", "summing-up", answer)];
  const points = decisions.map(({ round, offer, dealt }) => ({
    round,
    amount: offer.amount,
    note: dealt ? msgIn("a note on a chart, where the deal was made", "Deal") : "",
    marked: dealt,
  }));
  const lines = [
    { name: msg("The mean"), amounts: decisions.map((each) => each.mean.amount) },
    {
      name: msg("What playing on was worth"),
      amounts: decisions.map((each) => each.play_on.amount),
    },
  ];
  const items = decisions.map(({ heading, verdict, reasons, mistaken }) =>
    h(
      "li",
      mistaken ? "wrong" : "",
      h("b", "", heading),
      " ",
      h("span", "", verdict),
      h("small", "", reasons),
    ),
  );
  const name = msg("Each round's offer, against the mean and the worth of playing on");
  return [
    h("p", "summing-up", answer),
    h("p", "", summary),
    chart(name, scale, { name: msg("The offer"), points }, lines),
    askCaution(toss, again, h("p", "small", judged_for), measured),
    folded(msg("Offer by offer"), h("ol", "decisions", ...items)),
  ];
}
