// Home: a game in one tap, and a few doors to the rest.

import { homeBoard } from "../boards/country.js";
import { h } from "../dom.js";
import { networked } from "../edition.js";
import { dressStudio, light } from "../look.js";
import { visited } from "../memory.js";
import { challengeIn, todayStatus } from "../tomorrow/today.js";
import { button, codeInput, form, linkButton } from "../widgets.js";
import { msg, plural } from "../words.js";
import { picture, prop, roomLink } from "./parts.js";
import { begin, openSolo } from "./rooms.js";

export function home() {
  dressStudio();
  light("up");
  const unfinished = visited().find((room) => !room.over);
  return h(
    "div",
    "page home",
    h(
      "header",
      "hero",
      h("h1", { "aria-label": "dond" }, ...[..."DOND"].map(prop)),
      h("p", "tagline", msg("One case. One Banker. One question.")),
      button(msg("Play now"), () => begin(() => openSolo(homeBoard())), "gold huge"),
      homeBoard() === "uk"
        ? button(msg("or play with the US cases"), () => begin(() => openSolo("us")), "quiet")
        : button(msg("or play with the UK boxes"), () => begin(() => openSolo("uk")), "quiet"),
      unfinished && roomLink(unfinished, msg("Resume")),
    ),
    h(
      "nav",
      "doors",
      door("today", msg("Today's game"), streak()),
      door("friends", msg("With friends")),
      door("hall", msg("Hall or class")),
    ),
    byCode(),
    h(
      "footer",
      "row",
      linkButton(msg("Your record"), "#/record", "quiet"),
      linkButton(msg("More"), "#/more", "quiet"),
    ),
  );
}

/** @param {string} name Of its page and its picture. @param {string} title @param {string} [note] */
function door(name, title, note) {
  const under = note && h("small", "", note);
  return h(
    "a",
    { class: "panel door", href: `#/${name}` },
    picture(name),
    h("b", "", title),
    under,
  );
}

function streak() {
  const { done, streak: days } = todayStatus();
  if (days > 1) return plural("{count} day running", "{count} days running", days);
  return done ? msg("Played") : undefined;
}

/** A room's code or a challenge's. With no server, there are only challenges. */
function byCode() {
  const code = codeInput();
  const label = networked ? msg("Join with a code") : msg("Paste a challenge");
  code.placeholder = label;
  code.setAttribute("aria-label", label);
  const go = () => {
    const challenge = challengeIn(code.value);
    location.hash = challenge
      ? `#/challenge/${challenge}`
      : `#/${code.value.toUpperCase().replace(/[^A-Z0-9]/g, "")}`;
  };
  return form("inline by-code", go, code, h("button", "button", msg("Join")));
}
