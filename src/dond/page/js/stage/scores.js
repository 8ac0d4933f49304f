// Along the foot of the stage: the offers so far, and the scores.

import { fit, h, patch } from "../dom.js";
import { Cues } from "../event/console.js";
import { icon } from "../widgets.js";
import { msg } from "../words.js";
import { LateCode } from "./latecomers.js";

/** @import { EveryoneView, Scene, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const ON_A_STAGE = 12;
const ON_A_PHONE = 6;
const LEADERS_ON_A_PHONE = 3;

export class Scores extends HTMLElement {
  #offers = h("ol", {
    class: "offers",
    "data-label": msg("Offers"),
    "aria-label": msg("Offers, latest first"),
  });
  #players = h("ul", { class: "players", "aria-label": msg("Scores") });
  #mine = h("p", "mine");

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.cues = new Cues(visit);
    this.lateCode = new LateCode(visit);
    this.append(this.lateCode, this.#offers, this.#players, this.#mine, this.cues);
  }

  /** @param {View} view @param {Scene} scene @param {boolean} [idle] */
  update(view, scene, idle) {
    this.cues.update(view);
    this.lateCode.update(view);
    const offers = scene.offers.filter((offer) => offer.kind !== "counter").reverse();
    patch(this.#offers, offers, () =>
      offers.map(({ kind, name, text }) =>
        h("li", name === text ? kind : `${kind} label`, kind === "offer" ? name : `(${name})`),
      ),
    );
    if (!view.everyone) this.#seats(view, scene);
    else if (idle) this.#everyone(view.everyone); // Sooner, a total would give a reveal away.
  }

  /** @param {EveryoneView} everyone */
  #everyone({ players, chooser }) {
    const { member } = this.visit.me;
    this.#players.classList.remove("four");
    patch(this.#players, [players, chooser], () =>
      players.map(({ name, total, dealt }, at) => {
        const role = dealt ? "dealt" : name === chooser?.name ? "playing" : "";
        return h(
          "li",
          `chip ${role} ${at >= LEADERS_ON_A_PHONE ? "minor" : ""}`,
          h("span", "name", h("bdi", "", name)),
          fit(h("b", "score"), total),
          // Translators: a tag on the score of a player who has taken an offer.
          dealt && h("small", "role", msg("Dealt")),
        );
      }),
    );
    patch(this.#mine, member, () => [
      member && h("b", "", member.name),
      member && h("span", "", member.status),
      member?.total && h("span", "", msg("You have {amount}.", { amount: member.total })),
    ]);
  }

  /** @param {View} view @param {Scene} scene */
  #seats(view, scene) {
    const { scores, banker, contestant, leaders, kitty } = scene;
    const { me } = this.visit;
    patch(this.#players, [view.seats, scores, banker, contestant, kitty, me], () => {
      // In a crowd, those who matter now keep their places.
      const first = [contestant, banker, ...(me.organiser ? [] : me.seats.map((s) => s.seat))];
      const wanted = [...new Set([...first, ...leaders, ...view.seats.keys()])].filter(
        (seat) => view.seats[seat].scores,
      );
      const shown = wanted.slice(0, ON_A_STAGE).sort((a, b) => a - b);
      const chips = shown.map((seat) =>
        chip(view, scene, seat, wanted.indexOf(seat) >= ON_A_PHONE),
      );
      this.#players.classList.toggle("four", wanted.length === 4);
      return wanted.length > 1 ? chips : [];
    });
    const held = view.settings.phones && me.seats.length === 1 ? me.seats[0] : undefined;
    const rivalled = view.seats.filter((seat) => seat.scores).length > 1 && !view.finished;
    const own = held && view.seats[held.seat].scores && rivalled ? held : undefined;
    patch(this.#mine, [own, me.latecomer, me.member, scores, kitty?.may_spend], () => {
      if (me.latecomer)
        return [h("span", "", msg("You are watching, and in line for the rematch."))];
      if (me.member) return [h("b", "", me.member.name), h("span", "", me.member.status)];
      if (!own) return [];
      return [
        scores[own.seat] && h("b", "", msg("You have {amount}.", { amount: scores[own.seat] })),
        kitty &&
          h("span", "", msg("You may spend {amount}.", { amount: kitty.may_spend[own.seat] })),
        h("span", "", own.to_come),
      ];
    });
  }
}

/** @param {View} view @param {Scene} scene @param {number} seat @param {boolean} minor */
function chip(view, scene, seat, minor) {
  const role = seat === scene.banker ? "banker" : seat === scene.contestant ? "playing" : "";
  const leads = scene.leaders.length < 3 && scene.leaders.includes(seat);
  return h(
    "li",
    { class: `chip ${role} ${minor ? "minor" : ""}`, "data-purse": seat },
    h("span", "name", leads && icon("crown"), h("bdi", "", view.seats[seat].name)),
    fit(h("b", "score"), scene.scores[seat]),
    role && h("small", "role", role === "banker" ? msg("Banker") : msg("Playing")),
    // Translators: read aloud in place of the crown by a player's name.
    leads && h("span", "unseen", msg("In the lead")),
  );
}

customElements.define("dond-scores", Scores);
