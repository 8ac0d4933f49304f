// Before a match: who is playing, and by which rules.

import { attempt, catalogue } from "../api.js";
import { earlierLink } from "../coach/matches.js";
import { openSeats, shareOrganising } from "../dialogs/seats.js";
import { h, patch } from "../dom.js";
import { hatButton } from "../event/hat.js";
import { openMembers } from "../event/members.js";
import { keepUp } from "../following.js";
import { quizFields } from "../quiz/plan.js";
import { sound } from "../sound/speaker.js";
import { button, folded, icon, iconButton, rulesButton } from "../widgets.js";
import { allOf, msg } from "../words.js";
import { Adding } from "./adding.js";
import { Invitation } from "./invite.js";
import { passForm } from "./pass.js";
import { gameOf, houseRules } from "./rules.js";

/** @import { PlayerView, View } from "#api" */
/** @import { Visit } from "../visit.js" */

// Longer than a reload takes.
const SECONDS_TO_BE_MISSED = 5;

export class Lobby extends HTMLElement {
  #title = h("h1");
  #summary = h("p", "summary");
  #seats = h("ol", "seats");
  #waiting = h("p", "small");
  #along = h("span");
  #drawing = h("div", "stack");
  #forms = h("div", "stack");
  #quiz = h("div", "stack");
  #rules = h("div", "fields");
  #options = folded(msg("Board and options"), this.#rules);
  #earlier = h("div", "row");
  #note = h("p", { class: "lobby-note", role: "status" });
  #people = 0;
  #gone = h("p", { class: "fault", role: "status" });
  #missing = 0;

  /** @param {Visit} visit @param {() => void} again Shows the latest view again. */
  constructor(visit, again) {
    super();
    this.visit = visit;
    this.adding = new Adding(visit, again);
    this.invitation = new Invitation(visit);
    this.start = button(msg("Start"), () => visit.do("start"), "gold huge");
    this.share = shareOrganising(visit, "quiet");
    this.handOn = button(msg("Hand a seat on"), () => openSeats(visit), "quiet");
    this.pass = passForm(visit, again);
    this.members = button(msg("See who"), () => openMembers(visit), "slim");
    this.audience = h("div", "playing-along", this.#along, this.members);
    const home = h("a", { class: "logo", href: "#/" }, "dond");
    const players = h(
      "section",
      "panel players",
      h("h2", "", msg("Players")),
      this.#seats,
      this.#waiting,
      this.audience,
      this.#drawing,
      this.#forms,
      this.#quiz,
      this.#options,
      h("div", "lobby-go", this.#note, this.start, this.#gone),
      h("div", "row", rulesButton(visit, "quiet"), this.handOn, this.share),
      this.pass,
      this.#earlier,
    );
    this.invitation.className = "panel";
    const heading = h("div", "lobby-title", visit.album.logo(), this.#title, this.#summary);
    const top = h("header", "page-top", home, heading);
    this.append(h("div", "page", top, h("div", "lobby", players, this.invitation)));
  }

  /** @param {View} view */
  async update(view) {
    keepUp(view);
    const known = await attempt(catalogue());
    const mode = known && gameOf(view, known);
    const { lobby, everyone } = view;
    if (!known || !mode || !lobby) return;
    const { organiser, latecomer, member } = this.visit.me;
    this.dataset.who = organiser ? "organiser" : this.visit.watching ? "tv" : "guest";
    this.#title.textContent = view.settings.title || mode.title;
    this.#summary.textContent = view.quiz?.summary ?? mode.summary;
    patch(this.#earlier, view.earlier, () => [earlierLink(view)]);
    this.#earlier.hidden = !view.earlier || this.visit.watching;
    patch(this.#seats, [view.seats, lobby.roles, everyone?.players, this.visit.me], () =>
      everyone
        ? everyone.players.map((player) => this.#player(player))
        : view.seats.map((_, seat) => this.#seat(view, seat)),
    );
    const people = this.#seats.children.length;
    this.#seats.classList.toggle("many", people > 3);
    if (people > this.#people && this.#people) sound("pick");
    this.#people = people;
    this.#waiting.textContent = view.latecomers.length
      ? msg("Waiting for a seat: {names}", { names: allOf(view.latecomers, "narrow") })
      : "";
    patch(this.#forms, [organiser, lobby.full, !everyone, !member, view.settings.nicknames], () => {
      if (organiser && everyone) return this.adding.teams(view);
      return organiser && !lobby.full ? this.adding.seats(known) : [];
    });
    const canDraw = organiser && view.settings.console && mode.own_banker && !everyone;
    patch(this.#drawing, [canDraw, view.draws, !view.audience], () => [
      canDraw && hatButton(view, this.visit),
    ]);
    this.audience.hidden = !view.audience;
    this.#along.textContent = view.audience?.text ?? "";
    this.#options.hidden = this.start.hidden = !organiser;
    const allListed = everyone && everyone.players.length === view.audience?.people;
    this.members.hidden = !organiser || Boolean(allListed);
    this.share.hidden = !(organiser && view.settings.phones);
    this.handOn.hidden = !(organiser && view.seats.length);
    this.pass.hidden = this.dataset.who !== "guest";
    const { dealer, audience, nicknames, console: compere } = view.settings;
    const rules = [mode.name, view.board, view.options, dealer, audience, nicknames, compere];
    patch(this.#rules, rules, () => houseRules(view, this.visit, known));
    patch(this.#quiz, [view.quiz, organiser], () => [
      view.quiz && organiser && quizFields(view.quiz, this.visit),
    ]);
    this.#miss(lobby.unattended && !organiser);
    this.start.disabled = !lobby.ready;
    const welcome = member ? msg("You're in, {name}!", { name: member.name }) : msg("You're in!");
    const yours = latecomer ? msg("Every seat is taken, so you will watch.") : welcome;
    const guest = this.dataset.who === "guest";
    this.#note.textContent = guest
      ? [yours, msg("The organiser starts the game.")].join(" ")
      : lobby.note;
    this.invitation.update(view);
  }

  /** Say so, if the organiser stays away. @param {boolean} away */
  #miss(away) {
    const say = () => {
      this.#gone.textContent = msg(
        'The organiser has gone, and nobody else can start. Ask them to open this room again. If their device is lost, run "{command}" where the game runs.',
        { command: `dond organiser ${this.visit.code}` },
      );
    };
    if (away) {
      this.#missing ||= setTimeout(say, SECONDS_TO_BE_MISSED * 1000);
    } else {
      clearTimeout(this.#missing);
      this.#missing = 0;
      this.#gone.textContent = "";
    }
  }

  /** @param {View} view @param {number} number */
  #seat(view, number) {
    const { key, name, kind, character } = view.seats[number];
    const { organiser } = this.visit.me;
    const role = view.lobby?.roles[number];
    const names = view.seats.map((seat) => seat.key);
    names.splice(number - 1, 2, key, names[number - 1]);
    const mine = !organiser && this.visit.holds(number);
    const device = kind === "phone" ? msg("Phone") : msg("This screen");
    const what = character ? computer(character) : mine ? msg("You") : organiser && device;
    return h(
      "li",
      mine ? "mine" : "",
      icon(kind),
      h("span", "who", h("b", "", name), h("small", "", [role, what].filter(Boolean).join(" · "))),
      organiser &&
        number > 0 &&
        iconButton("up", msg("Move {name} up", { name }), () => this.visit.do("order", { names })),
      organiser &&
        iconButton("close", msg("Remove {name}", { name }), () =>
          this.visit.do("remove", { name: key }),
        ),
    );
  }

  /** In Everyone at once. @param {PlayerView} player */
  #player({ name, team }) {
    const { organiser, member } = this.visit.me;
    return h(
      "li",
      name === member?.name ? "mine" : "",
      icon(team ? "shared" : "phone"),
      h("span", "who", h("b", "", name)),
      organiser &&
        iconButton("close", msg("Remove {name}", { name }), () =>
          this.visit.do("remove", { name }),
        ),
    );
  }
}

/** @param {string} character */
function computer(character) {
  /** @type {Record<string, string>} */
  const labels = {
    television: msg("Computer: television"),
    cautious: msg("Computer: cautious"),
    bold: msg("Computer: bold"),
    sharp: msg("Computer: sharp"),
  };
  return labels[character] ?? msg("Computer");
}

customElements.define("dond-lobby", Lobby);
