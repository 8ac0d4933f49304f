// A second tap never acts. Every tap and key passes here before any control hears of it.
//
// One that acts holds its spot, or its key, for a moment, and another there is swallowed, whatever
// has come to lie under it. A control inside `data-repeats` holds nothing, so it can be drummed on.

/**
 * @typedef {object} Press
 * @property {number} at When the finger or the key was last known to be down.
 * @property {string} [key]
 * @property {{x: number, y: number, control: Element | null}} [spot]
 * @property {boolean} [hurried]
 */

const DOUBLE_TAP = 600;
const IMPATIENCE = 800; // The longest gap in a run of hurrying.
const FINGERTIP = 30; // In pixels.

const CONTROLS = "a[href], button, input, label, select, summary, textarea";
const PRESSED = "[type=checkbox], [type=radio], [type=file], [type=color], [type=submit]";
const REPEATS = `[data-repeats] *, textarea, input:not(${PRESSED})`;

/** @type {Press[]} */
let held = [];
/** @type {Press} */
let latest = { at: 0 };
let swallowing = false;

/** The control that an event has landed on, if any. @param {Event} event */
export function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  // A dialog itself is only ever hit by its backdrop.
  return target.matches("dialog") ? target : target.closest(`:is(${CONTROLS}):not(:disabled)`);
}

/** The tap or key that is being handled has acted, though not on a control. */
export function acted() {
  held.push(latest);
}

/** It was meant to hurry. It does nothing more, and nor does the run that it begins. */
export function hurried() {
  latest.hurried = swallowing = true;
  acted();
}

/** @param {Press} first @param {Press} second */
function alike({ key, spot }, { key: again, spot: near }) {
  if (!spot || !near) return key === again;
  const same = spot.control !== null && spot.control === near.control;
  return same || Math.hypot(spot.x - near.x, spot.y - near.y) < FINGERTIP;
}

/** @param {Event} event @param {Press} press @param {boolean} acts */
function begin(event, press, acts) {
  held = held.filter(({ at, hurried }) => press.at - at < (hurried ? IMPATIENCE : DOUBLE_TAP));
  const firsts = held.filter((first) => alike(first, press));
  latest = press;
  swallowing = firsts.length > 0;
  if (firsts.some((first) => first.hurried)) hurried();
  if (swallowing) swallow(event);
  else if (acts) acted();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Moving the focus or typing shows that the next key is meant. */
function freeKeys() {
  held = held.filter((press) => press.spot);
}

/** @param {PointerEvent} event */
function tap(event) {
  if (event.button) return;
  const control = controlOf(event);
  const press = { at: event.timeStamp, spot: { x: event.clientX, y: event.clientY, control } };
  begin(event, press, control !== null && !control.matches(REPEATS));
}

/** @param {KeyboardEvent} event */
function key(event) {
  const { key, repeat, timeStamp: at } = event;
  const control = controlOf(event);
  const submits = key === "Enter" && control instanceof HTMLInputElement;
  const presses = ["Enter", " "].includes(key) && control !== null && !control.matches(REPEATS);
  const acts = submits || presses || key === "Escape";
  if (!repeat) {
    begin(event, { at, key }, acts);
    if (!swallowing && /^(Tab|Arrow)/.test(key)) freeKeys();
  } else if (acts || (latest.key === key && (swallowing || held.includes(latest)))) swallow(event);
}

/** A long press is timed from its end. @param {Event} event */
function lift(event) {
  latest.at = event.timeStamp;
  if (swallowing) event.preventDefault();
}

/** A click with no `detail` is no finger's: a screen reader or a key made it. @param {UIEvent} event */
function follow(event) {
  if (swallowing && latest.spot && event.detail) swallow(event);
  if (event.type === "click") swallowing = false;
}

export function guardTaps() {
  addEventListener("pointerdown", tap, true);
  addEventListener("keydown", key, true);
  addEventListener("pointerup", lift, true);
  addEventListener("keyup", lift, true);
  addEventListener("mousedown", follow, true);
  addEventListener("click", follow, true);
  addEventListener("input", (event) => event instanceof InputEvent && freeKeys(), true);
}
