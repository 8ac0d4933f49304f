// What the pages outside a game share.

import { h } from "../dom.js";
import { linkButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Child } from "../dom.js" */

/** A page with a title and a way home. @param {string} title @param {Child[]} children */
export function titled(title, ...children) {
  const top = h(
    "header",
    "page-top",
    h("a", { class: "logo", href: "#/" }, "dond"),
    h("h1", "", title),
  );
  return h("div", "page", top, ...children);
}

/** @param {string} message */
export function notice(message) {
  const said = h("h1", "", message);
  return h("div", "page narrow", h("div", "panel", said, linkButton(msg("Home"), "#/", "gold")));
}

/** A case, a box or a card, as the studio is dressed. @param {number | string} number */
export function prop(number) {
  return h("span", "prop", h("span", "number", String(number)));
}
