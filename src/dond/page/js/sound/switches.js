// The menu's switches for what is heard.

import { tick } from "../widgets.js";
import { msg } from "../words.js";
import { isOn, turn } from "./mutes.js";

export function soundSwitches() {
  return [
    tick(msg("Music"), isOn("music"), (on) => turn("music", on)),
    tick(msg("Sound effects"), isOn("effects"), (on) => turn("effects", on)),
  ];
}
