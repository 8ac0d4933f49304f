// Captions aloud, for those who ask. Nothing waits for it.

import { recall, remember } from "../memory.js";
import { language } from "../words.js";
import { isAudible } from "./mutes.js";
import { GESTURES } from "./speaker.js";

/** @import { LineView } from "#api" */

const LONGEST = 12_000; // Some voices never end.
const MANNERS = {
  banker: { pitch: 0.7, rate: 0.95 },
  host: { pitch: 1.15, rate: 1.1 },
  rule: { pitch: 1, rate: 1 },
};

/** @type {SpeechSynthesis | undefined} */
export const synthesis = window.speechSynthesis;
let cutOff = 0;
let unlocked = false;

/** One switch for all of a browser's windows, so that it follows the sound to the projector. */
export function speaks() {
  return recall("speech") === true;
}

/** @param {boolean} on */
export function turnSpeech(on) {
  remember("speech", on);
  if (on) unlock();
  else stopSpeaking();
}

/** Asked for each time, since voices load late. One that is not local sends the words away. */
export function voice() {
  const own = synthesis
    ?.getVoices()
    .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language());
  // Lisbon's Portuguese is not Rio's.
  const near = own?.filter(({ lang }) => lang.replace("_", "-") === navigator.language);
  const best = near?.length ? near : own;
  return best?.find((each) => each.default) ?? best?.[0];
}

/** A new line cuts the last one short. @param {LineView} line */
export function sayAloud({ speaker, text }) {
  stopSpeaking();
  if (speaks() && isAudible()) utter(text, MANNERS[speaker]);
}

export function stopSpeaking() {
  if (!cutOff) return;
  clearTimeout(cutOff);
  cutOff = 0;
  synthesis?.cancel();
}

/** @param {string} text @param {Partial<SpeechSynthesisUtterance>} manner */
function utter(text, manner) {
  const own = voice();
  if (!own) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis?.speak(Object.assign(utterance, manner, { voice: own, lang: own.lang }));
  clearTimeout(cutOff);
  cutOff = window.setTimeout(stopSpeaking, LONGEST);
  return true;
}

/** An iPhone speaks only once it has been made to during a tap. */
function unlock() {
  if (!unlocked && speaks()) unlocked = utter("", { volume: 0 });
}

for (const gesture of GESTURES) addEventListener(gesture, unlock, { capture: true });
