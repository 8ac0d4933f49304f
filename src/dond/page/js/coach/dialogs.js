// The coach, in the middle of a game.

import { reason } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { button, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { fetchReview, judged } from "./judged.js";
import { recordOf } from "./matches.js";

/** @import { Hint, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../visit.js" */

/** Closing it ends the work.
 * @param {string} title @param {(wanted: () => boolean) => Promise<Child[]>} work */
async function thinkAloud(title, work) {
  const content = h(
    "div",
    { class: "stack", role: "status" },
    h("p", "", msg("Working it out...")),
  );
  openDialog(title, content);
  try {
    fill(content, ...(await work(() => content.isConnected)));
  } catch (error) {
    fill(content, h("p", "fault", reason(error)));
  }
}

/** @param {Visit} visit */
export function openHint(visit) {
  thinkAloud(msg("Hint"), async (wanted) => {
    /** @type {Hint} */
    const { sentences } = await visit.ask("hint", undefined, wanted);
    return sentences.map((sentence, at) => h("p", at ? "" : "summing-up", sentence));
  });
}

/** @param {View} view @param {number} [game] The latest, unless one is given. */
export function reviewButton({ code, scene, earlier }, game = scene?.game ?? 0) {
  const open = () =>
    thinkAloud(msg("Should you have dealt?"), async (wanted) => {
      const review = await fetchReview(await recordOf(code, earlier), game, wanted);
      const more = linkButton(msg("Every game, move by move"), `#/review/${code}`);
      return [h("p", "small", review.games[game]), ...judged(review), more];
    });
  return game >= 0 && button(msg("Review"), open);
}
