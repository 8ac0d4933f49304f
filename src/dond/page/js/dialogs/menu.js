// Everything that is not a move.

import { api, attempt } from "../api.js";
import { reviewButton } from "../coach/dialogs.js";
import { h } from "../dom.js";
import { openMembers } from "../event/members.js";
import { follow, following } from "../following.js";
import { languageButton } from "../languages.js";
import { Invitation } from "../lobby/invite.js";
import { passForm } from "../lobby/pass.js";
import { remember } from "../memory.js";
import { mendButton } from "../quiz/marks.js";
import { soundSwitches } from "../sound/switches.js";
import { button, folded, linkButton, rulesButton } from "../widgets.js";
import { msg } from "../words.js";
import { areYouSure, closeDialog, closing, openDialog } from "./dialog.js";
import { saveButton } from "./saving.js";
import { openSeats } from "./seats.js";
import { settingFields } from "./settings.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {View} view @param {Visit} visit @param {() => void} standIn */
export function openMenu(view, visit, standIn) {
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  openDialog(
    view.settings.title || msg("Room {code}", { code: view.code }),
    h(
      "div",
      "menu",
      following(
        () => visit.me.organiser,
        (organiser) => (organiser ? [...turnButtons(visit, standIn), ...roomButtons(visit)] : []),
      ),
      following(
        ({ finished, scene }) => (scene?.game ?? 0) - (finished ? 0 : 1),
        (game, now) => [reviewButton(visit, now, game)],
      ),
      rulesButton(visit),
      (visit.me.organiser || !view.hides_values) && saveButton(visit),
      document.fullscreenEnabled && closing(msg("Full screen"), fullScreen),
      languageButton(),
      linkButton(msg("Home"), "#/"),
    ),
    h("div", "row switches", ...soundSwitches()),
    following(
      () => visit.me.organiser,
      (organiser) => [
        organiser
          ? folded(msg("Settings"), h("div", "fields", ...settingFields(visit)))
          : !visit.watching && passForm(visit, closeDialog),
      ],
    ),
  );
}

/** Each is for the turn that it was drawn in. @param {Visit} visit @param {() => void} standIn */
function turnButtons(visit, standIn) {
  const pause = following(
    ({ turn, paused }) => turn && paused,
    (paused) => [
      paused !== null &&
        closing(paused ? msg("Go on") : msg("Pause"), () => visit.do("pause", { paused: !paused })),
    ],
  );
  const takeBack = following(
    ({ seq, can_take_back, finished }) => [can_take_back && seq, finished],
    (_, { seq, can_take_back, finished }) => {
      const made = closing(msg("Take back the last move"), () => visit.do("take-back", { seq }));
      return [onlyIf(can_take_back, made, !finished)];
    },
  );
  const moveFor = following(
    ({ seq, seats, finished, everyone }) => [seq, seats, finished, everyone?.chooser],
    (_, { seq, seats, turn, finished, everyone }) => {
      const seated = turn?.seat != null && !visit.holds(turn.seat) && seats[turn.seat].name;
      const away = everyone ? everyone.chooser?.name : seated;
      const label = away ? msg("Move for {name}", { name: away }) : msg("Move for a guest");
      const made = closing(label, () => {
        visit.standingIn = seq;
        standIn();
      });
      return [onlyIf(Boolean(away), made, !finished && seats.some(({ kind }) => kind === "phone"))];
    },
  );
  return [pause, takeBack, moveFor];
}

/** One that comes and goes with each move keeps its place, or the rest would shift under a finger.
 * @param {boolean} usable @param {HTMLButtonElement} made @param {boolean} comesBack */
function onlyIf(usable, made, comesBack) {
  made.disabled = !usable;
  return (usable || comesBack) && made;
}

/** @param {Visit} visit */
function roomButtons(visit) {
  const invite = () => {
    const invitation = new Invitation(visit);
    openDialog(
      msg("Phones and TV"),
      follow(invitation, (view) => invitation.update(view)),
    );
  };
  const end = () =>
    areYouSure(
      msg("End the match?"),
      msg("Whoever leads now takes the podium."),
      msg("End it"),
      () => visit.do("end"),
    );
  const erase = async () => {
    if (!(await attempt(api(`rooms/${visit.code}`, undefined, visit.token, { method: "DELETE" }))))
      return;
    remember(`room.${visit.code}`, null);
    location.hash = "#/";
  };
  const confirmErase = () =>
    areYouSure(
      msg("Delete this room?"),
      msg("Its matches are gone for everyone, for good."),
      msg("Delete"),
      erase,
    );
  return [
    following(
      ({ settings }) => settings.audience,
      (audience) => [audience && button(msg("Playing along"), () => openMembers(visit))],
    ),
    following(
      ({ settings }) => settings.everyone,
      (everyone) => [!everyone && button(msg("Seats"), () => openSeats(visit))],
    ),
    following(
      ({ quiz }) => quiz !== null,
      (quiz) => [quiz && mendButton(visit)],
    ),
    button(msg("Phones and TV"), invite),
    following(
      ({ finished }) => finished,
      (finished) => [
        finished
          ? button(msg("Delete this room"), confirmErase)
          : button(msg("End the match"), end),
      ],
    ),
  ];
}
