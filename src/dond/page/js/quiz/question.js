// A question on the stage: a pupil's choices, the right answer, and the teacher's marks.

import { fit, h, patch, shownDialog, vars } from "../dom.js";
import { sound } from "../sound/speaker.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";
import { markByKey, teamMarks } from "./marks.js";

/** @import { MarkSheet, QuestionView, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const LETTERS = "ABCDEFGH";

export class Question extends HTMLElement {
  #posed = h("div", { class: "posed", tabindex: 0 });
  #told = h("p", { class: "told", role: "status" });
  #marks = h("div");
  #next = h("div", "row");
  /** @type {{ballot: number, vote: number} | undefined} */
  #cast;
  /** @type {View | undefined} */
  #view;

  /** @param {Visit} visit @param {(sentences: string[]) => void} announce */
  constructor(visit, announce) {
    super();
    this.visit = visit;
    this.announce = announce;
    this.append(this.#posed, this.#told, this.#marks, this.#next);
  }

  #key = (/** @type {KeyboardEvent} */ event) => {
    if (!shownDialog()) markByKey(event, this.#marks);
  };

  connectedCallback() {
    addEventListener("keydown", this.#key);
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#key);
  }

  /** A control that is only hidden would keep the focus from the cases. */
  clear() {
    for (const controls of [this.#marks, this.#next]) patch(controls, null, () => []);
  }

  /** @param {View} view @param {QuestionView} question */
  update(view, question) {
    const { ballot, open, heading, text, choices, answer } = question;
    const { organiser, answer: own } = this.visit.me;
    const before = this.#view?.quiz?.question;
    this.#view = view;
    if (before?.ballot !== ballot || before.open !== open) {
      sound(open ? "pick" : "offer");
      this.announce(open ? [heading, text, ...choices] : [answer]);
    }
    const mine = [this.#cast, own].find((each) => each?.ballot === ballot)?.vote;
    const answers = open && own !== null;
    patch(this.#posed, [ballot, open, mine, answers], () => this.#pose(question, mine, answers));
    const right = !open && own?.ballot === ballot ? own.right : null;
    const verdict = right === null ? "" : right ? msg("You had it right!") : msg("Not this time.");
    const aloud = answers && !choices.length && msg("Give your answer to the teacher.");
    fit(this.#told, view.paused ? msg("Paused.") : verdict || aloud || question.told);
    const fresh = patch(this.#next, [ballot, open, organiser], () => {
      if (!organiser) return [];
      const path = open ? "close-vote" : "leave-question";
      const label = open ? msg("Show the answer") : msg("Go on");
      return [button(label, () => this.visit.do(path, { ballot }), "gold next")];
    });
    if (fresh && !shownDialog()) this.#next.querySelector("button")?.focus();
    if (fresh)
      this.#posed.querySelector(open ? "h2" : ".right")?.scrollIntoView({ block: "nearest" });
    if (fresh) patch(this.#marks, null, () => []);
    if (organiser && !open) this.#mark(view, question);
  }

  /** @param {QuestionView} question @param {unknown} mine @param {boolean} answers */
  #pose({ ballot, open, heading, text, choices, right, answer }, mine, answers) {
    const drawn = choices.map((choice, at) => {
      const verdict = open ? "" : right.includes(at) ? "right" : "wrong";
      const tick = verdict === "right" && h("span", "", " ✓");
      const letter = h("span", "letter", h("span", "", LETTERS[at]), tick);
      const parts = [letter, h("span", { class: "label", dir: "auto" }, choice)];
      const kind = `choice ${verdict} ${mine === at ? "mine" : ""}`;
      if (!answers) return h("div", kind, ...parts);
      const onclick = () => this.#choose(ballot, at);
      const pressed = String(mine === at);
      return h(
        "button",
        { type: "button", class: kind, "aria-pressed": pressed, onclick },
        ...parts,
      );
    });
    if (!open && !choices.length) {
      drawn.push(h("div", "choice right", h("span", { class: "label", dir: "auto" }, answer)));
    }
    const list = h("div", "choices", ...drawn);
    // The question and the choices share the height by how much each has to say.
    const longest = Math.max(
      answer.length * Number(!choices.length),
      ...choices.map((c) => c.length),
    );
    const rows = Math.ceil(drawn.length / 2);
    vars(list, { crowding: Math.sqrt(longest * rows) || 1 });
    vars(this.#posed, {
      crowding: Math.sqrt(text.length),
      asking: `${Math.sqrt(text.length + 60)}fr`,
      choosing: `${rows * Math.sqrt((2 * (longest + 25)) / Math.max(1, rows))}fr`,
    });
    return [h("h2", "", heading), h("p", { class: "asked label", dir: "auto" }, text), list];
  }

  /** @param {number} ballot @param {number} vote */
  async #choose(ballot, vote) {
    if (!(await this.visit.do("votes", { ballot, answer: vote }))) return;
    this.#cast = { ballot, vote };
    sound("pick");
    const view = this.#view;
    if (view?.quiz?.question) this.update(view, view.quiz.question);
  }

  /** A phone marks its own choice. @param {View} view @param {QuestionView} question */
  async #mark(view, { ballot, choices }) {
    /** @type {MarkSheet | undefined} */
    const sheet = await this.visit.unlessTooLate("mark-sheet");
    const marked = sheet?.questions.find((each) => each.ballot === ballot);
    if (!sheet || !marked || this.#view !== view) return;
    const teams = sheet.teams.filter(({ phone }) => !(phone && choices.length));
    patch(this.#marks, [marked, teams], () => [
      teams.length > 0 && teamMarks(this.visit, teams, marked),
    ]);
  }
}

customElements.define("dond-question", Question);
