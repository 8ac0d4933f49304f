// The device's speaker, and when the page may use it.

import { Mixer } from "./mixer.js";
import { isAudible, isMuted, isOn, project } from "./mutes.js";

/** @import { Cue } from "./cues.js" */

export const GESTURES = ["click", "keydown"];
const LEAD = 0.02; // Seconds. A note that is written for a moment already past starts with a click.

/** @type {Mixer | undefined} */
let mixer;
/** @type {AudioContext | undefined} */
let audio;
let woken = false;
let tension = 0;

/** Browsers play nothing until the page has been touched. */
export function needsTap() {
  return isAudible() && !woken;
}

/** While the audio is suspended its clock stands still, so a cue is dropped, or all would pile up.
 * @param {Cue} cue @param {number} [amount] */
export function sound(cue, amount) {
  if (audio?.state !== "running" || !isAudible() || !isOn("effects")) return;
  session("playback");
  mixer?.play(cue, soon(), amount);
}

/** Cut short the heartbeat or the bell. */
export function hush() {
  mixer?.hush(soon());
}

/** @param {number} now From 0, for no music, to 1. */
export function music(now) {
  tension = now;
  keepTime();
}

const soon = () => (audio?.currentTime ?? 0) + LEAD;

/** Only "playback" gets past an iPhone's silent switch. It stops the owner's own music too, so it
 * waits for something to play. @param {"playback" | "auto"} type */
function session(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}

/** Keeps the bed going, and follows the switches, in whichever window they were changed. */
function keepTime() {
  if (!mixer) return;
  const running = audio?.state === "running";
  project(running && !isMuted());
  if (!running || !isAudible()) {
    mixer.silence(soon());
    session("auto");
    return;
  }
  const playing = tension > 0 && isOn("music") && !document.hidden;
  if (playing) session("playback");
  mixer.bed(playing ? tension : 0, soon());
}

function wake() {
  if (!audio) {
    audio = new AudioContext();
    mixer = new Mixer(audio);
    audio.onstatechange = () => {
      woken = audio?.state === "running";
      keepTime();
    };
    setInterval(keepTime, 120);
  }
  woken = true;
  audio.resume();
}

for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true });
addEventListener("pagehide", () => project(false));
