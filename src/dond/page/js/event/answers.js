// Everyone at once: the teams' answers as the organiser taps them, and all of them as they are shown.

import { h, shownDialog, vars } from "../dom.js";
import { sound } from "../sound/speaker.js";
import { acted, controlOf } from "../taps.js";
import { button, select } from "../widgets.js";
import { msg } from "../words.js";

/** @import { AnswerView, EveryoneView, Group, VoteView } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {AnswerView} answer @param {() => unknown} give */
export function answerButton({ value, label }, give) {
  return button(
    label,
    give,
    `large ${value === true ? "green" : value === false ? "red" : "gold"}`,
  );
}

/** One team at a time. The room may be looking at this screen, so it never shows what they said. */
export class TeamAnswers extends HTMLElement {
  /** @param {VoteView} vote @param {EveryoneView["teams"]} teams @param {Visit} visit */
  constructor({ ballot, answers }, teams, visit) {
    super();
    let { name } = teams.find((team) => !team.answered) ?? teams[0];
    const names = teams.map((team) => ({
      value: team.name,
      label: team.answered ? `✓ ${team.name}` : team.name,
    }));
    const whose = select(names, name, (chosen) => {
      name = chosen;
    });
    whose.setAttribute("aria-label", msg("Whose answer"));
    this.buttons = answers.map((answer, at) => {
      const made = answerButton(answer, async () => {
        if (await visit.do("votes-for", { ballot, name, answer: answer.value })) sound("pick");
      });
      made.setAttribute("aria-keyshortcuts", String(at + 1));
      return made;
    });
    this.append(whose, h("div", "row answers", ...this.buttons));
  }

  #key = (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const pressed = this.buttons[Number(key) - 1];
    if (!pressed || repeat || altKey || ctrlKey || metaKey || !this.getClientRects().length) return;
    if (shownDialog() || controlOf(event)?.matches("input")) return;
    event.preventDefault();
    acted();
    pressed.click();
  };

  connectedCallback() {
    addEventListener("keydown", this.#key);
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#key);
  }
}

customElements.define("dond-team-answers", TeamAnswers);

/** Side by side, with the names as large as their number allows. @param {Group[]} groups */
export function sides(groups) {
  const shown = groups.map(({ kind, heading, names, more }) => {
    const list = h("ul", "", ...names.map((name) => h("li", "", h("bdi", "", name))));
    const columns = names.length > 6 ? 2 : 1;
    vars(list, { columns, lines: Math.max(4, Math.ceil(names.length / columns)) });
    return h("section", kind, h("h2", "", heading), list, more && h("p", "", more));
  });
  return h("div", "sides", ...shown);
}

/** Who won what in a game. @param {Group[]} groups */
export function winnings(groups) {
  const rows = groups.map(({ heading, names, more }) =>
    h(
      "li",
      "",
      h("b", "", heading),
      h("span", "who", ...names.map((name) => h("bdi", "", name))),
      more && h("small", "", more),
    ),
  );
  const list = h("ol", "winnings", ...rows);
  vars(list, { lines: Math.max(5, rows.length) });
  return list;
}
