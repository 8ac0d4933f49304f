// Every sound, made from oscillators.

import { recall, remember } from "./memory.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let lingering;
let byDefault = true;

/** A guest's phone keeps quiet beside the stage, unless asked. @param {boolean} on */
export function soundByDefault(on) {
  byDefault = on;
}

export function isMuted() {
  return recall("muted") ?? !byDefault;
}

/** @param {boolean} muted */
export function mute(muted) {
  remember("muted", muted);
  hush();
}

/** Browsers play nothing until the page has been touched. */
export function needsTap() {
  return !isMuted() && !audio;
}

export const GESTURES = ["click", "keydown"];

for (const gesture of GESTURES) {
  const unlock = () => {
    audio ??= new AudioContext();
    audio.resume();
  };
  addEventListener(gesture, unlock, { capture: true });
}

/**
 * @param {number} pitch In semitones from middle C.
 * @param {number} at Seconds from now.
 * @param {number} length
 * @param {{wave?: OscillatorType, loud?: number, slide?: number, lingers?: boolean}} [how]
 */
function note(pitch, at, length, { wave = "triangle", loud = 0.16, slide = 0, lingers } = {}) {
  if (!audio || isMuted()) return;
  const start = audio.currentTime + at;
  const hertz = (/** @type {number} */ semitones) => 261.63 * 2 ** (semitones / 12);
  const voice = new OscillatorNode(audio, { type: wave });
  voice.frequency.setValueAtTime(hertz(pitch), start);
  voice.frequency.exponentialRampToValueAtTime(hertz(pitch + slide), start + length);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loud, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  const warmth = new BiquadFilterNode(audio, { frequency: Math.min(9000, hertz(pitch) * 6) });
  if (lingers && !lingering) {
    lingering = new GainNode(audio);
    lingering.connect(audio.destination);
  }
  const out = (lingers && lingering) || audio.destination;
  voice.connect(warmth).connect(envelope).connect(out);
  voice.start(start);
  voice.stop(start + length);
}

/** Cut short the heartbeat or the bell. */
export function hush() {
  lingering?.disconnect();
  lingering = undefined;
}

/** @param {number[]} pitches @param {number} at @param {number} length */
function brass(pitches, at, length) {
  for (const pitch of pitches) {
    note(pitch, at, length, { wave: "sawtooth", loud: 0.05 });
    note(pitch + 0.12, at, length, { wave: "sawtooth", loud: 0.04 });
  }
}

/** @param {number[]} pitches @param {number} gap @param {number} length */
function chime(pitches, gap, length) {
  for (const [at, pitch] of pitches.entries()) note(pitch, at * gap, length, { loud: 0.13 });
}

/** @param {number} at @param {boolean} [lingers] */
function drum(at, lingers) {
  note(-19, at, 0.3, { wave: "sine", loud: 0.5, slide: -12, lingers });
}

export const sounds = {
  latch: () => note(22, 0, 0.05, { wave: "square", loud: 0.05, slide: -14 }),
  pick: () => chime([7, 12, 19], 0.07, 0.5),
  tick: (/** @type {number} */ step) => note(7 + step, 0, 0.07, { wave: "square", loud: 0.04 }),
  offer() {
    drum(0);
    brass([-10, -3, 2, 7], 0, 1.4);
  },
  good: () => chime([12, 16, 19, 24, 28], 0.06, 0.8),
  plain: () => chime([7, 14], 0.08, 0.6),
  bad() {
    drum(0);
    for (const pitch of [-12, -6]) note(pitch, 0, 1.2, { wave: "sawtooth", loud: 0.1, slide: -5 });
  },
  coins: () => chime([31, 36, 33, 38, 36, 40], 0.055, 0.2),
  no_deal() {
    for (const at of [0, 0.2]) {
      drum(at);
      brass(at ? [-17, -10, -5] : [-14, -7, -2], at, at ? 0.9 : 0.25);
    }
  },
  deal() {
    drum(0.3);
    brass([-5, 2, 7], 0, 0.2);
    brass([-3, 4, 9], 0.15, 0.2);
    brass([-12, 0, 7, 12, 16], 0.3, 1.7);
  },
  win() {
    for (const [step, root] of [-4, -2, 0].entries()) {
      drum(step * 0.38);
      brass([root - 12, root, root + 7, root + 16], step * 0.38, root ? 0.5 : 2.6);
    }
  },
  /** @param {number} ms */
  suspense(ms) {
    note(-24, 0, ms / 700, { wave: "sawtooth", loud: 0.07, slide: 2, lingers: true });
    for (let at = 0; at < ms / 1000 - 0.3; at += 0.62) {
      drum(at, true);
      drum(at + 0.19, true);
    }
  },
  /** Two bells, struck in turn. @param {number} ms */
  ring(ms) {
    for (let at = 0; at < ms / 1000 - 0.2; at += 0.025) {
      const pitch = Math.round(at / 0.025) % 2 ? 26 : 29.5;
      if (at % 0.7 < 0.45) note(pitch, at, 0.16, { loud: 0.07, lingers: true });
    }
  },
};
