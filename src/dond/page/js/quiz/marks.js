// Which teams were right: as the answer is shown, and to mend at any time after.

import { attempt } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { h, patch } from "../dom.js";
import { acted } from "../taps.js";
import { button, field, select } from "../widgets.js";
import { msg, shortened } from "../words.js";

/** @import { MarkedQuestion, MarkSheet } from "#api" */
/** @import { Visit } from "../visit.js" */

const KEYS = "1234567890-="; // A keyboard's top row.

/** @param {Visit} visit @param {MarkSheet["teams"]} teams @param {MarkedQuestion} question */
export function teamMarks(visit, teams, { ballot, right }) {
  const marks = teams.map(({ name }, at) => {
    const toggle = async () => {
      const now = mark.getAttribute("aria-pressed") !== "true";
      const made = await visit.do("marks", { ballot, name, right: now });
      if (made) mark.setAttribute("aria-pressed", String(now));
    };
    const key = KEYS[at] && h("kbd", { "aria-hidden": "true" }, KEYS[at]);
    const mark = button(h("span", "", key, h("bdi", "", name)), toggle, "mark");
    mark.setAttribute("aria-pressed", String(right.includes(name)));
    return mark;
  });
  const group = { class: "row team-marks", role: "group", "aria-label": msg("Who had it right?") };
  return h("div", group, ...marks);
}

/** @param {KeyboardEvent} event @param {Element} within */
export function markByKey(event, within) {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  // By its place too, since some keyboards need Shift for a digit.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  const mark = within.querySelectorAll("button")[[...KEYS].indexOf(key)];
  if (!mark?.getClientRects().length) return;
  event.preventDefault();
  acted();
  mark.click();
}

/** @param {Visit} visit */
export function mendButton(visit) {
  return button(msg("Mend a mark"), () => attempt(openMending(visit)));
}

/** @param {Visit} visit */
async function openMending(visit) {
  const marks = h("div", "stack");
  /** @returns {Promise<MarkSheet>} */
  const read = () => visit.ask("mark-sheet");
  /** @param {MarkSheet} sheet @param {number} at */
  const show = ({ teams, questions }, at) => {
    const question = questions[at];
    patch(marks, question, () => [
      h("p", { dir: "auto" }, question.text),
      h("h3", { dir: "auto" }, question.answer),
      teamMarks(visit, teams, question),
    ]);
  };
  const sheet = await read();
  const latest = sheet.questions.length - 1;
  if (latest < 0) {
    const why = msg("A question is marked once its answer has been shown.");
    openDialog(msg("Mend a mark"), h("p", "", why));
    return;
  }
  const choices = sheet.questions.map(({ text }, value) => ({
    value,
    label: `${value + 1}. ${shortened(text, 60)}`,
  }));
  const list = select(choices, latest, (at) => attempt(read().then((now) => show(now, at))));
  show(sheet, latest);
  openDialog(msg("Mend a mark"), field(msg("Question"), list), marks);
  marks.addEventListener("keydown", (event) => markByKey(event, marks));
  marks.querySelector("button")?.focus();
}
