// A presenter's clicker, which sends Page Down or the right arrow.

/** @param {KeyboardEvent} event */
export function isClicker({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
  const usesArrows = target.matches(".place:enabled, input:not([type=checkbox]), select");
  return key === "PageDown" || (key === "ArrowRight" && !usesArrows);
}

/** The control of the class `next`, which is given only to those that choose nothing for anybody.
 * @param {Element} stage */
export function nextControl(stage) {
  const buttons = (document.querySelector("dialog[open]") ?? stage).querySelectorAll("button");
  return [...buttons].find((each) => each.matches(".next") && each.getClientRects().length > 0);
}
