// The end of a match.

import { attempt } from "../api.js";
import { reviewButton } from "../coach/dialogs.js";
import { recordLink } from "../dialogs/menu.js";
import { scoreSheet } from "../dialogs/sheet.js";
import { fill, fit, h, patch } from "../dom.js";
import { openNextGame } from "../event/console.js";
import { audienceResults, saveResults } from "../event/results.js";
import { prop } from "../pages/parts.js";
import { sounds } from "../sound.js";
import { button, icon, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { confetti } from "./effects.js";

/** @import { Place, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Podium extends HTMLElement {
  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
  }

  /** @param {View} view */
  async update(view) {
    const { podium, scene } = view;
    const { organiser } = this.visit.me;
    const sheet = h("div", "final-sheet");
    const fresh = patch(this, [podium, view.seq, organiser], () => {
      if (!podium) return [];
      const [first, second, third] = podium.places.map((place) => step(view, place));
      const own = podium.places.find((place) => this.visit.holds(place.seat));
      const placed =
        own &&
        msg("Your place: {place} of {places}.", { place: own.place, places: podium.places.length });
      const waiting =
        this.visit.known &&
        [placed, msg("The organiser can start a rematch.")].filter(Boolean).join(" ");
      return [
        h("div", "blocks", second, first, third),
        podium.places.length > 1 && sheet,
        podium.note && h("p", "note", podium.note),
        h("div", "row", ...(organiser ? this.#buttons(view) : [h("p", "note", waiting)])),
      ];
    });
    if (!fresh || !podium || !scene) return;
    if (podium.earned) {
      sounds.win();
      confetti();
    }
    const answer = sheet.isConnected && (await attempt(this.visit.ask("sheet")));
    if (answer) fill(sheet, scoreSheet(view, scene, answer));
    if (view.audience) await this.#showAudience();
  }

  /** Their results take the podium's place. */
  async #showAudience() {
    const blocks = this.querySelector(".blocks");
    const board = await attempt(this.visit.ask("leaderboard"));
    if (!board?.charts.length || !blocks?.isConnected) return;
    this.querySelector(".final-sheet")?.remove();
    blocks.replaceWith(...audienceResults(board, this.visit).filter((part) => part !== false));
  }

  /** @param {View} view */
  #buttons(view) {
    const alone = view.podium?.places.length === 1;
    const realPrizes = view.podium?.won && view.board.rungs.some((rung) => rung.label);
    return [
      view.settings.console || realPrizes
        ? button(msg("Next game"), () => openNextGame(view, this.visit), "gold")
        : button(
            alone ? msg("Play again") : msg("Rematch"),
            () => this.visit.do("rematch"),
            "gold",
          ),
      view.audience && button(msg("Save the results"), () => saveResults(this.visit)),
      button(msg("Change the game"), () => this.visit.do("rematch", { lobby: true })),
      reviewButton(view),
      recordLink(view),
      linkButton(msg("Home"), "#/"),
    ];
  }
}

/** @param {View} view @param {Place} place */
function step(view, { seat, place, text }) {
  const alone = view.podium?.places.length === 1;
  return h(
    "div",
    `block place-${place}`,
    place === 1 && icon("crown"),
    h("bdi", "name", view.seats[seat].name),
    fit(h("b", "score"), text),
    alone ? prop(view.scene?.own ?? "") : h("span", "plinth", String(place)),
  );
}

customElements.define("dond-podium", Podium);
