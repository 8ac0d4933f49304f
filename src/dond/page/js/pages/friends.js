// The games to play together, with those first that fit the party.

import { catalogue } from "../api.js";
import { fill, h, range } from "../dom.js";
import { light } from "../look.js";
import { recall, remember } from "../memory.js";
import { button, field, linkButton, select } from "../widgets.js";
import { msg } from "../words.js";
import { card, titled } from "./parts.js";
import { begin, openGame } from "./rooms.js";

/** @import { ModeInfo } from "#api" */

const MOST = 12;
const A_LARGE_GROUP = 6; // From here up, taking turns leaves most of them waiting.

export async function friendsPage() {
  const { modes, everyone } = await catalogue();
  const games = h("div", "cards");
  /** @param {number} people */
  const show = (people) => {
    remember("party", people);
    const offered = people >= A_LARGE_GROUP ? [everyone, ...modes] : [...modes, everyone];
    const fitting = offered.filter((mode) => lengthOf(mode, people));
    const all = new Set([...fitting, ...offered]);
    fill(games, ...[...all].map((mode) => modeCard(mode, people)));
  };
  const sizes = range(2, MOST + 1).map((value) => ({ value, label: `${value}` }));
  const people = recall("party") ?? 2;
  show(people);
  light("up");
  const asked = field(msg("How many of you?"), select(sizes, people, show));
  asked.classList.add("how-many");
  return titled(msg("With friends"), asked, games);
}

/** @param {ModeInfo} mode @param {number} people */
function lengthOf(mode, people) {
  return mode.lengths.find((each) => each.people === people)?.text;
}

/** @param {ModeInfo} mode @param {number} people */
function modeCard(mode, people) {
  const length = lengthOf(mode, people);
  const go = button(msg("Set up"), () => begin(() => openGame(mode)), length ? "gold" : "");
  go.setAttribute("aria-label", msg("Set up {game}", { game: mode.title }));
  const rules = linkButton(msg("How to play"), `#/rules/${mode.name}`, "quiet");
  const about = [h("p", "", mode.summary), h("p", "small", length ?? mode.size)];
  return card(mode.name, mode.title, about, go, rules);
}
