// This device in one room: what it holds, and what it asks for.

import { api, attempt, Refusal } from "./api.js";
import { recall, remember, tokenFor } from "./memory.js";
import { factsOf } from "./notes.js";
import { Album } from "./pictures/album.js";

/** @import { Me, MoveData, NewRoom, View } from "#api" */

/** @type {Me} */
const NOBODY = {
  organiser: false,
  seats: [],
  latecomer: null,
  member: null,
  caller: null,
  answer: null,
};

const TOO_LATE = ["not_started", "not_playing"];

export class Visit {
  me = NOBODY;
  album = new Album(this);
  /** The seq at which the organiser chose to move for someone else. */
  standingIn = -1;
  /** @type {{tapped: string, made: Promise<boolean>} | undefined} */
  #latest;
  #roster = -1;

  /** @param {string} code @param {boolean} watching A TV has no token, and cannot act. */
  constructor(code, watching = false) {
    this.code = code;
    this.watching = watching;
  }

  /** Open a room, with this device as its organiser. @param {NewRoom} plan */
  static async open(plan) {
    const settings = { automatic: true, fast: Boolean(recall("fast")), ...plan.settings };
    const { code, token } = await api("rooms", { ...plan, settings, history: recall("history") });
    remember(`room.${code}`, { token });
    return new Visit(code);
  }

  get token() {
    return this.watching ? undefined : recall(`room.${this.code}`)?.token;
  }

  get known() {
    return this.me !== NOBODY;
  }

  get plays() {
    return this.me.organiser || this.me.seats.length > 0;
  }

  /** @param {number | null | undefined} seat */
  holds(seat) {
    return this.me.seats.some((held) => held.seat === seat);
  }

  /** Whether the controls of this turn belong on this device. @param {View} view */
  acts(view) {
    const { turn, settings } = view;
    if (!turn || view.paused || view.audience?.vote?.open || view.quiz?.question) return false;
    if (turn.seat === null) return this.me.organiser;
    const runsItself = turn.step === "open" || turn.moves.includes("pass");
    if (view.playing_out && runsItself) return false;
    if (view.everyone) {
      const { chooser } = view.everyone;
      const steps = chooser?.team || this.standingIn === view.seq || Boolean(view.scene?.deal);
      return (
        this.#chooses(view) || (this.me.organiser && steps && turn.seat !== view.scene?.banker)
      );
    }
    // A compère's phone and laptop are one console.
    const compere =
      settings.console && this.me.organiser && view.seats[turn.seat].kind === "shared";
    return compere || this.holds(turn.seat) || this.standingIn === view.seq;
  }

  /** In Everyone at once, whether it is this phone's turn. @param {View} view */
  #chooses({ everyone }) {
    return Boolean(everyone?.chooser && everyone.chooser.name === this.me.member?.name);
  }

  /** @param {string} path @param {object} [body] @param {() => boolean} [wanted] */
  ask(path, body, wanted) {
    let tries = 0;
    // Sent again, it would hurry whatever was playing by then.
    if (path === "hurry") wanted = () => tries++ === 0;
    return api(`rooms/${this.code}/${path}`, body, this.token, { wanted });
  }

  /** As `ask`, but a refusal is shown and not thrown.
   * @param {string} path @param {object} body @param {() => boolean} [wanted] */
  do(path, body = {}, wanted = undefined) {
    return attempt(this.ask(path, body, wanted));
  }

  /** As `do`, for what no control asked for. If the room has moved on, the next view will say so.
   * @param {string} path @param {object} [body] */
  unlessTooLate(path, body) {
    const asked = this.ask(path, body).catch((error) => {
      if (!(error instanceof Refusal && TOO_LATE.includes(error.code))) throw error;
    });
    return attempt(asked);
  }

  /** Join under a name. @param {string} path @param {object} body */
  async enter(path, body) {
    await this.ask(path, { ...body, token: tokenFor(this.code) });
    await this.learn();
  }

  /** A move from the view that is on the screen, made once however often it is tapped. While it is
   * held up, another takes its place. @param {View} view @param {MoveData} move */
  move(view, move) {
    const seat = view.turn?.seat;
    const body = { seq: view.seq, move: { ...move, seat } };
    const tapped = JSON.stringify(body);
    if (this.#latest?.tapped === tapped) return this.#latest.made;
    const wanted = () => this.#latest?.tapped === tapped;
    const own = this.holds(seat) || (this.#chooses(view) && !this.me.organiser);
    const made = this.do(own ? "moves" : "moves-for", body, wanted).then((answer) => {
      if (!answer && wanted()) this.#latest = undefined;
      return Boolean(answer);
    });
    this.#latest = { tapped, made };
    return made;
  }

  /** Ask what this device holds, if that may have changed.
   * @param {View} [view] @returns Whether it now knows. */
  async learn(view) {
    if (!this.token || view?.roster === this.#roster) return true;
    try {
      this.me = await this.ask("me");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "no_token") return false;
      this.me = NOBODY;
    }
    this.#roster = view?.roster ?? this.#roster;
    return true;
  }

  /** Leave a note for Home, which offers the room again. @param {View} view */
  note(view) {
    if (!this.known) return;
    // Only as it is played, or a look at an old room would set the Banker back.
    if (this.me.organiser && view.frames.length) remember("history", view.history);
    const note = { token: this.token, facts: factsOf(view), at: Date.now(), over: view.finished };
    remember(`room.${this.code}`, { counted: recall(`room.${this.code}`)?.counted, ...note });
  }

  /** Home stops offering it. The token stays, since a backup may bring the room back. */
  noteGone() {
    const note = recall(`room.${this.code}`);
    if (note) remember(`room.${this.code}`, { ...note, over: true });
  }
}
