// Where a guest gives their name.

import { Refusal, reason } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { prop } from "../pages/parts.js";
import { field, form, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { passForm } from "./pass.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Door extends HTMLElement {
  #title = h("h1");
  #shownOut = h("p", "fault");
  #note = h("p");
  #name = h("input", { required: true, autocomplete: "nickname", value: recall("name") });
  #fault = h("p", { class: "fault", role: "alert" });
  #asking = field(msg("Your name"), this.#name);
  #wayIn = "seats";
  wasInside = false;

  /** @param {Visit} visit @param {() => void} entered */
  constructor(visit, entered) {
    super();
    this.visit = visit;
    const join = async () => {
      try {
        await this.#join();
        this.#fault.textContent = "";
        entered();
      } catch (error) {
        this.#fault.textContent = reason(error);
      }
    };
    const panel = h(
      "div",
      "panel",
      this.#title,
      this.#shownOut,
      this.#note,
      form("stack", join, this.#asking, h("button", "button gold huge", msg("Join"))),
      this.#fault,
      passForm(visit, entered),
      linkButton(msg("Just watch"), `#/tv/${visit.code}`, "quiet"),
    );
    const code = h(
      "div",
      { class: "letters", "aria-hidden": "true" },
      ...[...visit.code].map(prop),
    );
    this.append(h("div", "page narrow", code, panel));
  }

  connectedCallback() {
    this.#name.focus();
  }

  /** @param {View} view */
  update(view) {
    const seatFree = view.lobby && !view.lobby.full;
    this.#wayIn = view.audience ? "audience" : seatFree ? "seats" : "latecomers";
    this.#asking.hidden = this.#name.disabled = Boolean(view.audience && view.settings.nicknames);
    this.#title.textContent = view.settings.title || msg("Join room {code}", { code: view.code });
    this.#shownOut.textContent = this.wasInside
      ? msg("This device no longer has a place here.")
      : "";
    /** @type {Record<string, string>} */
    const notes = {
      audience: view.everyone
        ? ""
        : msg("Play along: at each offer, choose deal or no deal for yourself."),
      latecomers: view.lobby
        ? msg("Every seat is taken. Give your name to watch, and to get a seat when one is free.")
        : msg(
            "The match has started. Give your name to watch, and to get a seat when one is free.",
          ),
    };
    this.#note.textContent = notes[this.#wayIn] ?? "";
  }

  async #join() {
    const name = this.#name.value;
    try {
      await this.visit.enter(this.#wayIn, { name });
    } catch (error) {
      const justMissed = error instanceof Refusal && ["started", "full"].includes(error.code);
      if (!justMissed || this.#wayIn !== "seats") throw error;
      await this.visit.enter("latecomers", { name });
    }
    remember("name", name);
  }
}

customElements.define("dond-door", Door);
