// The audience's vote: their two answers, the count, the organiser's close, and the split.

import { h, patch, vars } from "../dom.js";
import { sound } from "../sound/speaker.js";
import { button, field, form } from "../widgets.js";
import { msg } from "../words.js";
import { answerButton, TeamAnswers } from "./answers.js";

/** @import { EveryoneView, Split, View, VoteView } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Poll extends HTMLElement {
  #tally = h("div", "tally");
  #controls = h("div");
  /** @type {{ballot: number | null, vote: unknown} | undefined} */
  #cast;

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.hidden = true;
    this.append(this.#tally, this.#controls);
  }

  /** @param {VoteView | null | undefined} vote @param {View} [view] */
  update(vote, view) {
    this.hidden = !vote;
    if (!vote) return;
    const { member, organiser } = this.visit.me;
    patch(this.#tally, vote.text, () => [h("p", "", vote.text), !vote.open && split(vote)]);
    const open = vote.open && !view?.paused;
    patch(this.#controls, [vote.ballot, open, member, organiser, view?.everyone?.teams], () => {
      if (open && organiser && view?.everyone) return this.#running(vote, view.everyone);
      if (open && organiser) return [this.#closing(vote, view?.audience?.people === 0)];
      return open && member?.still_in ? [this.#answers(vote)] : [];
    });
  }

  /** How the offer was called, once it has been answered. @param {Split} calls */
  called(calls) {
    this.hidden = false;
    patch(this.#tally, calls.text, () => [h("p", "called", calls.text), split(calls)]);
    patch(this.#controls, null, () => []);
  }

  /** The organiser in Everyone at once, who may be playing too.
   * @param {VoteView} vote @param {EveryoneView} everyone */
  #running(vote, { teams }) {
    const { ballot } = vote;
    const close = button(
      msg("Close the vote"),
      () => this.visit.do("close-vote", { ballot }),
      "slim next",
    );
    const tapping = teams.length > 0 && new TeamAnswers(vote, teams, this.visit);
    // There is space for one set of answers, and their own comes after the teams'.
    const own = this.visit.me.member?.still_in && teams.every((team) => team.answered);
    return [
      own && this.#answers(vote),
      h("div", "controls", !own && tapping, h("div", "row", close)),
    ];
  }

  /** @param {VoteView} vote */
  #answers({ ballot, answers: choices }) {
    const note = h("p", { class: "note", role: "status" });
    const show = () => {
      const known = [this.#cast, this.visit.me.member].find((each) => each?.ballot === ballot);
      const chosen = known?.vote ?? null;
      for (const [at, answer] of answers.entries())
        answer.setAttribute("aria-pressed", String(chosen === choices[at].value));
      note.textContent = advice(chosen, choices[0].value === true);
    };
    const cast = async (/** @type {unknown} */ answer) => {
      if (!(await this.visit.do("votes", { ballot, answer }))) return;
      this.#cast = { ballot, vote: answer };
      sound("pick");
      show();
    };
    const answers = choices.map((choice) => answerButton(choice, () => cast(choice.value)));
    show();
    navigator.userActivation?.hasBeenActive && navigator.vibrate?.(80);
    return h("div", "controls", h("div", "row answers", ...answers), note);
  }

  /** @param {VoteView} vote @param {boolean} noPhones */
  #closing({ ballot, hands_in }, noPhones) {
    const count = () => h("input", { type: "number", min: 0, max: 10000, inputmode: "numeric" });
    const [deal, stay] = [count(), count()];
    // Once the class has been counted, whoever does not deal now is still in.
    deal.oninput = () => {
      if (hands_in !== null) stay.value = String(Math.max(0, hands_in - Number(deal.value)));
    };
    deal.dispatchEvent(new Event("input"));
    const close = () => {
      const hands = { deal: Number(deal.value), no_deal: Number(stay.value) };
      return this.visit.do("close-vote", {
        ballot,
        ...(hands.deal + hands.no_deal > 0 && { hands }),
      });
    };
    const hands = h(
      "div",
      { class: "row hands", hidden: !noPhones && !hands_in },
      field(msg("Hands for deal"), deal),
      field(msg("Hands for no deal"), stay),
    );
    const reveal = button(msg("Count hands too"), () => {
      [hands.hidden, reveal.hidden] = [false, true];
      deal.focus();
    });
    reveal.hidden = !hands.hidden;
    const go = h("button", "button gold next", msg("Close the vote"));
    return form("controls", close, hands, h("div", "row", go, reveal));
  }
}

/** @param {unknown} chosen @param {boolean} onAnOffer */
function advice(chosen, onAnOffer) {
  if (!onAnOffer) return msg("You can change your answer until the vote closes.");
  if (chosen === null) return msg("Nobody sees your choice. Your first deal is your result.");
  return chosen
    ? msg("You chose deal. You can change it until the vote closes.")
    : msg("You chose no deal. You can change it until the vote closes.");
}

/** @param {Split} vote */
function split({ deal, no_deal }) {
  const bar = h("div", { class: "split", "aria-hidden": "true" });
  for (const [kind, people] of Object.entries({ deal, no_deal })) {
    const part = h("span", kind);
    vars(part, { people });
    if (people) bar.append(part);
  }
  return bar;
}

customElements.define("dond-poll", Poll);
