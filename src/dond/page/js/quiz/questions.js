// The editor's list of questions. Each is a line, which opens to be mended.

import { fill, h } from "../dom.js";
import { button, field } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Question } from "./saved.js" */

const MOST_ANSWERS = 8;

class Entry {
  #text = h("textarea", { rows: 2 });
  #answers = h("div", "question-answers");
  /** @type {{box: HTMLInputElement, input: HTMLInputElement}[]} */
  #rows = [];
  #heading = h("b");
  #right = h("small");
  #fault = h("small", "fault");
  #details = h("details", "", h("summary", "", this.#heading, this.#right, this.#fault));
  isFaulty = false;
  element = h("li", "", this.#details);

  /** @param {Question} question @param {string | null} doubt @param {() => void} remove */
  constructor(question, doubt, remove) {
    /** Kept as it came until it is edited, since the fields cannot say every quiz. */
    this.question = question;
    this.doubt = doubt;
    this.remove = remove;
    this.#details.addEventListener("toggle", () => this.#build());
    this.#details.addEventListener("input", () => this.#edited());
  }

  /** @param {number} number @param {string | null} fault */
  show(number, fault) {
    const { text, right } = this.question;
    this.#heading.textContent = `${number}. ${text}`;
    this.#right.textContent = right.map((answer) => `✓ ${answer}`).join("  ");
    this.#fault.textContent = this.doubt ?? fault;
    this.isFaulty = Boolean(fault);
    this.element.toggleAttribute("data-faulty", Boolean(this.doubt ?? fault));
  }

  open() {
    this.#build();
    this.#details.open = true;
    this.#text.focus();
  }

  /** Only when it is first opened, since a quiz may have hundreds. */
  #build() {
    if (this.#rows.length) return;
    const { text, choices, right } = this.question;
    this.#text.value = text;
    for (const answer of choices.length ? choices : right)
      this.#add(answer, right.includes(answer));
    this.#add("", this.#rows.length === 0);
    const fields = [
      field(msg("Question"), this.#text),
      h("p", "small", msg("Tick the right answers. With no wrong ones, it is an open question.")),
      this.#answers,
      h("div", "row", button(msg("Delete"), this.remove, "slim")),
    ];
    this.#details.append(h("div", "stack", ...fields));
  }

  /** @param {string} value @param {boolean} checked */
  #add(value, checked) {
    const number = this.#rows.length + 1;
    if (!value && number > MOST_ANSWERS) return;
    const right = msg("Answer {number} is right", { number });
    const box = h("input", { type: "checkbox", checked, "aria-label": right });
    const input = h("input", { value, "aria-label": msg("Answer {number}", { number }) });
    this.#rows.push({ box, input });
    this.#answers.append(h("label", "tick", box), input);
  }

  #edited() {
    if (this.#rows.every(({ input }) => input.value)) this.#add("", false);
    const filled = this.#rows.filter(({ input }) => input.value.trim());
    const texts = (/** @type {typeof filled} */ rows) => rows.map(({ input }) => tidy(input.value));
    const right = texts(filled.filter(({ box }) => box.checked));
    const choices = right.length < filled.length ? texts(filled) : [];
    [this.question, this.doubt] = [{ text: tidy(this.#text.value), choices, right }, null];
  }
}

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, " ").trim();

export class QuestionList {
  /** @type {Entry[]} */
  entries = [];
  element = h("ol", { class: "question-list", "data-stored": true });

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.element.addEventListener("input", changed);
  }

  /** Those that have anything in them. */
  get filled() {
    return this.entries.filter(({ question: q }) => q.text || q.choices.length || q.right.length);
  }

  /** @param {Question[]} questions @param {(string | null)[]} doubts */
  put(questions, doubts) {
    this.entries = [];
    fill(this.element);
    for (const [at, question] of questions.entries()) this.#append(question, doubts[at] ?? null);
    this.mark([]);
  }

  add() {
    this.#append({ text: "", choices: [], right: [] }, null).open();
    this.changed();
  }

  /** @param {(string | null)[]} faults Of those that are filled. */
  mark(faults) {
    const { filled } = this;
    for (const [at, entry] of filled.entries()) entry.show(at + 1, faults[at] ?? null);
    for (const entry of this.entries) {
      if (!filled.includes(entry)) entry.show(filled.length + 1, null);
    }
  }

  /** @param {Question} question @param {string | null} doubt */
  #append(question, doubt) {
    const entry = new Entry(question, doubt, () => {
      this.entries = this.entries.filter((each) => each !== entry);
      entry.element.remove();
      this.changed();
    });
    this.entries.push(entry);
    this.element.append(entry.element);
    return entry;
  }
}
