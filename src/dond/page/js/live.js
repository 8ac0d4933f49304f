// The socket, and the queue of frames. Nothing else decides when a screen learns something.

import { Refusal, reach, socketTo } from "./api.js";

/** @import { Frame, View } from "#api" */

/**
 * How a screen waits while it plays a frame. Each is false if the screen has jumped meanwhile.
 * @typedef {object} Timing
 * @property {() => Promise<boolean>} hold
 * @property {(share: number) => Promise<boolean>} beat Waits this share of the frame's beat.
 * @property {() => Promise<boolean>} ending
 *
 * @typedef {object} Screen
 * @property {(view: View) => Promise<void>} prepare
 * @property {(frame: Frame, view: View, timing: Timing) => Promise<void>} play
 * @property {(view: View) => void} show
 * @property {(view: View) => void} cue Rings the phone, shows the vote, or turns the drum.
 * @property {(connected: boolean) => void} connection
 * @property {(message: string) => void} lost
 * @property {() => boolean} follows Whether there may be a stage that must show reveals first.
 * @property {() => string | undefined} token Tells the room who is at this screen.
 */

const BEHIND_THE_STAGE = 250;
const HURRIED_BEAT = 400;
const LONGEST_BACKLOG = 3;
const PING = 2000;

export class Live {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{view: View, at: number}[]} */
  #queue = [];
  #rev = -1;
  #hurriedTo = -1;
  #jumps = 0;
  #playing = false;
  #answered = true;
  #silent = false;
  #recovering = false;
  #failures = 0;
  #wake = () => {};
  #stop = new AbortController();
  #heart = setInterval(() => this.#check(), PING);

  /** @param {string} code @param {Screen} screen */
  constructor(code, screen) {
    this.code = code;
    this.screen = screen;
    const { signal } = this.#stop;
    addEventListener("online", () => this.#connect(), { signal });
    // A phone that has slept may hold a socket that looks open and is not.
    const woken = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", woken, { signal });
    this.#connect();
  }

  close() {
    this.#stop.abort();
    clearInterval(this.#heart);
    this.#hangUp();
    this.#jump();
  }

  #hangUp() {
    this.#socket?.close();
    this.#socket = undefined;
  }

  #connect() {
    if (this.#stop.signal.aborted) return;
    this.#hangUp();
    const socket = socketTo(this.code);
    this.#socket = socket;
    this.#answered = true;
    this.#rev = -1;
    socket.onopen = () => this.#ping();
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(data);
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      this.#hangUp();
      this.#recover();
    };
  }

  #check() {
    if (!this.#socket) return;
    if (!this.#answered) this.#recover();
    this.#answered = false;
    this.#ping();
  }

  #ping() {
    const token = this.screen.token();
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(token ? `ping ${token}` : "ping");
  }

  /**
   * A new socket waits until a request has got through, since a browser holds sockets back for
   * seconds once many have failed. If the old one speaks meanwhile, the line was only slow.
   */
  async #recover() {
    this.screen.connection(false);
    this.#silent = true;
    if (this.#recovering) return;
    this.#recovering = true;
    const wanted = () => this.#silent && !this.#stop.signal.aborted;
    try {
      await reach(this.code, wanted);
    } catch (error) {
      if (error instanceof Refusal && ["no_room", "damaged"].includes(error.code)) {
        if (!this.#stop.signal.aborted) this.screen.lost(error.message);
        return this.close();
      }
    }
    const pause = Math.min(2000, 200 * this.#failures++) * (0.5 + Math.random() / 2);
    setTimeout(() => {
      this.#recovering = false;
      if (wanted()) this.#connect();
    }, pause);
  }

  /** @param {string} text */
  #receive(text) {
    this.#answered = true;
    this.#silent = false;
    this.#failures = 0;
    this.screen.connection(true);
    if (text === "pong") return;
    const view = /** @type {View} */ (JSON.parse(text));
    if (view.rev < this.#rev) return;
    this.#rev = view.rev;
    if (view.cue === "jump") this.#jump();
    const backlog = this.#queue.filter((each) => each.view.frames.length).length;
    if (view.cue === "hurry" || backlog >= LONGEST_BACKLOG) {
      this.#hurriedTo = view.rev;
      this.#wake();
    }
    this.#queue.push({ view, at: performance.now() });
    this.#drain();
  }

  #jump() {
    this.#queue = [];
    this.#jumps += 1;
    this.#wake();
  }

  async #drain() {
    if (this.#playing) return;
    this.#playing = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        await this.#present(next.view, next.at);
      }
    } finally {
      this.#playing = false;
    }
  }

  /** @param {View} view @param {number} arrived */
  async #present(view, arrived) {
    const jumps = this.#jumps;
    const current = () => jumps === this.#jumps;
    const lag = () => (this.screen.follows() ? BEHIND_THE_STAGE : 0);
    const hurried = () => view.rev <= this.#hurriedTo;
    /** @param {number} ms @param {number} least How long it takes in a hurry. */
    const wait = async (ms, least) => {
      const began = performance.now();
      if (ms > 0 && current() && !hurried()) await this.#sleep(ms);
      const rest = Math.min(ms, least) - (performance.now() - began);
      if (rest > 0 && current()) await new Promise((done) => setTimeout(done, rest));
      return current();
    };

    await this.screen.prepare(view);
    if (view.wait) await wait(view.wait + lag(), lag());
    if (view.cue_beat && current()) {
      this.screen.cue(view);
      await wait(view.cue_beat + (view.cue === "draw" ? lag() : 0), 0);
    }
    for (const frame of view.frames) {
      if (!current()) return;
      const late = frame.hold ? lag() : 0;
      await this.screen.play(frame, view, {
        hold: () => wait(frame.hold + late, late),
        beat: (share) => wait((frame.beat - late) * share, HURRIED_BEAT * share),
        ending: () => {
          if (!this.#queue.some((each) => each.view.frames.length)) this.#hurriedTo = -1;
          return wait(frame.ending?.beat ?? 0, 0);
        },
      });
    }
    const clock = view.clock === null ? null : view.clock - (performance.now() - arrived);
    if (current()) this.screen.show({ ...view, clock });
  }

  /** @param {number} ms */
  #sleep(ms) {
    return new Promise((done) => {
      const timer = setTimeout(done, ms);
      this.#wake = () => {
        clearTimeout(timer);
        done(undefined);
      };
    });
  }
}
