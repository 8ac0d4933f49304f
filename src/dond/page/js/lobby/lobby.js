// Before a match: who is playing, and by which rules.

import { attempt, catalogue } from "../api.js";
import { shareOrganising } from "../dialogs/seats.js";
import { h, patch } from "../dom.js";
import { openMembers } from "../event/members.js";
import { sounds } from "../sound.js";
import { button, field, folded, form, icon, iconButton, select } from "../widgets.js";
import { Invitation } from "./invite.js";
import { houseRules } from "./rules.js";

/** @import { Catalogue, View } from "#api" */
/** @import { Visit } from "../visit.js" */

const KINDS = { computer: "Computer", phone: "Phone", shared: "This screen" };

export class Lobby extends HTMLElement {
  #title = h("h1");
  #summary = h("p", "summary");
  #seats = h("ol", "seats");
  #waiting = h("p", "small");
  #along = h("span");
  #adding = h("div", "stack");
  #rules = h("div", "fields");
  #options = folded("Board and options", this.#rules);
  #how = h("ol");
  #note = h("p", { class: "lobby-note", role: "status" });
  #name = h("input", { required: true, autocomplete: "off" });
  #character = "television";
  #people = 0;

  /** @param {Visit} visit @param {() => void} again Shows the latest view again. */
  constructor(visit, again) {
    super();
    this.visit = visit;
    this.again = again;
    this.invitation = new Invitation(visit);
    this.start = button("Start", () => visit.do("start"), "gold huge");
    this.share = shareOrganising(visit, "quiet");
    this.members = button("See who", () => openMembers(visit), "slim");
    this.audience = h("div", "playing-along", this.#along, this.members);
    const home = h("a", { class: "logo", href: "#/" }, "dond");
    const players = h(
      "section",
      "panel players",
      h("h2", "", "Players"),
      this.#seats,
      this.#waiting,
      this.audience,
      this.#adding,
      this.#options,
      folded("How to play", this.#how),
      h("div", "lobby-go", this.#note, this.start),
      this.share,
    );
    this.invitation.className = "panel";
    const top = h("header", "page-top", home, h("div", "", this.#title, this.#summary));
    this.append(h("div", "page", top, h("div", "lobby", players, this.invitation)));
  }

  /** @param {View} view */
  async update(view) {
    const known = await attempt(catalogue());
    const mode = known?.modes.find((each) => each.name === view.mode);
    const { lobby } = view;
    if (!known || !mode || !lobby) return;
    const { organiser, latecomer, member } = this.visit.me;
    this.dataset.who = organiser ? "organiser" : this.visit.watching ? "tv" : "guest";
    this.#title.textContent = view.settings.title || mode.title;
    this.#summary.textContent = mode.summary;
    patch(this.#how, mode.name, () => mode.how_to_play.map((step) => h("li", "", step)));
    patch(this.#seats, [view.seats, lobby.roles, this.visit.me], () =>
      view.seats.map((_, seat) => this.#seat(view, seat)),
    );
    this.#seats.classList.toggle("many", view.seats.length > 3);
    if (view.seats.length > this.#people && this.#people) sounds.pick();
    this.#people = view.seats.length;
    this.#waiting.textContent = view.latecomers.length
      ? `Waiting for a seat: ${view.latecomers.join(", ")}`
      : "";
    patch(this.#adding, [organiser, lobby.full], () =>
      organiser && !lobby.full ? this.#adders(known) : [],
    );
    this.audience.hidden = !view.audience;
    this.#along.textContent = view.audience?.text ?? "";
    this.#options.hidden = this.start.hidden = this.members.hidden = !organiser;
    this.share.hidden = !(organiser && view.settings.phones);
    patch(this.#rules, [view.mode, view.board, view.options, view.settings], () =>
      houseRules(view, this.visit, known),
    );
    this.start.disabled = !lobby.ready;
    const welcome = member ? `You're in, ${member.name}!` : "You're in!";
    const yours = latecomer ? "Every seat is taken, so you will watch." : welcome;
    const guest = this.dataset.who === "guest";
    this.#note.textContent = guest ? `${yours} The organiser starts the game.` : lobby.note;
    this.invitation.update(view);
  }

  /** @param {View} view @param {number} number */
  #seat(view, number) {
    const { name, kind, character } = view.seats[number];
    const { organiser } = this.visit.me;
    const role = view.lobby?.roles[number];
    const names = view.seats.map((seat) => seat.name);
    names.splice(number - 1, 2, name, names[number - 1]);
    const mine = !organiser && this.visit.holds(number);
    const what = character ? `Computer: ${character}` : mine ? "You" : organiser && KINDS[kind];
    return h(
      "li",
      mine ? "mine" : "",
      icon(kind),
      h("span", "who", h("b", "", name), h("small", "", [role, what].filter(Boolean).join(" · "))),
      organiser &&
        number > 0 &&
        iconButton("up", `Move ${name} up`, () => this.visit.do("order", { names })),
      organiser && iconButton("close", `Remove ${name}`, () => this.visit.do("remove", { name })),
    );
  }

  /** @param {Catalogue} known */
  #adders({ characters }) {
    // It is not waited for, so that the next name can be typed and sent at once.
    const addPerson = async () => {
      const name = this.#name.value;
      this.#name.value = "";
      if (await attempt(this.visit.enter("seats", { name }).then(() => true))) this.again();
      else this.#name.value ||= name;
    };
    const character = select(characters, this.#character, (chosen) => {
      this.#character = String(chosen);
    });
    const addComputer = () => this.visit.do("computers", { character: this.#character });
    const add = (/** @type {string} */ label) => h("button", "button", label);
    return [
      form(
        "inline",
        () => void addPerson(),
        field("Someone on this screen", this.#name),
        add("Add player"),
      ),
      form("inline", addComputer, field("A computer player", character), add("Add computer")),
    ];
  }
}

customElements.define("dond-lobby", Lobby);
