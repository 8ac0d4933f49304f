// What the page says of the game that runs in it: how its start is going, and what cannot be saved.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { h, patch } from "../dom.js";
import { exportEverything } from "../keeping.js";
import { globe } from "../languages.js";
import { button } from "../widgets.js";
import { language, msg } from "../words.js";
import { BUILT } from "./built.js";
import { tell } from "./tabs.js";

/** @import { State } from "./host.js" */

const curtain = h("div", { class: "starting", role: "status", hidden: true });
const banner = h("div", { class: "unsaved", role: "alert", hidden: true });
/** @type {State | undefined} */
let last;
let redraw = () => {};
addEventListener("respoken", () => redraw());

/** @param {State | undefined} state @param {boolean} waiting */
export function showStatus(state, waiting) {
  redraw = () => showStatus(state, waiting);
  if (!curtain.isConnected) document.body.append(curtain, banner);
  const trouble = state && troubleWith(state);
  const share = Math.min(100, Math.floor(100 * (state?.fetched ?? 0)));
  curtain.hidden = !waiting || Boolean(state?.ready && !trouble);
  patch(curtain, [trouble, share, language()], () => [
    trouble ? failure(trouble) : progress(share),
    globe(),
  ]);

  if (location.hash.startsWith("#/tv/")) return; // Saving is the organiser's to see to.
  banner.hidden = state?.keeping !== "unsaved";
  patch(banner, [banner.hidden, language()], () => [
    h("span", "", msg("Not being saved")),
    button(msg("Export"), exportEverything, "slim"),
  ]);
  const why = state && whyNotSaved(state);
  const offered = document.querySelector("dialog[open] .not-saved");
  if (why && state !== last && !offered) offerWaysOn(why);
  if (offered && !why) closeDialog();
  last = state;
}

/** Only the download can be measured, so after it the bar claims no share. @param {number} share */
function progress(share) {
  const doing = share < 100 ? msg("Loading the game...") : msg("Starting the game...");
  const bar = h("progress", { "aria-label": doing, max: 100, value: share < 100 && share });
  return h("div", "panel", h("h2", "", doing), bar);
}

/** @param {string} trouble */
function failure(trouble) {
  const again = button(msg("Try again"), () => location.reload(), "gold");
  return h(
    "div",
    "panel",
    h("h2", "", msg("The game could not start")),
    h("p", "", trouble),
    again,
  );
}

/** @param {State} state */
function troubleWith({ release, fault }) {
  if (release !== BUILT.release) {
    return msg("Another version of dond is open in this browser. Close its tabs and windows.");
  }
  if (!fault) return undefined;
  if (!("WebAssembly" in window)) {
    return msg("WebAssembly is off in this browser, as in Lockdown Mode. The game needs it.");
  }
  const modern = "DecompressionStream" in window && "toSorted" in Array.prototype;
  if (!modern || fault.name === "CompileError") {
    return msg("This browser is too old. Use Chrome 112, Firefox 115, Safari 16.4 or later.");
  }
  if (fault.name !== "Missing") {
    return msg("This device may be short of memory. The browser said: {fault}", {
      fault: fault.message.trim().split("\n").at(-1) ?? "",
    });
  }
  return BUILT.site
    ? msg("A part of it could not be fetched. Check the connection, or ask about a filter.")
    : msg("This file is damaged or cut short. Download it again.");
}

/** @param {State} state */
function whyNotSaved({ keeping }) {
  return {
    saving: "",
    unsaved: "",
    refused: msg("This browser will not store anything for this page."),
    full: msg("This browser's storage is full."),
    newer: msg("The games here were saved by a newer dond. Open that one to play them."),
    changed: msg("This game has gone on in another tab. Reload this page to catch up."),
  }[keeping];
}

/** @param {string} why */
function offerWaysOn(why) {
  const goOn = () => tell("goOnUnsaved");
  openDialog(
    msg("That could not be saved"),
    h("p", "not-saved", why),
    h(
      "p",
      "",
      msg("You can go on, but what you play is lost when the page closes, unless you export it."),
    ),
    h(
      "div",
      "row",
      button(msg("Export"), exportEverything),
      button(msg("Go on unsaved"), goOn, "gold"),
    ),
  );
}
