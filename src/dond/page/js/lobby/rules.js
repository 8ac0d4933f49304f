// The choices that are folded away in the lobby.

import { askingSelect, askingTick, partsOf } from "../asking.js";
import { boardChoices, dressing } from "../boards/saved.js";
import { settingFields } from "../dialogs/settings.js";
import { bare, sendPictures } from "../pictures/own.js";
import { msg } from "../words.js";

/** @import { Catalogue, PlanData, SettingsData, View } from "#api" */
/** @import { Saved } from "../boards/saved.js" */
/** @import { Visit } from "../visit.js" */

const GAMES = 3; // Of Everyone at once.

/** @returns {{value: SettingsData["dealer"], label: string}[]} */
const dealers = () => [
  { value: "deck", label: msg("On the screen") },
  { value: "held", label: msg("On the screen, on my cue") },
  { value: "boxes", label: msg("In real boxes or cards") },
];

/** @param {View} view @param {Catalogue} known */
export function gameOf(view, { modes, everyone }) {
  return view.everyone ? everyone : (modes.find((each) => each.name === view.mode) ?? modes[0]);
}

/** @param {View} view @param {Visit} visit @param {Catalogue} known */
export function houseRules(view, visit, known) {
  const modes = [...known.modes, known.everyone];
  const mode = gameOf(view, known);
  /** @param {Partial<PlanData>} change */
  const plan = (change) => visit.do("plan", { mode: view.mode, options: view.options, ...change });
  const changeOptions = partsOf(view.options, (options) => plan({ options }));
  const games = modes.map(({ name, title }) => ({ value: name, label: title }));
  const boards = boardChoices(known);
  const named = (/** @type {string | Saved} */ board) =>
    (typeof board === "string" ? board : board.name) === view.board.name;
  if (!boards.some(({ value }) => named(value)))
    boards.unshift({ value: view.board.name, label: view.board.name });
  const board = boards.find(({ value }) => named(value))?.value ?? "";
  const set = (/** @type {SettingsData} */ change) => visit.do("settings", change);
  const changeGame = async (/** @type {string} */ name) => {
    if (name === known.everyone.name) {
      return (await plan({ mode: "show", options: { laps: GAMES } })) && set({ everyone: true });
    }
    if (view.everyone && !(await set({ everyone: false }))) return undefined;
    return plan({ mode: name, board: null, options: {} });
  };
  const changeBoard = async (/** @type {string | Saved} */ chosen) => {
    if (typeof chosen === "string") return plan({ board: chosen });
    const changed = await plan({ board: bare(chosen) });
    if (changed) await set(dressing(chosen));
    if (changed && (chosen.pictures || changed.pictured)) await sendPictures(visit, chosen);
    return changed;
  };
  const { dealer, audience, nicknames, console: compere } = view.settings;
  return [
    !view.quiz && askingSelect(msg("Game"), games, mode.name, changeGame),
    mode.any_board && askingSelect(msg("Board"), boards, board, changeBoard),
    ...(view.quiz ? [] : mode.options).map(({ name, label, choices }) => {
      const change = (/** @type {string | number | boolean} */ value) =>
        changeOptions({ [name]: value });
      return askingSelect(label, choices, view.options[name] ?? choices[0].value, change);
    }),
    askingSelect(msg("Where the prizes are"), dealers(), dealer, (chosen) =>
      set({ dealer: chosen }),
    ),
    ...settingFields(visit),
    askingTick(msg("A compère runs it"), compere, (on) => set({ console: on })),
    mode.own_banker &&
      !view.everyone &&
      askingTick(msg("Everyone plays along"), audience, (on) => set({ audience: on })),
    audience && askingTick(msg("Give them nicknames"), nicknames, (on) => set({ nicknames: on })),
  ];
}
