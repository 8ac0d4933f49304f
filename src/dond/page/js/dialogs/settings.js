// A room's settings, which can change at any time.

import { h } from "../dom.js";
import { BLUE } from "../look.js";
import { remember } from "../memory.js";
import { field, select, tick } from "../widgets.js";
import { msg, msgIn, plural } from "../words.js";

/** @import { SettingsData, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const timers = () =>
  [0, 10, 20, 30, 60, 120].map((value) => ({
    value,
    label: value
      ? plural("{count} second", "{count} seconds", value)
      : msgIn("the turn timer", "Off"),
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
      msg("Turn timer"),
      select(timers(), settings.timer, (timer) => set({ timer })),
    ),
    field(msg("Title"), title),
    field(msg("Colour of the lights"), colour),
    tick(msg("Hints for everyone"), settings.hints, (hints) => set({ hints })),
    tick(msg("Fast: shorter pauses"), settings.fast, hurry),
  ];
}
