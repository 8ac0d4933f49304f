// The menu's switches for what is heard.

import { h } from "../dom.js";
import { tick } from "../widgets.js";
import { msg } from "../words.js";
import { isOn, turn } from "./mutes.js";
import { speaks, synthesis, turnSpeech, voice } from "./speech.js";

export function soundSwitches() {
  return [
    tick(msg("Music"), isOn("music"), (on) => turn("music", on)),
    tick(msg("Sound effects"), isOn("effects"), (on) => turn("effects", on)),
    ...speechSwitch(),
  ];
}

function speechSwitch() {
  const note = h("p", { class: "no-voice", role: "status" });
  const explain = () => {
    note.textContent =
      speaks() && !voice() ? msg("This device has no voice of its own in this language.") : "";
  };
  if (synthesis) synthesis.onvoiceschanged = explain;
  explain();
  const change = (/** @type {boolean} */ on) => {
    turnSpeech(on);
    explain();
  };
  return [tick(msg("Speak the captions"), speaks(), change), note];
}
