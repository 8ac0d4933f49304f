// What the compère puts in the hat, before drawing from it.

import { attempt, reason } from "../api.js";
import { areYouSure, openDialog } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { button, field, tick } from "../widgets.js";
import { msg } from "../words.js";
import { pressNext } from "./clicker.js";

/** @import { Hat, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** What is typed and not yet added outlasts the dialog. @type {WeakMap<Visit, HTMLTextAreaElement>} */
const boxes = new WeakMap();

/** @param {View} view @param {Visit} visit @param {string} [kind] */
export function hatButton(view, visit, kind) {
  return button(msg("Hold a draw"), () => openHat(view, visit), kind);
}

/** @param {View} view @param {Visit} visit */
export async function openHat(view, visit) {
  /** @type {Hat | undefined} */
  const hat = await attempt(visit.ask("hat"));
  if (!hat) return;
  const pasted = boxes.get(visit) ?? h("textarea", { rows: 4, spellcheck: "false" });
  boxes.set(visit, pasted);
  const count = h("b", "", hat.text);
  const notes = h("div", { class: "hat-notes", role: "status", tabindex: 0 });
  const fault = h("p", { class: "fault", role: "alert" });

  /** @param {string} path @param {object} body */
  async function ask(path, body) {
    fault.textContent = "";
    return visit.ask(path, body).catch((error) => {
      fault.textContent = reason(error);
    });
  }

  /** @param {{text: string} | {audience: boolean}} body */
  async function add(body) {
    /** @type {Hat | undefined} */
    const filled = await ask("fill-hat", body);
    if (!filled) return;
    if ("text" in body && pasted.value === body.text) pasted.value = "";
    count.textContent = filled.text;
    const said = (/** @type {string} */ kind) => (/** @type {string} */ note) => h("p", kind, note);
    fill(notes, ...filled.taken.map(said("")), ...filled.left_out.map(said("fault")));
  }

  const addPasted = () => add({ text: pasted.value });
  // What is still in the box goes in first, and the compère sees how it was read before drawing.
  const draw = () => (pasted.value.trim() ? addPasted() : ask("draw", { draws: view.draws }));
  const empty = () =>
    areYouSure(
      msg("Empty the hat?"),
      msg("Whoever has been drawn still cannot come up again."),
      msg("Empty the hat"),
      async () => (await visit.do("empty-hat")) && openHat(view, visit),
    );
  const dialog = openDialog(
    msg("The draw"),
    field(msg("Names or tickets, one to a line, such as 1-250 or Blue 001-099"), pasted),
    h("div", "row", button(msg("Add to the hat"), addPasted), button(msg("Empty the hat"), empty)),
    view.audience &&
      tick(msg("Everyone who is playing along"), hat.audience, (audience) => add({ audience })),
    notes,
    count,
    fault,
    button(msg("Draw"), draw, "gold next"),
  );
  dialog.addEventListener("keydown", (event) => pressNext(event, dialog)); // In the lobby too.
}
