// For someone watching the show: cross off amounts, type the offer, and hear whether to deal.

import { api, catalogue, reason } from "../api.js";
import { homeBoard } from "../boards/country.js";
import { fill, fit, h, vars } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { recall, remember } from "../memory.js";
import { titled } from "../pages/parts.js";
import { sideOf } from "../stage/ladder.js";
import { button, field, select } from "../widgets.js";
import { msg } from "../words.js";
import { askCaution, caution, keepCaution } from "./caution.js";
import { workOut } from "./thinking.js";

/** @import { CoachBoard, Coaching } from "#api" */
/** The first release kept `caution` here, as a place among the answers.
 * @typedef {{board: string, gone: number[], caution?: number}} Watching */

export async function coachPage() {
  const { boards } = await catalogue();
  /** @type {Watching} */
  const state = recall("coach") ?? { board: homeBoard(), gone: [] };
  const rungs = h("div", { class: "cross-off", role: "group", "aria-label": msg("Amounts") });
  const toss = h("div");
  const people = h("p");
  const verdict = h("p", { class: "ruling", role: "status" });
  const facts = h("dl", "facts");
  const smallPrint = h("p", "small");
  const offer = h("input", { autocomplete: "off", "data-amount": true, oninput: () => askSoon() });
  /** @type {CoachBoard} */
  let shown;
  let timer = 0;

  function askSoon() {
    remember("coach", state);
    clearTimeout(timer);
    timer = setTimeout(ask, 200);
  }

  async function ask() {
    const asked = timer;
    /** @type {Coaching} */
    let answer = { advice: null, why: "", people: "", facts: [], small_print: "" };
    try {
      const position = { ...state, offer: offer.value };
      answer = await workOut(verdict, `coach/advice?${caution()}`, position, () => asked === timer);
    } catch (error) {
      answer.why = reason(error);
    }
    if (asked !== timer) return;
    verdict.className = `ruling ${answer.advice ?? ""}`;
    verdict.textContent = answer.why;
    people.textContent = answer.people;
    fill(
      facts,
      ...answer.facts.flatMap(({ name, text }) => [h("dt", "", name), h("dd", "", text)]),
    );
    smallPrint.textContent = answer.small_print;
  }

  /** @param {number} prize */
  function rung(prize) {
    const show = () => {
      made.setAttribute("aria-pressed", String(state.gone.includes(prize)));
      made.classList.toggle("gone", state.gone.includes(prize));
    };
    const onclick = () => {
      const others = state.gone.filter((each) => each !== prize);
      state.gone = others.length < state.gone.length ? others : [...others, prize];
      offer.value = ""; // That offer was for other amounts.
      show();
      askSoon();
    };
    const kind = `rung ${sideOf(shown.board.rungs, prize)}`;
    const name = fit(h("span", "name"), shown.board.rungs[prize].text);
    const made = h("button", { type: "button", class: kind, onclick }, name);
    show();
    return made;
  }

  /** @param {string} board @param {number[]} gone */
  async function begin(board, gone) {
    shown = await api("coach/board", { board });
    Object.assign(state, { board, gone });
    offer.value = "";
    dressStudio(shown.board);
    const { length } = shown.board.rungs;
    vars(rungs, { rows: Math.ceil(length / 2), "half-rows": Math.ceil(length / 4) });
    fill(rungs, ...shown.board.rungs.map((_, prize) => rung(prize)));
    const earlier = shown.toss.answers[state.caution ?? -1];
    if (earlier) keepCaution(earlier.percent);
    state.caution = undefined;
    fill(toss, askCaution(shown.toss, askSoon));
    askSoon();
  }

  light("up");
  await begin(state.board, state.gone);
  const board = field(
    msg("Board"),
    select(boards, state.board, (name) => begin(String(name), [])),
  );
  const again = button(msg("New game"), () => begin(state.board, []));
  return titled(
    msg("The coach"),
    h(
      "div",
      "coach",
      h("section", "stack", h("p", "", msg("Tap each amount as it goes.")), rungs),
      h(
        "section",
        "panel",
        field(msg("The offer"), offer),
        verdict,
        people,
        facts,
        toss,
        h("div", "inline", board, again),
        smallPrint,
      ),
    ),
  );
}
