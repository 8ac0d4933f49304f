// Handing a seat, or the organiser's role, to another device.

import { h } from "../dom.js";
import { networked } from "../edition.js";
import { following } from "../following.js";
import { qrCode } from "../lobby/qr.js";
import { button, icon } from "../widgets.js";
import { msg } from "../words.js";
import { closing, openDialog } from "./dialog.js";

/** @import { Pass, SeatView, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export function openSeats(visit) {
  const command = `dond organiser ${visit.code}`;
  openDialog(
    msg("Hand a seat to..."),
    following(
      ({ seats, latecomers }) => [seats, latecomers, visit.me.seats.map(({ seat }) => seat)],
      (_, view) => [seatList(view, visit)],
    ),
    networked && shareOrganising(visit),
    networked &&
      h(
        "p",
        "small",
        msg('If this device is lost, run "{command}" where the game runs.', { command }),
      ),
  );
}

/** @param {View} view @param {Visit} visit */
function seatList(view, visit) {
  const rows = view.seats.map(({ key, name, kind }, seat) => {
    const toComputer = () => visit.do("hand", { name: key, character: "television" });
    return h(
      "li",
      { "aria-label": name },
      icon(kind),
      h("span", "who", h("b", "", name)),
      h(
        "span",
        "row",
        networked && button(msg("Another phone"), () => showPass(visit, view.seats[seat]), "slim"),
        !visit.holds(seat) &&
          closing(msg("This screen"), () => visit.do("hand", { name: key }), "slim"),
        kind !== "computer" && closing(msg("A computer"), toComputer, "slim"),
      ),
    );
  });
  const waiting = view.latecomers.map((name) =>
    h(
      "li",
      "",
      icon("phone"),
      h(
        "span",
        "who",
        h("b", "", name),
        !view.lobby && h("small", "", msg("Waiting for the rematch")),
      ),
      closing(msg("Remove"), () => visit.do("remove", { name }), "slim"),
    ),
  );
  return h("ul", "seats handing", ...rows, ...waiting);
}

/** @param {Visit} visit @param {string} [kind] */
export function shareOrganising(visit, kind) {
  return button(msg("Organise from another device too"), () => showPass(visit), kind);
}

/** @type {HTMLDialogElement | undefined} */
let shownPass;

/** Once it is used, a pass is only in the way of the stage. */
export function closePass() {
  shownPass?.close();
}

/** @param {Visit} visit @param {SeatView} [seat] With none, the pass makes an organiser. */
async function showPass(visit, seat) {
  if (!(await visit.do("phones"))) return;
  /** @type {Pass | undefined} */
  const pass = await visit.do("passes", { name: seat?.key });
  if (!pass) return;
  const typed = `${pass.secret.slice(0, 5)} ${pass.secret.slice(5)}`;
  shownPass = openDialog(
    seat ? msg("A pass to the seat of {name}", { name: seat.name }) : msg("A pass to organise"),
    h(
      "div",
      "invite-code",
      qrCode(pass),
      h(
        "p",
        "",
        msg('Scan this, or join room {code} and choose "I have a pass". It works once.', {
          code: visit.code,
        }),
      ),
      h("p", "room-code pass", typed),
    ),
  );
}
