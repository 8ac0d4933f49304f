// A room's settings, which can change at any time.

import { h } from "../dom.js";
import { BLUE } from "../look.js";
import { remember } from "../memory.js";
import { field, select, tick } from "../widgets.js";

/** @import { SettingsData, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const TIMERS = [0, 10, 20, 30, 60, 120].map((value) => ({
  value,
  label: value ? `${value} seconds` : "Off",
}));

/** @param {View} view @param {Visit} visit */
export function settingFields({ settings }, visit) {
  const set = (/** @type {SettingsData} */ change) => visit.do("settings", change);
  const title = h("input", {
    value: settings.title,
    onchange: () => set({ title: title.value.trim() }),
  });
  const colour = h("input", {
    type: "color",
    value: settings.colour || BLUE,
    onchange: () => set({ colour: colour.value }),
  });
  const hurry = (/** @type {boolean} */ fast) => {
    remember("fast", fast);
    set({ fast });
  };
  return [
    field(
      "Turn timer",
      select(TIMERS, settings.timer, (timer) => set({ timer })),
    ),
    field("Title", title),
    field("Colour of the lights", colour),
    tick("Hints for everyone", settings.hints, (hints) => set({ hints })),
    tick("Fast: shorter pauses", settings.fast, hurry),
  ];
}
