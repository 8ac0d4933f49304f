// The instruments, all made from oscillators. A pitch is in semitones from middle C, and a time in
// seconds. Small speakers give little under 300 Hz (pitch 2), so a low note is rich in overtones.

const hertz = (/** @type {number} */ pitch) => 261.63 * 2 ** (pitch / 12);

/**
 * @typedef {object} Touch
 * @property {OscillatorType} [wave]
 * @property {number} [loud]
 * @property {number} [slide] Semitones, over the note's length.
 * @property {number} [attack]
 * @property {number} [held] The share of the note that passes before it starts to die away.
 * @property {number} [bright] Overtones above so many Hz are dulled.
 */

export class Band {
  /** @param {AudioNode} out @param {number} from What the band counts as time 0. */
  constructor(out, from) {
    this.out = out;
    this.from = from;
  }

  /** It starts and ends at silence, so it never clicks.
   * @param {number} pitch @param {number} at @param {number} length @param {Touch} [touch] */
  note(pitch, at, length, touch = {}) {
    const { wave = "triangle", loud = 0.13, slide = 0, attack = 0.008, held = 0 } = touch;
    const { bright = Math.min(9000, hertz(pitch) * 6) } = touch;
    const { context } = this.out;
    const [start, end] = [this.from + at, this.from + at + length];
    const voice = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    if (slide) {
      voice.frequency.setValueAtTime(hertz(pitch), start);
      voice.frequency.exponentialRampToValueAtTime(hertz(pitch + slide), end);
    }
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loud, start + attack)
      .setValueAtTime(loud, start + Math.max(attack, held * length))
      .exponentialRampToValueAtTime(loud / 40, end - 0.01)
      .linearRampToValueAtTime(0, end);
    const warmth = new BiquadFilterNode(context, { frequency: bright, Q: 0 });
    voice.connect(warmth).connect(envelope).connect(this.out);
    voice.onended = () => envelope.disconnect();
    voice.start(start);
    voice.stop(end);
  }

  /** Two players to a note, a little out of tune with each other.
   * @param {number[]} pitches @param {number} at @param {number} length @param {Touch} [touch] */
  brass(pitches, at, length, touch) {
    for (const pitch of pitches.flatMap((each) => [each - 0.05, each + 0.06])) {
      const usual = { loud: 0.06, attack: 0.02, held: 0.2, bright: 2600 };
      this.note(pitch, at, length, { wave: "sawtooth", ...usual, ...touch });
    }
  }

  /** @param {number[]} pitches @param {number} gap @param {number} length */
  chime(pitches, gap, length, loud = 0.13) {
    for (const [at, pitch] of pitches.entries()) this.note(pitch, at * gap, length, { loud });
  }

  /** A thump for a hall's speakers, under a knock for a phone's. @param {number} at */
  drum(at, loud = 0.22) {
    this.note(-15, at, 0.22, { wave: "sine", loud: loud * 0.6, slide: -12 });
    this.note(9, at, 0.13, { loud, slide: -4, attack: 0.004, bright: 900 });
  }
}
