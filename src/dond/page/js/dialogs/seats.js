// Handing a seat, or the organiser's role, to another device.

import { h } from "../dom.js";
import { qrCode } from "../lobby/invite.js";
import { button, icon } from "../widgets.js";
import { closing, openDialog } from "./dialog.js";

/** @import { Pass, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {View} view @param {Visit} visit */
export function openSeats(view, visit) {
  const rows = view.seats.map(({ name, kind }, seat) => {
    const toComputer = () => visit.do("hand", { name, character: "television" });
    return h(
      "li",
      { "aria-label": name },
      icon(kind),
      h("span", "who", h("b", "", name)),
      h(
        "span",
        "row",
        button("Another phone", () => showPass(visit, name), "slim"),
        !visit.holds(seat) && closing("This screen", () => visit.do("hand", { name }), "slim"),
        kind !== "computer" && closing("A computer", toComputer, "slim"),
      ),
    );
  });
  const waiting = view.latecomers.map((name) =>
    h(
      "li",
      "",
      icon("phone"),
      h("span", "who", h("b", "", name), h("small", "", "Waiting for the rematch")),
      closing("Remove", () => visit.do("remove", { name }), "slim"),
    ),
  );
  openDialog(
    "Hand a seat to...",
    h("ul", "seats handing", ...rows, ...waiting),
    shareOrganising(visit),
    h(
      "p",
      "small",
      `If this device is lost, run "dond organiser ${view.code}" where the game runs.`,
    ),
  );
}

/** @param {Visit} visit @param {string} [kind] */
export function shareOrganising(visit, kind) {
  return button("Organise from another device too", () => showPass(visit), kind);
}

/** @type {HTMLDialogElement | undefined} */
let shownPass;

/** Once it is used, a pass is only in the way of the stage. */
export function closePass() {
  shownPass?.close();
}

/** @param {Visit} visit @param {string} [name] With none, the pass makes an organiser. */
async function showPass(visit, name) {
  if (!(await visit.do("phones"))) return;
  /** @type {Pass | undefined} */
  const pass = await visit.do("passes", { name });
  if (!pass) return;
  const typed = `${pass.secret.slice(0, 5)} ${pass.secret.slice(5)}`;
  shownPass = openDialog(
    name ? `A pass to the seat of ${name}` : "A pass to organise",
    h(
      "div",
      "invite-code",
      qrCode(pass),
      h(
        "p",
        "",
        `Scan this, or join room ${visit.code} and choose "I have a pass". It works once.`,
      ),
      h("p", "room-code pass", typed),
    ),
  );
}
