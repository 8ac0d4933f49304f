// The coach, in the middle of a game.

import { reason } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { button, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { askCaution, caution, measuredCaution } from "./caution.js";
import { fetchReview, judged } from "./judged.js";
import { recordOf } from "./matches.js";

/** @import { Hint, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../visit.js" */

/** Closing it ends the work, and `again` does it afresh.
 * @param {string} title
 * @param {(wanted: () => boolean, again: () => void) => Promise<Child[]>} work */
function thinkAloud(title, work) {
  const content = h("div", { class: "stack", role: "status" });
  let latest = 0;
  async function again() {
    const asked = ++latest;
    const wanted = () => content.isConnected && asked === latest;
    fill(content, h("p", "", msg("Working it out...")));
    const said = await work(wanted, again).catch((error) => [h("p", "fault", reason(error))]);
    if (wanted()) fill(content, ...said);
  }
  openDialog(title, content);
  again();
}

/** @param {Visit} visit */
export function openHint(visit) {
  thinkAloud(msg("Hint"), async (wanted, again) => {
    /** @type {Hint} */
    const { sentences, toss } = await visit.ask(`hint?${caution()}`, undefined, wanted);
    const said = sentences.map((sentence, at) => h("p", at ? "" : "summing-up", sentence));
    return [...said, toss && askCaution(toss, again)];
  });
}

/** @param {Visit} visit @param {View} view
 * @param {number} [game] The latest, unless one is given. */
export function reviewButton(
  visit,
  { code, scene, earlier, hides_values, everyone },
  game = scene?.game ?? 0,
) {
  const open = () =>
    thinkAloud(msg("Should you have dealt?"), async (wanted, again) => {
      const review = await fetchReview(await recordOf(code, earlier), game, wanted);
      // On a shared device, there is no telling whose game it was.
      const own = visit.me.seats.length === 1 && visit.holds(review.contestant);
      return [
        review.games.length > 1 && h("p", "small", review.games[game]),
        ...judged(review, again, own && measuredCaution(review.prizes)),
        linkButton(msg("Every game, move by move"), `#/review/${code}`),
      ];
    });
  return (
    game >= 0 && !everyone && (visit.me.organiser || !hides_values) && button(msg("Review"), open)
  );
}
