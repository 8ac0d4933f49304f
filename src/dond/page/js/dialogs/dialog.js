// A panel over the game.

import { h } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Child } from "../dom.js" */

/** It takes the place of any that is open. @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  closeDialog();
  const close = iconButton("close", msg("Close"), () => dialog.close());
  // Text that is selected by dragging out over the backdrop ends in a click there too.
  let pressedOutside = false;
  const attributes = {
    "aria-label": title,
    onclose: () => dialog.remove(),
    onpointerdown: (/** @type {Event} */ event) => {
      pressedOutside = event.target === dialog;
    },
    onclick: (/** @type {Event} */ event) =>
      pressedOutside && event.target === dialog && dialog.close(),
  };
  const top = h("div", "dialog-top", h("h2", "", title), close);
  const dialog = h("dialog", attributes, h("div", "stack", top, ...children));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A button that closes its dialog, and then acts.
 * @param {string} label @param {() => unknown} act @param {string} [kind] */
export function closing(label, act, kind) {
  const onclick = () => {
    closeDialog();
    act();
  };
  return button(label, onclick, kind);
}

/** @param {string} title @param {string} detail @param {string} yes @param {() => unknown} act */
export function areYouSure(title, detail, yes, act) {
  const answers = h("div", "row", button(msg("Go back"), closeDialog), closing(yes, act, "red"));
  openDialog(title, h("p", "", detail), answers);
}
