// A room: the door, the lobby, the stage or the draw, as this device needs.

import { attempt, catalogue } from "../api.js";
import { closeDialog } from "../dialogs/dialog.js";
import { closePass } from "../dialogs/seats.js";
import { h } from "../dom.js";
import { Draw } from "../event/draw.js";
import { Live } from "../live.js";
import { Door } from "../lobby/door.js";
import { Lobby } from "../lobby/lobby.js";
import { dressStudio, light } from "../look.js";
import { setScreen } from "../sound/mutes.js";
import { GESTURES, needsTap } from "../sound/speaker.js";
import { Stage } from "../stage/stage.js";
import { countNew } from "../tomorrow/games.js";
import { Visit } from "../visit.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";
import { notice } from "./parts.js";

/** @import { Frame, View } from "#api" */
/** @import { Timing } from "../live.js" */

const small = matchMedia("(orientation: portrait), (max-height: 500px)");

export class RoomPage extends HTMLElement {
  /** @type {Live | undefined} */
  #live;
  /** @type {View | undefined} */
  #view;
  /** @type {Promise<WakeLockSentinel | undefined>} */
  #awake = Promise.resolve(undefined);
  #place = h("div", "", h("p", "curtain", msg("One moment...")));
  #offline = h("p", { class: "offline", role: "status", hidden: true }, msg("Reconnecting..."));
  #tap = button(msg("Tap for sound"), () => {}, "tap-for-sound gold");

  /** @param {string} code @param {{watching?: boolean, pass?: string}} how */
  constructor(code, { watching, pass }) {
    super();
    this.visit = new Visit(code.toUpperCase().replace(/%20|[^A-Z0-9]/g, ""), watching);
    this.pass = pass;
    const again = () => this.#view && this.show(this.#view);
    this.door = new Door(this.visit, again);
    this.lobby = new Lobby(this.visit, again);
    this.stage = new Stage(this.visit);
    this.draw = new Draw(this.visit);
    this.#tap.hidden = true;
    this.append(this.#place, this.#offline, this.#tap);
  }

  #touched = () => {
    this.#tap.hidden = true;
  };

  async connectedCallback() {
    // A TV's remote sends keys.
    for (const gesture of GESTURES) addEventListener(gesture, this.#touched);
    if (this.pass) {
      await attempt(this.visit.enter("claims", { secret: this.pass }));
      // Only now, so that a reload in a stall still has the pass.
      if (location.hash.endsWith(this.pass)) {
        history.replaceState(history.state, "", `#/${this.visit.code}`);
      }
    }
    if (this.isConnected) this.#live = new Live(this.visit.code, this);
  }

  disconnectedCallback() {
    for (const gesture of GESTURES) removeEventListener(gesture, this.#touched);
    this.#live?.close();
    this.visit.album.close();
    setScreen();
    this.#awake.then((lock) => lock?.release());
  }

  /** @param {View} view */
  async prepare(view) {
    await Promise.all([this.#learn(view), attempt(catalogue())]);
    if (!this.isConnected) return;
    countNew(this.visit, view); // Now, for whoever leaves before the ending has been played.
    // At a party the music is the stage's, and a guest's phone keeps quiet altogether.
    const { code, watching, me } = this.visit;
    const leads = !this.follows() || (!view.settings.phones && me.organiser);
    const sound = leads || me.organiser || !view.settings.phones;
    setScreen({ code, watching, sound, music: leads });
    dressStudio(view.board, view.settings);
    this.visit.album.follow(view);
  }

  /** Nothing is shown until it is known who this is, or a seated guest would be asked to join.
   * @param {View} view */
  async #learn(view) {
    while (!(await this.visit.learn(view)) && this.#place.isConnected) {
      await new Promise((done) => setTimeout(done, 1000));
    }
  }

  /** @param {Frame} frame @param {View} view @param {Timing} timing */
  async play(frame, view, timing) {
    if (this.#admitted) this.#put(this.stage);
    await this.stage.play(frame, view, timing);
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view ?? view;
    this.#view = view;
    // A review that was opened on the last game's result stays over the podium.
    if (view.phase !== before.phase && !view.finished) closeDialog();
    if (view.passes < before.passes) closePass();
    const inside = view.drawn ? this.draw : view.lobby ? this.lobby : this.stage;
    const screen = this.#admitted ? inside : this.door;
    if (screen !== this.stage) light("up");
    if (screen !== this.door) this.door.wasInside = true;
    this.#put(screen);
    screen.update(view);
    this.visit.note(view);
    const leftAlone = this.visit.watching || (view.settings.phones && !this.follows());
    this.#tap.hidden = !(leftAlone && needsTap());
    this.#stayAwake();
  }

  /** @param {View} view */
  cue(view) {
    if (view.cue === "ring") this.stage.ring(view.cue_beat);
    else if (view.cue === "split") this.stage.split(view);
    else if (view.cue === "answers") this.stage.answers(view);
    else if (this.#admitted) {
      this.#put(this.draw);
      this.draw.turn(view);
    }
  }

  follows() {
    return small.matches || !(this.visit.watching || this.visit.me.organiser);
  }

  token() {
    return this.visit.token;
  }

  /** @param {boolean} connected */
  connection(connected) {
    this.#offline.hidden = connected;
  }

  /** @param {string} message */
  lost(message) {
    this.visit.noteGone();
    this.replaceChildren(notice(message));
  }

  get #admitted() {
    return this.visit.watching || this.visit.known;
  }

  /** @param {HTMLElement} screen */
  #put(screen) {
    if (!screen.isConnected) this.#place.replaceChildren(screen);
  }

  /** Only where there is a wake lock: plain HTTP has none. */
  #stayAwake() {
    this.#awake = this.#awake.then((lock) =>
      lock?.released === false
        ? lock
        : navigator.wakeLock?.request("screen").catch(() => undefined),
    );
  }
}

customElements.define("dond-room", RoomPage);
