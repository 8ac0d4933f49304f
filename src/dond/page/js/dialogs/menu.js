// Everything that is not a move.

import { api, attempt, catalogue } from "../api.js";
import { reviewButton } from "../coach/dialogs.js";
import { h } from "../dom.js";
import { openMembers } from "../event/members.js";
import { Invitation } from "../lobby/invite.js";
import { remember } from "../memory.js";
import { button, folded, howToPlay, linkButton } from "../widgets.js";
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
    view.settings.title || `Room ${view.code}`,
    h(
      "div",
      "menu",
      ...(organiser ? organiserButtons(view, visit, standIn) : []),
      reviewButton(view, view.finished ? undefined : (view.scene?.game ?? 0) - 1),
      recordLink(view),
      document.fullscreenEnabled && closing("Full screen", fullScreen),
      linkButton("Home", "#/"),
    ),
    organiser && folded("Settings", h("div", "fields", ...settingFields(view, visit))),
    mode && howToPlay(mode),
  );
}

/** @param {View} view */
export function recordLink({ code }) {
  const href = `api/rooms/${code}/record`;
  return h("a", { class: "button", href, download: `dond-${code}.json` }, "Save the record");
}

/** @param {View} view @param {Visit} visit @param {() => void} standIn */
function organiserButtons(view, visit, standIn) {
  const seat = view.turn?.seat;
  const away = seat != null && !visit.holds(seat) && view.seats[seat].name;
  const invite = () => {
    const invitation = new Invitation(visit);
    invitation.update(view);
    openDialog("Phones and TV", invitation);
  };
  const end = () =>
    areYouSure("End the match?", "Whoever leads now takes the podium.", "End it", () =>
      visit.do("end"),
    );
  const erase = async () => {
    if (!(await attempt(api(`rooms/${view.code}`, undefined, visit.token, "DELETE")))) return;
    remember(`room.${view.code}`, null);
    location.hash = "#/";
  };
  const confirmErase = () =>
    areYouSure(
      "Delete this room?",
      "Its matches are gone for everyone, for good.",
      "Delete",
      erase,
    );
  const paused = !view.paused;
  return [
    view.turn && closing(paused ? "Pause" : "Go on", () => visit.do("pause", { paused })),
    view.can_take_back &&
      closing("Take back the last move", () => visit.do("take-back", { seq: view.seq })),
    away && closing(`Move for ${away}`, standIn),
    view.audience && button("Playing along", () => openMembers(visit)),
    button("Seats", () => openSeats(view, visit)),
    button("Phones and TV", invite),
    view.turn ? button("End the match", end) : button("Delete this room", confirmErase),
  ];
}
