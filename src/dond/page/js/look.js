// What the studio is dressed in.

/** @import { BoardView, Frame } from "#api" */

export const BLUE = "#3d55ff"; // The stylesheet's --light, for a colour picker to start from.

/** @param {Pick<BoardView, "look" | "prop">} [board] @param {{title: string, colour: string}} [own] */
export function dressStudio(board, own) {
  const { dataset, style } = document.documentElement;
  dataset.look = board?.look ?? "us";
  dataset.prop = board?.prop ?? "case";
  if (own?.colour) style.setProperty("--light", own.colour);
  else style.removeProperty("--light");
  document.title = own?.title || "dond";
}

/** An event's own picture, behind everything. @param {string} [url] */
export function backdrop(url) {
  const { classList, style } = document.documentElement;
  classList.toggle("has-backdrop", Boolean(url));
  style.setProperty("--backdrop", url ? `url("${url}")` : "");
}

/** @param {"up" | "down" | Frame["tone"]} lights */
export function light(lights) {
  document.documentElement.dataset.lights = lights;
}
