// A room's settings, which can change at any time.

import { askingInput, askingSelect, askingTick } from "../asking.js";
import { following } from "../following.js";
import { BLUE } from "../look.js";
import { remember } from "../memory.js";
import { msg, msgIn, plural } from "../words.js";

/** @import { SettingsData, SettingsView } from "#api" */
/** @import { Visit } from "../visit.js" */

const timers = () =>
  [0, 10, 20, 30, 60, 120].map((value) => ({
    value,
    label: value
      ? plural("{count} second", "{count} seconds", value)
      : msgIn("the turn timer", "Off"),
  }));

/** @param {Visit} visit */
export function settingFields(visit) {
  /**
   * @template {keyof SettingsView} Name
   * @param {Name} name
   * @param {(value: SettingsView[Name]) => HTMLElement} control
   */
  const setting = (name, control) =>
    following(
      ({ settings }) => settings[name],
      (value) => [control(value)],
    );
  const set = (/** @type {SettingsData} */ change) => visit.do("settings", change);
  const hurry = async (/** @type {boolean} */ fast) => {
    const changed = await set({ fast });
    if (changed) remember("fast", fast);
    return changed;
  };
  return [
    setting("timer", (now) =>
      askingSelect(msg("Turn timer"), timers(), now, (timer) => set({ timer })),
    ),
    setting("title", (now) =>
      askingInput(msg("Title"), "text", now, (title) => set({ title: title.trim() })),
    ),
    setting("colour", (now) =>
      askingInput(msg("Colour of the lights"), "color", now || BLUE, (colour) => set({ colour })),
    ),
    following(
      ({ settings }) => (settings.everyone ? null : settings.hints),
      (now) => [
        now !== null && askingTick(msg("Hints for everyone"), now, (hints) => set({ hints })),
      ],
    ),
    setting("hide_values", (now) =>
      askingTick(msg("Hide what prizes are worth"), now, (hide_values) => set({ hide_values })),
    ),
    setting("fast", (now) => askingTick(msg("Fast: shorter pauses"), now, hurry)),
  ];
}
