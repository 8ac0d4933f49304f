// What may sound together: the bed, one large cue, and one of each small cue. So however fast the
// cues come, the mix has a ceiling.

import { Band } from "./band.js";
import { quaver } from "./bed.js";
import { CUES, SMALL, WAITS } from "./cues.js";

/** @import { Cue } from "./cues.js" */

const CUT = 0.012; // Seconds in which a sound falls by two thirds: at once, but with no click.
const FADE = 0.08;
const SWELL = 0.5;
const AHEAD = 0.4; // How much of the bed is written before it is due.

export class Mixer {
  /** @type {Map<string, {cue?: Cue, fader: GainNode, from: number}>} */
  #channels = new Map();
  #step = 0;
  #due = 0;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {Cue} cue @param {number} at @param {number} [amount] */
  play(cue, at, amount = 0) {
    const fader = this.#open(SMALL.includes(cue) ? cue : "large", at, cue);
    CUES[cue](new Band(fader, at), amount);
  }

  /** Cut short the heartbeat or the bell. @param {number} at */
  hush(at) {
    const cue = this.#channels.get("large")?.cue;
    if (cue && WAITS.includes(cue)) this.#close("large", at);
  }

  /** Call this several times a second. With no tension the bed drops out.
   * @param {number} tension @param {number} at */
  bed(tension, at) {
    if (!tension) return this.#close("bed", at, FADE);
    let fader = this.#channels.get("bed")?.fader;
    if (!fader) {
      fader = this.#open("bed", at);
      fader.gain.value = 0;
      fader.gain.setTargetAtTime(1, at, SWELL);
      [this.#step, this.#due] = [0, at];
    }
    // After a stall it goes on from here, and makes up for nothing.
    this.#due = Math.max(this.#due, at);
    while (this.#due < at + AHEAD) {
      this.#due += quaver(new Band(fader, this.#due), this.#step++, tension);
    }
  }

  /** @param {number} at */
  silence(at) {
    for (const channel of this.#channels.keys()) this.#close(channel, at);
  }

  /** @param {string} channel @param {number} from @param {Cue} [cue] */
  #open(channel, from, cue) {
    this.#close(channel, from);
    const fader = new GainNode(this.context);
    fader.connect(this.context.destination);
    this.#channels.set(channel, { cue, fader, from });
    return fader;
  }

  /** @param {string} channel @param {number} at */
  #close(channel, at, fall = CUT) {
    const open = this.#channels.get(channel);
    this.#channels.delete(channel);
    if (open && open.from >= at) open.fader.disconnect();
    else open?.fader.gain.setTargetAtTime(0, at, fall);
  }
}
