// The end of a match.

import { reviewButton } from "../coach/dialogs.js";
import { saveButton } from "../dialogs/saving.js";
import { scoreSheet } from "../dialogs/sheet.js";
import { fill, fit, h, patch, vars } from "../dom.js";
import { openNextGame } from "../event/console.js";
import { audienceResults, ownPlace } from "../event/results.js";
import { Standings } from "../event/standings.js";
import { prop } from "../pages/parts.js";
import { mendButton } from "../quiz/marks.js";
import { mostMissed } from "../quiz/missed.js";
import { sound } from "../sound/speaker.js";
import { afterGame } from "../tomorrow/result.js";
import { button, icon, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { confetti } from "./effects.js";
import { Evening } from "./evening.js";

/** @import { Place, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const ON_ONE_SHEET = 12;

export class Podium extends HTMLElement {
  #cheered = -1;
  #drawings = 0;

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
    const marks = view.quiz && [view.quiz.missed, view.everyone?.players]; // They can be mended.
    const fresh = patch(this, [podium, view.seq, organiser, marks], () => {
      if (!podium) return [];
      const [first, second, third] = steps(view, podium.places);
      const tied = podium.places.some(({ place }, at) => place <= 3 && place !== at + 1);
      const own = podium.places.find((place) => this.visit.holds(place.seat));
      const placed =
        own &&
        msg("Your place: {place} of {places}.", { place: own.place, places: podium.places.length });
      const waiting =
        this.visit.known &&
        [placed, msg("The organiser can start a rematch.")].filter(Boolean).join(" ");
      return [
        h("div", tied ? "blocks tied" : "blocks", second, first, third),
        podium.places.length > 1 && sheet,
        view.quiz && mostMissed(view.quiz),
        podium.note && h("p", "note", podium.note),
        podium.places.length === 1 &&
          !view.hides_values &&
          !view.everyone &&
          afterGame(this.visit, view),
        h("div", "row", ...(organiser ? this.#buttons(view) : [h("p", "note", waiting)])),
      ];
    });
    if (!fresh || !podium || !scene) return;
    const drawing = ++this.#drawings;
    if (podium.earned && this.#cheered !== view.earlier) {
      this.#cheered = view.earlier; // Not again for a mark that is mended.
      sound("win");
      confetti();
    }
    const wanted = sheet.isConnected || (view.settings.everyone && view.earlier > 0);
    const answer = wanted && (await this.visit.unlessTooLate("sheet"));
    if (answer) fill(sheet, scoreSheet(view, scene, answer));
    if (view.everyone) await this.#showPlayers(sheet);
    else if (view.audience) await this.#showAudience();
    const scores = this.querySelector(":scope > .final-sheet");
    if (answer?.evening && scores && drawing === this.#drawings)
      new Evening(answer.evening).share(scores);
  }

  /** A crowd's scores turn their own pages. @param {Element} sheet */
  async #showPlayers(sheet) {
    const board = await this.visit.unlessTooLate("leaderboard");
    if (!board || !sheet.isConnected) return;
    const placed = ownPlace(board.standings, this.visit);
    if (placed) sheet.after(h("p", "note", placed));
    if (board.standings.length > ON_ONE_SHEET) sheet.replaceWith(new Standings(board.standings));
  }

  /** Their results take the podium's place. */
  async #showAudience() {
    const blocks = this.querySelector(".blocks");
    const board = await this.visit.unlessTooLate("leaderboard");
    if (!(board?.charts.length || board?.standings.length) || !blocks?.isConnected) return;
    this.querySelector(".final-sheet")?.remove();
    blocks.replaceWith(...audienceResults(board, this.visit).filter((part) => part !== false));
  }

  /** @param {View} view */
  #buttons(view) {
    const alone = view.podium?.places.length === 1;
    const realPrizes = view.podium?.won && view.board.rungs.some((rung) => rung.label);
    return [
      view.settings.console || realPrizes
        ? button(msg("Next game"), () => openNextGame(view, this.visit), "gold next")
        : button(
            view.quiz?.kept ? msg("Next game") : alone ? msg("Play again") : msg("Rematch"),
            () => this.visit.do("rematch"),
            "gold",
          ),
      button(msg("Change the game"), () => this.visit.do("rematch", { lobby: true })),
      reviewButton(this.visit, view),
      view.quiz && mendButton(this.visit),
      saveButton(this.visit),
      linkButton(msg("Home"), "#/"),
    ];
  }
}

/** Whoever ties shares a step. @param {View} view @param {Place[]} places */
function steps(view, places) {
  return [1, 2, 3]
    .map((number) => places.filter(({ place }) => place === number))
    .filter((level) => level.length)
    .map((level) => step(view, level));
}

/** @param {View} view @param {Place[]} level */
function step(view, level) {
  const [{ place }] = level;
  const text = [...new Set(level.map((each) => each.text))].join(" · ");
  const earned = view.podium?.earned;
  const alone = view.podium?.places.length === 1;
  const names = h(
    "div",
    "names",
    ...level.map(({ seat, name }) => fit(h("bdi", "name"), name ?? view.seats[seat].name)),
  );
  const columns = level.length > 5 ? 2 : 1;
  vars(names, { columns, lines: Math.max(3, Math.ceil(level.length / columns)) });
  return h(
    "div",
    `block place-${place} ${earned ? "" : "modest"}`,
    place === 1 && earned && icon("crown"),
    names,
    fit(h("b", "score label"), text),
    alone ? prop(view.scene?.own ?? "") : h("span", "plinth", String(place)),
  );
}

customElements.define("dond-podium", Podium);
