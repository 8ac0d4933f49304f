// One game's decisions, judged.

import { api } from "../api.js";
import { h } from "../dom.js";
import { msg } from "../words.js";
import { chart } from "./chart.js";

/** @import { Reviewed } from "#api" */

/** @param {Blob} record @param {number} game @param {() => boolean} [wanted]
 * @returns {Promise<Reviewed>} */
export function fetchReview(record, game, wanted) {
  return api(`review?game=${game}`, record, undefined, { wanted });
}

/** @param {Reviewed} review */
export function judged({ decisions, scale, summary }) {
  const points = decisions.map(({ round, offer, dealt }) => ({
    round,
    amount: offer.amount,
    note: dealt ? msg("Deal") : "",
    marked: dealt,
  }));
  const lines = [
    { name: msg("The mean"), amounts: decisions.map((each) => each.mean.amount) },
    {
      name: msg("What playing on was worth"),
      amounts: decisions.map((each) => each.play_on.amount),
    },
  ];
  const items = decisions.map(({ round, offer, mean, play_on, dealt, right, verdict }) =>
    h(
      "li",
      right ? "right" : "wrong",
      h(
        "b",
        "",
        dealt
          ? msg("Round {round}: deal at {offer}.", { round, offer: offer.text })
          : msg("Round {round}: no deal at {offer}.", { round, offer: offer.text }),
      ),
      " ",
      h("span", "", verdict),
      h(
        "small",
        "",
        msg("The mean was {mean}, and playing on was worth {worth}.", {
          mean: mean.text,
          worth: play_on.text,
        }),
      ),
    ),
  );
  const name = msg("Each round's offer, against the mean and the worth of playing on");
  return [
    h("p", "summing-up", summary),
    points.length > 0 && chart(name, scale, { name: msg("The offer"), points }, lines),
    h("ol", "decisions", ...items),
  ];
}
