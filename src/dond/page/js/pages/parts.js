// What the pages outside a game share.

import { h } from "../dom.js";
import { about } from "../notes.js";
import { linkButton } from "../widgets.js";
import { language, msg } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Visited } from "../memory.js" */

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

/** css/doors.css has the pictures. @param {string} name */
export function picture(name) {
  return h("span", { class: "picture", "data-picture": name });
}

/** One thing to do. @param {string} name Of its picture. @param {string} title
 * @param {Child[]} said @param {Child[]} ways */
export function card(name, title, said, ...ways) {
  const parts = [h("h2", "", title), h("div", "", ...said), h("div", "ways", ...ways)];
  return h("article", "panel pictured", picture(name), ...parts);
}

/** The way back to a room. @param {Visited & {code: string}} room @param {string} [title] */
export function roomLink({ code, facts, about: kept }, title = code) {
  const sentence = language() === "en" ? kept : title !== code && code; // The first release's.
  const said = h("span", "", facts ? about(facts) : sentence);
  return h("a", { class: "room-link", href: `#/${code}` }, h("b", "", title), said);
}
