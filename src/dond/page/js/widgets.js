// The small controls that every screen shares.

import { h, shownDialog, svg } from "./dom.js";
import { ICONS } from "./edition.js";
import { msg } from "./words.js";

/** @import { Child } from "./dom.js" */

/** @param {string} name */
export function icon(name) {
  const picture = svg("use", { href: `${ICONS}#${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, picture);
}

/** On a slow network, a control does not ask again while it awaits its answer.
 * @param {() => unknown} act */
function oneAtATime(act) {
  let waiting = false;
  return async () => {
    if (waiting) return;
    waiting = true;
    try {
      await act();
    } finally {
      waiting = false;
    }
  };
}

/** @param {Child} label @param {() => unknown} act @param {string} [kind] */
export function button(label, act, kind = "") {
  const onclick = oneAtATime(act);
  return h("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/** @param {string} name @param {string} label @param {() => unknown} act */
export function iconButton(name, label, act) {
  const onclick = oneAtATime(act);
  const attributes = { type: "button", class: "tool", "aria-label": label, title: label, onclick };
  return h("button", attributes, icon(name));
}

/** @param {string} label @param {string} href @param {string} [kind] */
export function linkButton(label, href, kind = "") {
  return h("a", { class: `button ${kind}`, href }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", "field", h("span", "", label), control);
}

/** A browser's own button for this speaks the browser's language, and not the page's.
 * @param {string} label @param {HTMLInputElement} input */
export function fileField(label, input) {
  input.className = "unseen";
  const made = field(label, input);
  made.append(h("div", { class: "button slim", "aria-hidden": "true" }, msg("Choose a file")));
  return made;
}

/** For a room's code or a pass. */
export function codeInput() {
  return h("input", {
    class: "code-input",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
}

/**
 * @template Value
 * @param {{value: Value, label: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function select(choices, chosen, choose) {
  const options = choices.map(({ value, label }) =>
    h("option", { selected: value === chosen }, label),
  );
  const onchange = () => choose(choices[list.selectedIndex].value);
  const list = h("select", { onchange }, ...options);
  return list;
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
export function tick(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return h("label", "tick", box, label);
}

/** A form that never leaves the page.
 * @param {string} kind @param {() => unknown} submit @param {Child[]} children */
export function form(kind, submit, ...children) {
  const send = oneAtATime(submit);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return h("form", { class: kind, onsubmit }, ...children);
}

/** @param {string} summary @param {Child[]} children */
export function folded(summary, ...children) {
  return h("details", "", h("summary", "", summary), ...children);
}

/** It opens over the room, so that nobody leaves the game.
 * @param {import("./visit.js").Visit} visit @param {string} [kind] */
export function rulesButton(visit, kind = "") {
  const open = async () => (await import("./pages/rules.js")).openRules(visit);
  return button(msg("How to play"), open, kind);
}

/** A row of heading cells, and then the rows, each headed by its first cell.
 * @param {string} name @param {string[]} heads @param {Child[][]} rows */
export function table(name, heads, rows) {
  const head = h("tr", "", ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...rest]) =>
    h("tr", "", h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", "", cell))),
  );
  const whole = h("table", "", h("thead", "", head), h("tbody", "", ...body));
  return h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": name }, whole);
}

/** Say something for a few seconds, over whatever is on the screen. @param {string} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = h("p", { class: "toast", role: "alert" }, message);
  (shownDialog() ?? document.body).append(note);
  setTimeout(() => note.remove(), 5000);
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
