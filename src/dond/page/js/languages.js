// Which language this device speaks, and the globe that changes it.

import { attempt, wordsIn } from "./api.js";
import { closing, openDialog } from "./dialogs/dialog.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button, icon, iconButton } from "./widgets.js";
import { ENGLISH, language, msg, speak } from "./words.js";

const OFFERED =
  document.querySelector("meta[name=languages]")?.getAttribute("content")?.split(" ") ?? [];

/** The latest choice, whose words may yet be on their way. */
let wanted = "";

/** The address's, then the one chosen here before, then the browser's. */
function preferred() {
  const wishes = [new URLSearchParams(location.search).get("lang"), recall("language")];
  const codes = [...wishes, ...navigator.languages].map((tag) => String(tag).split(/[-_]/)[0]);
  return codes.map((code) => code.toLowerCase()).find((code) => OFFERED.includes(code)) ?? "en";
}

/** If its words cannot be had, the page stays as it is. @returns Whether it now speaks it. */
export async function learnLanguage(code = preferred()) {
  wanted = code;
  const words = code === "en" ? ENGLISH : await attempt(wordsIn(code, () => wanted === code));
  if (!words || wanted !== code) return false;
  speak(words);
  return true;
}

/** @param {string} code */
async function choose(code) {
  const from = language();
  if (!(await learnLanguage(code))) return;
  const address = new URL(location.href);
  if (!remember("language", code) || address.searchParams.has("lang")) {
    address.searchParams.set("lang", code);
    history.replaceState(history.state, "", address);
  }
  if (code !== from) dispatchEvent(new CustomEvent("respoken", { detail: from }));
}

/** In that language. @param {string} code */
function nameOf(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

function openLanguages() {
  const sorted = [...OFFERED].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const choices = sorted.map((code) => {
    const made = closing(nameOf(code), () => choose(code), code === language() ? "gold" : "");
    made.lang = code;
    made.setAttribute("aria-current", String(code === language()));
    return made;
  });
  openDialog(msg("Language"), h("div", "menu", ...choices));
}

/** For the corner of a page. */
export function globe() {
  const made = iconButton("globe", msg("Language"), openLanguages);
  made.classList.add("globe");
  return made;
}

/** For the stage's menu. */
export function languageButton() {
  return button(h("span", "with-icon", icon("globe"), msg("Language")), openLanguages);
}
