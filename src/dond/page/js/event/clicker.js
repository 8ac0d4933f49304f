// A presenter's clicker, which sends Page Down or the right arrow.

import { shownDialog } from "../dom.js";
import { acted } from "../taps.js";

/** @param {KeyboardEvent} event */
export function isClicker({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
  const usesArrows = target.matches(".place:enabled, input:not([type=checkbox]), select");
  return key === "PageDown" || (key === "ArrowRight" && !usesArrows);
}

/** It presses the control of the class `next`, given only to those that choose nothing for anybody.
 * @param {KeyboardEvent} event @param {Element} screen */
export function pressNext(event, screen) {
  if (event.repeat || event.defaultPrevented || !isClicker(event)) return;
  const buttons = (shownDialog() ?? screen).querySelectorAll("button");
  const next = [...buttons].find((each) => each.matches(".next") && each.getClientRects().length);
  if (!next) return;
  event.preventDefault();
  acted();
  next.click();
}
