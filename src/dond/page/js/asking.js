// Controls for what the server decides. If it refuses a change, the control goes back to what is so.

import { h } from "./dom.js";
import { field, select, tick } from "./widgets.js";

/**
 * Asks for a change, and answers with nothing if it was refused.
 * @template Value
 * @typedef {(value: Value) => Promise<unknown>} Ask
 */

/** @template Value @param {Ask<Value>} ask @param {() => Element} labelled */
function orGoBack(ask, labelled) {
  return async (/** @type {Value} */ value) => {
    if (await ask(value)) return;
    // As it was drawn, since a change that is granted has the control drawn again.
    for (const option of labelled().querySelectorAll("option")) {
      option.selected = option.defaultSelected;
    }
    for (const input of labelled().querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = input.defaultChecked;
      else input.value = input.defaultValue;
    }
  };
}

/**
 * @template Value
 * @param {string} label
 * @param {{value: Value, label: string}[]} choices
 * @param {Value} chosen
 * @param {Ask<Value>} ask
 * @returns {HTMLElement}
 */
export function askingSelect(label, choices, chosen, ask) {
  const choose = orGoBack(ask, () => made);
  const made = field(label, select(choices, chosen, choose));
  return made;
}

/** @param {string} label @param {boolean} checked @param {Ask<boolean>} ask @returns {HTMLElement} */
export function askingTick(label, checked, ask) {
  const change = orGoBack(ask, () => made);
  const made = tick(label, checked, change);
  return made;
}

/** @param {string} label @param {string} type @param {string} value @param {Ask<string>} ask
 * @returns {HTMLElement} */
export function askingInput(label, type, value, ask) {
  const change = orGoBack(ask, () => made);
  const input = h("input", { type, value, onchange: () => change(input.value) });
  const made = field(label, input);
  return made;
}

/**
 * For controls that each send the whole of something. A change that is on its way goes with the next.
 * @template {object} Whole
 * @param {Whole} drawn @param {Ask<Whole>} ask @returns {Ask<Partial<Whole>>}
 */
export function partsOf(drawn, ask) {
  let whole = drawn;
  return async (change) => {
    whole = { ...whole, ...change };
    const granted = await ask(whole);
    if (!granted) whole = drawn;
    return granted;
  };
}
