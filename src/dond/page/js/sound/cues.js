// Every sound effect. Good news is in C major and suspense in A minor, which share the bed's notes.

/** @import { Band } from "./band.js" */

const HEARTBEAT = 0.62; // As the case trembles.

/** @satisfies {Record<string, (band: Band, amount: number) => void>} */
export const CUES = {
  latch: (band) => band.note(22, 0, 0.05, { wave: "square", loud: 0.05, slide: -14 }),
  /** An offer counts up the scale. */
  tick(band, step) {
    const pitch = 12 * Math.floor(step / 7) + [9, 11, 12, 14, 16, 17, 19][step % 7];
    band.note(pitch, 0, 0.07, { wave: "square", loud: 0.06 });
  },
  coins: (band) => band.chime([31, 36, 33, 38, 36, 40], 0.055, 0.2, 0.07),
  pick: (band) => band.chime([7, 12, 19], 0.07, 0.5),
  /** A suspended chord, which asks a question. */
  offer(band) {
    band.drum(0);
    band.brass([-3, 4, 9, 14], 0, 1.4);
  },
  good: (band) => band.chime([12, 16, 19, 24, 28], 0.06, 0.8),
  plain: (band) => band.chime([7, 14], 0.08, 0.6),
  /** A tritone that sags. */
  bad(band) {
    band.drum(0);
    band.brass([-7, 5, 11], 0, 1.2, { slide: -3, bright: 1700, loud: 0.07 });
  },
  /** A muted trumpet shrugs. */
  rueful(band) {
    for (const [at, pitch] of [12, 11, 10, 9].entries()) {
      const [length, slide] = at < 3 ? [0.3, -0.3] : [0.9, -1];
      band.brass([pitch], at * 0.28, length, {
        slide,
        loud: 0.1,
        attack: 0.07,
        held: 0.6,
        bright: 1300,
      });
    }
  },
  no_deal(band) {
    band.drum(0);
    band.brass([-5, 7, 14], 0, 0.22);
    band.drum(0.2);
    band.brass([-3, 9, 16], 0.2, 0.8);
  },
  deal(band) {
    band.brass([5, 9, 12], 0, 0.18);
    band.brass([7, 11, 14], 0.15, 0.18);
    band.drum(0.3);
    band.brass([-12, 7, 12, 16], 0.3, 1.7);
  },
  win(band) {
    for (const [step, root] of [-4, -2, 0].entries()) {
      band.drum(step * 0.38);
      band.brass([root - 12, root + 7, root + 12, root + 16], step * 0.38, root ? 0.4 : 2.6);
    }
  },
  /** A heartbeat, under strings that swell a semitone apart. */
  suspense(band, ms) {
    const length = Math.max(0.2, ms / 1000) + 0.2;
    const swell = { attack: length * 0.7, held: 0.8, loud: 0.022, bright: 1800 };
    band.brass([9, 16, 17], 0, length, swell);
    for (let at = 0; at < ms / 1000 - 0.3; at += HEARTBEAT) {
      band.drum(at);
      band.drum(at + 0.19, 0.15);
    }
  },
  /** Two bells, struck in turn. */
  ring(band, ms) {
    for (let strike = 0; strike * 25 < ms - 200; strike++) {
      if (strike % 28 < 18) band.note(strike % 2 ? 26 : 29.5, strike * 0.025, 0.16, { loud: 0.09 });
    }
  },
};

/** @typedef {keyof typeof CUES} Cue */

/** These sound beside another cue. Any other takes the place of the one before. @type {Cue[]} */
export const SMALL = ["latch", "tick", "coins"];

/** These last for as long as a wait does. @type {Cue[]} */
export const WAITS = ["suspense", "ring"];
