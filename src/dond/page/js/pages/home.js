// Home: a game in one click, and the ways to play together.

import { catalogue } from "../api.js";
import { h } from "../dom.js";
import { networked } from "../edition.js";
import { dressStudio, light } from "../look.js";
import { visited } from "../memory.js";
import { about } from "../notes.js";
import { button, codeInput, field, folded, form, howToPlay, select } from "../widgets.js";
import { msg } from "../words.js";
import { footer } from "./footer.js";
import { prop } from "./parts.js";
import { begin, openEvent, openGame, openLesson, openSolo } from "./rooms.js";

/** @import { ModeInfo } from "#api" */

const tools = () => [
  [
    msg("Your own prizes"),
    msg("Paste a list or open a spreadsheet, and play for those."),
    "#/boards",
  ],
  [
    msg("Print"),
    msg("Cards, a score sheet and a packing list, for a game on a real table."),
    "#/print",
  ],
  [
    msg("The coach"),
    msg("Watching the show? Cross off the amounts, and hear whether to deal."),
    "#/coach",
  ],
  [
    msg("Review a game"),
    msg("Open a saved record, step through it, and tell luck from skill."),
    "#/review",
  ],
];

export async function home() {
  const { modes } = await catalogue();
  dressStudio();
  light("up");
  const hero = h(
    "header",
    "hero",
    h("h1", { "aria-label": "dond" }, ...[..."DOND"].map(prop)),
    h("p", "tagline", msg("One case. One Banker. One question.")),
    button(msg("Play now"), () => begin(() => openSolo("us")), "gold huge"),
    button(msg("or play with the UK boxes"), () => begin(() => openSolo("uk")), "quiet"),
  );
  const event = occasion(
    msg("Run an event"),
    msg(
      "You are the compère, with your own prizes and real boxes if you like. The projector shows only the stage.",
    ),
    openEvent,
  );
  const lesson = occasion(
    msg("Teach a lesson"),
    msg(
      "Everyone chooses at each offer, by phone or by hand. Then see who dealt when, against the mean.",
    ),
    openLesson,
  );
  const together = h("div", "modes", ...modes.map(modeCard));
  return h(
    "div",
    "page home",
    h("div", "foyer", hero, h("div", "doors", networked && joinByCode(), resumable())),
    h("section", "", h("h2", "", msg("Play together")), together),
    h("section", "", h("h2", "", msg("For a hall or a class")), h("div", "modes", event, lesson)),
    h("section", "", h("h2", "", msg("More")), h("div", "modes", ...tools().map(toolCard))),
    footer(),
  );
}

/** @param {ModeInfo} mode */
function modeCard(mode) {
  const length = h("span", "", mode.lengths[0].text);
  const sizes = mode.lengths.map((size) => ({ value: size, label: `${size.people}` }));
  const people = select(sizes, sizes[0].value, ({ text }) => {
    length.textContent = text;
  });
  people.setAttribute("aria-label", msg("People for {game}", { game: mode.title }));
  const go = button(msg("Set up"), () => begin(() => openGame(mode)));
  go.setAttribute("aria-label", msg("Set up {game}", { game: mode.title }));
  return h(
    "article",
    "panel mode",
    h("h3", "", mode.title),
    h("p", "size", mode.size),
    h("p", "", mode.summary),
    howToPlay(mode),
    // Translators: a number of people to choose, and how long their match takes.
    h("p", "length", msg("For {people} {length}", { people, length })),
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
  return form(
    "panel inline",
    go,
    field(msg("Join with a code"), code),
    h("button", "button", msg("Join")),
  );
}

function resumable() {
  const rooms = visited();
  const open = rooms.filter((room) => !room.over);
  const others = rooms.filter((room) => !open.slice(0, 3).includes(room));
  /** @param {typeof rooms} some */
  const list = (some) => {
    const links = some.map(({ code, facts, about: kept }) =>
      h("a", { href: `#/${code}` }, h("b", "", code), h("span", "", facts ? about(facts) : kept)),
    );
    return h("ul", "rooms", ...links.map((link) => h("li", "", link)));
  };
  return (
    rooms.length > 0 &&
    h(
      "section",
      "panel",
      h("h2", "", open.length ? msg("Resume") : msg("Your games")),
      list(open.slice(0, 3)),
      others.length > 0 && folded(msg("Earlier games"), list(others)),
    )
  );
}
