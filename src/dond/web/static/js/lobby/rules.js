// The choices that are folded away in the lobby.

import { settingFields } from "../dialogs/settings.js";
import { field, select } from "../widgets.js";

/** @import { Catalogue, PlanData, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {View} view @param {Visit} visit @param {Catalogue} known */
export function houseRules(view, visit, { modes, boards }) {
  const mode = modes.find((each) => each.name === view.mode) ?? modes[0];
  /** @param {Partial<PlanData>} change */
  const plan = (change) => visit.do("plan", { mode: view.mode, options: view.options, ...change });
  const games = modes.map(({ name, title }) => ({ value: name, label: title }));
  const own = boards.some((each) => each.value === view.board.name);
  const choices = own ? boards : [{ value: view.board.name, label: view.board.name }, ...boards];
  const changeGame = (/** @type {string} */ name) => plan({ mode: name, board: null, options: {} });
  const changeBoard = (/** @type {unknown} */ name) => plan({ board: String(name) });
  return [
    field("Game", select(games, view.mode, changeGame)),
    mode.any_board && field("Board", select(choices, view.board.name, changeBoard)),
    ...mode.options.map(({ name, label, choices }) => {
      const change = (/** @type {unknown} */ value) =>
        plan({ options: { ...view.options, [name]: value } });
      return field(label, select(choices, view.options[name], change));
    }),
    ...settingFields(view, visit),
  ];
}
