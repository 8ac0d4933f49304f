// The music under a game: four chords in A minor that never come to rest. With the tension it
// quickens and brightens, and one part after another comes in.

/** @import { Band } from "./band.js" */

// A minor with a ninth, F with a seventh, D minor with a ninth, and E suspended. All hold an E.
const CHORDS = [
  { bass: -15, strings: [4, 9, 12], figure: [9, 16, 23, 16, 21, 16, 24, 16] },
  { bass: -19, strings: [4, 9, 12], figure: [9, 16, 21, 16, 17, 16, 24, 16] },
  { bass: -22, strings: [5, 9, 14], figure: [9, 16, 21, 16, 17, 16, 26, 16] },
  { bass: -20, strings: [4, 9, 11], figure: [11, 16, 21, 16, 23, 16, 21, 16] },
];
const BAR = 8;

/**
 * One quaver of it.
 * @param {Band} band @param {number} step @param {number} tension From 0 to 1.
 * @returns {number} The seconds to the next.
 */
export function quaver(band, step, tension) {
  const length = 30 / (72 + 60 * tension);
  const level = 1 + tension;
  const beat = step % BAR;
  const bar = Math.floor(step / BAR);
  // Each chord lasts two bars, and its second has the figure in another order.
  const { bass, strings, figure } = CHORDS[Math.floor(bar / 2) % CHORDS.length];
  if (beat === 0) {
    const bow = {
      attack: length * 2,
      held: 0.7,
      loud: 0.0045 * level,
      bright: 700 + 1100 * tension,
    };
    band.brass(strings, 0, length * BAR * 1.5, bow);
  }
  if (beat % (tension < 0.35 ? 8 : tension < 0.6 ? 4 : 2) === 0) {
    band.note(bass, 0, length * 2, {
      wave: "sawtooth",
      loud: 0.03 * level,
      attack: 0.015,
      bright: 600,
    });
  }
  if (beat % 2 === 0 || tension >= 0.35) {
    const pitch = figure[(beat + (bar % 2) * 4) % BAR];
    band.note(pitch, 0, length * (2.5 - 1.5 * tension), {
      loud: (beat % 2 ? 0.018 : 0.032) * level,
    });
  }
  if (tension >= 0.55) {
    for (const at of [0, length / 2]) {
      band.note(tension >= 0.75 && at ? 29 : 28, at, 0.09, { loud: 0.03 * tension });
    }
  }
  return length;
}
