// Everything that is not a move.

import { api, attempt, catalogue, urlOf } from "../api.js";
import { reviewButton } from "../coach/dialogs.js";
import { h } from "../dom.js";
import { openMembers } from "../event/members.js";
import { Invitation } from "../lobby/invite.js";
import { remember } from "../memory.js";
import { button, folded, howToPlay, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { areYouSure, closing, openDialog } from "./dialog.js";
import { openSeats } from "./seats.js";
import { settingFields } from "./settings.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {View} view @param {Visit} visit @param {() => void} standIn */
export async function openMenu(view, visit, standIn) {
  const mode = (await attempt(catalogue()))?.modes.find((each) => each.name === view.mode);
  const { organiser } = visit.me;
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  openDialog(
    view.settings.title || msg("Room {code}", { code: view.code }),
    h(
      "div",
      "menu",
      ...(organiser ? organiserButtons(view, visit, standIn) : []),
      reviewButton(view, view.finished ? undefined : (view.scene?.game ?? 0) - 1),
      recordLink(view),
      document.fullscreenEnabled && closing(msg("Full screen"), fullScreen),
      linkButton(msg("Home"), "#/"),
    ),
    organiser && folded(msg("Settings"), h("div", "fields", ...settingFields(view, visit))),
    mode && howToPlay(mode),
  );
}

/** @param {View} view */
export function recordLink({ code }) {
  const href = urlOf(`rooms/${code}/record`);
  return h("a", { class: "button", href, download: `dond-${code}.json` }, msg("Save the record"));
}

/** @param {View} view @param {Visit} visit @param {() => void} standIn */
function organiserButtons(view, visit, standIn) {
  const seat = view.turn?.seat;
  const away = seat != null && !visit.holds(seat) && view.seats[seat].name;
  const invite = () => {
    const invitation = new Invitation(visit);
    invitation.update(view);
    openDialog(msg("Phones and TV"), invitation);
  };
  const end = () =>
    areYouSure(
      msg("End the match?"),
      msg("Whoever leads now takes the podium."),
      msg("End it"),
      () => visit.do("end"),
    );
  const erase = async () => {
    if (!(await attempt(api(`rooms/${view.code}`, undefined, visit.token, "DELETE")))) return;
    remember(`room.${view.code}`, null);
    location.hash = "#/";
  };
  const confirmErase = () =>
    areYouSure(
      msg("Delete this room?"),
      msg("Its matches are gone for everyone, for good."),
      msg("Delete"),
      erase,
    );
  const paused = !view.paused;
  return [
    view.turn && closing(paused ? msg("Pause") : msg("Go on"), () => visit.do("pause", { paused })),
    view.can_take_back &&
      closing(msg("Take back the last move"), () => visit.do("take-back", { seq: view.seq })),
    away && closing(msg("Move for {name}", { name: away }), standIn),
    view.audience && button(msg("Playing along"), () => openMembers(visit)),
    button(msg("Seats"), () => openSeats(view, visit)),
    button(msg("Phones and TV"), invite),
    view.turn ? button(msg("End the match"), end) : button(msg("Delete this room"), confirmErase),
  ];
}
