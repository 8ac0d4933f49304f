// Parts of a dialog or a form that keep up with the room, however long they are left open.

import { h, patch } from "./dom.js";

/** @import { View } from "#api" */
/** @import { Child } from "./dom.js" */

/** @type {WeakMap<Element, (view: View) => void>} */
const followers = new WeakMap();
/** @type {View | undefined} */
let latest;

/** The lobby and the stage call this with each view that they show. @param {View} view */
export function keepUp(view) {
  latest = view;
  for (const part of document.querySelectorAll("[data-follows]")) followers.get(part)?.(view);
}

/** Draw this now, and with every view for as long as it is on the page.
 * @param {HTMLElement} part @param {(view: View) => void} draw */
export function follow(part, draw) {
  part.dataset.follows = "";
  followers.set(part, draw);
  if (latest) draw(latest);
  return part;
}

/**
 * It is built again only when what it shows has changed, so its neighbours keep a tap or typing.
 * @template Shown
 * @param {(view: View) => Shown} shows
 * @param {(shown: Shown, view: View) => Child[]} build
 */
export function following(shows, build) {
  const part = h("div", "unboxed");
  return follow(part, (view) => patch(part, shows(view), () => build(shows(view), view)));
}
