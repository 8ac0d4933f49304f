// Naming an amount: a preset in one tap, or a slider, a keypad and typing. The server reads it.

import { reason } from "../api.js";
import { fill, h } from "../dom.js";
import { button, form, iconButton } from "../widgets.js";
import { decimalMark, msg, msgIn } from "../words.js";

/** @import { Bargain, Quote, TurnView, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */

const keyNames = () => [..."12345", decimalMark(), "erase", ..."67890", "000"];

/**
 * @param {Desk} desk
 * @param {View} view
 * @param {TurnView} turn
 * @param {"offer" | "counter"} type
 * @param {Child} [wayOut]
 */
export function amountPad(desk, view, { bargain, note }, type, wayOut) {
  if (!bargain) return null;
  const { visit } = desk;
  let { stops } = bargain;
  const label = h("input", {
    "aria-label": msg("Label"),
    placeholder: msg("Label, if any: a box of chocolates"),
  });
  const labelled = view.settings.console && type === "offer";
  const send = (/** @type {number} */ amount) =>
    visit.move(view, { type, amount, label: label.value.trim() || undefined });
  const effect = h("p", { class: "effect", role: "status" }, type === "offer" && note);
  let fromSlider = false;
  let timer = 0;

  /** @returns {Promise<Quote | undefined>} */
  async function quote() {
    clearTimeout(timer);
    const text = typed.value;
    /** @type {Quote} */
    let answer = { amount: null, text: "", effect: "", warning: null };
    try {
      if (typed.isConnected && text.trim()) answer = await visit.ask("quote", { text });
    } catch (error) {
      answer.warning = reason(error);
    }
    if (text !== typed.value) return undefined;
    effect.textContent = answer.warning ?? answer.effect;
    effect.classList.toggle("fault", Boolean(answer.warning));
    return answer;
  }

  /** @param {string} text @param {boolean} [slid] */
  function write(text, slid = false) {
    if (typed.value !== text) typed.value = text;
    fromSlider = slid;
    clearTimeout(timer);
    timer = setTimeout(quote, 120);
  }

  async function submit() {
    const { amount, text = "", warning } = (await quote()) ?? {};
    if (amount == null) return;
    if (warning) desk.confirm(warning, msg("Offer {amount}", { amount: text }), () => send(amount));
    else await send(amount);
  }

  const typed = h("input", {
    class: "typed",
    "data-amount": true,
    "aria-label": msg("Amount"),
    placeholder: msg("Amount"),
    required: true,
    autocomplete: "off",
    inputmode: "none", // The keypad is on the screen already.
    oninput: () => write(typed.value),
  });
  const slider = h("input", {
    type: "range",
    "aria-label": msg("Slide to an amount"),
    oninput: () => {
      slider.setAttribute("aria-valuetext", stops[slider.valueAsNumber].text);
      write(stops[slider.valueAsNumber].text, true);
    },
  });
  const keys = keyNames().map((key) => {
    const kept = () => (fromSlider ? "" : typed.value);
    const made =
      key === "erase"
        ? iconButton(key, msg("Erase"), () => write(kept().slice(0, -1)))
        : button(key, () => write(kept() + key));
    made.tabIndex = -1; // A keyboard has these keys of its own.
    return made;
  });
  const [advice, quick] = [h("p", "advice"), h("div", "row")];
  /** @param {Bargain} help */
  function show(help) {
    stops = help.stops;
    advice.textContent = help.advice;
    Object.assign(slider, {
      max: Math.max(0, stops.length - 1),
      value: 0,
      disabled: stops.length < 2,
    });
    const presets = help.presets.map(({ label: name, text, amount }) =>
      button(h("span", "", h("small", "", name), text), () => send(amount), "preset"),
    );
    fill(quick, ...presets);
  }
  show(bargain);
  if (view.hides_values && visit.me.organiser) {
    // If the turn has passed or the line is down, an amount can still be typed.
    visit.ask("bargain").then(show, () => {});
  }
  const go = h(
    "button",
    "button gold",
    type === "offer" ? msgIn("a move", "Offer") : msgIn("a move", "Ask"),
  );
  return form(
    "pad",
    submit,
    advice,
    labelled && label,
    quick,
    slider,
    h("div", "row entry", typed, go, wayOut),
    effect,
    h("div", { class: "keypad", "data-repeats": true }, ...keys),
  );
}
