// Home: a game in one click, and the ways to play together.

import { catalogue } from "../api.js";
import { h } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { visited } from "../memory.js";
import { button, codeInput, field, folded, form, howToPlay, select } from "../widgets.js";
import { prop } from "./parts.js";
import { begin, openEvent, openGame, openLesson, openSolo } from "./rooms.js";

/** @import { ModeInfo } from "#api" */

const TOOLS = [
  ["Your own prizes", "Paste a list or open a spreadsheet, and play for those.", "#/boards"],
  ["Print", "Cards, a score sheet and a packing list, for a game on a real table.", "#/print"],
  ["The coach", "Watching the show? Cross off the amounts, and hear whether to deal.", "#/coach"],
  ["Review a game", "Open a saved record, step through it, and tell luck from skill.", "#/review"],
];

export async function home() {
  const { modes } = await catalogue();
  dressStudio();
  light("up");
  const hero = h(
    "header",
    "hero",
    h("h1", { "aria-label": "dond" }, ...[..."DOND"].map(prop)),
    h("p", "tagline", "One case. One Banker. One question."),
    button("Play now", () => begin(() => openSolo("us")), "gold huge"),
    button("or play with the UK boxes", () => begin(() => openSolo("uk")), "quiet"),
  );
  const event = occasion(
    "Run an event",
    "You are the compère, with your own prizes and real boxes if you like. The projector shows only the stage.",
    openEvent,
  );
  const lesson = occasion(
    "Teach a lesson",
    "Everyone chooses at each offer, by phone or by hand. Then see who dealt when, against the mean.",
    openLesson,
  );
  const together = h("div", "modes", ...modes.map(modeCard));
  return h(
    "div",
    "page home",
    h("div", "foyer", hero, h("div", "doors", joinByCode(), resumable())),
    h("section", "", h("h2", "", "Play together"), together),
    h("section", "", h("h2", "", "For a hall or a class"), h("div", "modes", event, lesson)),
    h("section", "", h("h2", "", "More"), h("div", "modes", ...TOOLS.map(toolCard))),
    h("footer", "", "An open Deal or No Deal, with no tie to the owners of the show."),
  );
}

/** @param {ModeInfo} mode */
function modeCard(mode) {
  const length = h("span", "", mode.lengths[0].text);
  const sizes = mode.lengths.map((size) => ({ value: size, label: `${size.people}` }));
  const people = select(sizes, sizes[0].value, ({ text }) => {
    length.textContent = text;
  });
  people.ariaLabel = `People for ${mode.title}`;
  const go = button("Set up", () => begin(() => openGame(mode)));
  go.ariaLabel = `Set up ${mode.title}`;
  return h(
    "article",
    "panel mode",
    h("h3", "", mode.title),
    h("p", "size", `For ${mode.size}`),
    h("p", "", mode.summary),
    howToPlay(mode),
    h("p", "length", "For ", people, " ", length),
    go,
  );
}

/** @param {string} title @param {string} summary @param {Parameters<typeof begin>[0]} open */
function occasion(title, summary, open) {
  return h(
    "article",
    "panel mode",
    h("p", "", summary),
    button(title, () => begin(open)),
  );
}

/** @param {string[]} tool */
function toolCard([title, summary, href]) {
  return h("a", { class: "panel mode", href }, h("h3", "", title), h("p", "", summary));
}

function joinByCode() {
  const code = codeInput();
  const go = () => {
    location.hash = `#/${code.value.toUpperCase().replace(/[^A-Z0-9]/g, "")}`;
  };
  return form("panel inline", go, field("Join with a code", code), h("button", "button", "Join"));
}

function resumable() {
  const rooms = visited();
  const open = rooms.filter((room) => !room.over);
  const others = rooms.filter((room) => !open.slice(0, 3).includes(room));
  /** @param {typeof rooms} some */
  const list = (some) => {
    const links = some.map(({ code, about }) =>
      h("a", { href: `#/${code}` }, h("b", "", code), h("span", "", about)),
    );
    return h("ul", "rooms", ...links.map((link) => h("li", "", link)));
  };
  return (
    rooms.length > 0 &&
    h(
      "section",
      "panel",
      h("h2", "", open.length ? "Resume" : "Your games"),
      list(open.slice(0, 3)),
      others.length > 0 && folded("Earlier games", list(others)),
    )
  );
}
