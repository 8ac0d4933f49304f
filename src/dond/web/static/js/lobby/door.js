// Where a guest gives their name.

import { Refusal, reason } from "../api.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { prop } from "../pages/parts.js";
import { field, folded, form } from "../widgets.js";

/** @import { View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Door extends HTMLElement {
  #title = h("h1");
  #note = h("p");
  #name = h("input", { required: true, autocomplete: "nickname", value: recall("name") });
  #pass = h("input", { required: true, autocomplete: "off", class: "code-input" });
  #fault = h("p", { class: "fault", role: "alert" });
  #seatFree = false;

  /** @param {Visit} visit @param {() => void} entered */
  constructor(visit, entered) {
    super();
    this.visit = visit;
    /** @param {() => Promise<void>} enter */
    const through = (enter) => async () => {
      try {
        await enter();
        this.#fault.textContent = "";
        entered();
      } catch (error) {
        this.#fault.textContent = reason(error);
      }
    };
    const join = through(() => this.#join());
    const claim = through(() => visit.enter("claims", { secret: this.#pass.value }));
    const panel = h(
      "div",
      "panel",
      this.#title,
      this.#note,
      form("stack", join, field("Your name", this.#name), h("button", "button gold huge", "Join")),
      this.#fault,
      folded(
        "I have a pass",
        form("inline", claim, field("Pass", this.#pass), h("button", "button", "Use it")),
      ),
      h("a", { href: `#/tv/${visit.code}` }, "Just watch"),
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
    this.#seatFree = Boolean(view.lobby && !view.lobby.full);
    this.#title.textContent = view.settings.title || `Join room ${view.code}`;
    const why = view.lobby ? "Every seat is taken." : "The match has started.";
    this.#note.textContent = this.#seatFree
      ? ""
      : `${why} Give your name to watch, and to get a seat when one is free.`;
  }

  async #join() {
    const name = this.#name.value;
    try {
      await this.visit.enter(this.#seatFree ? "seats" : "latecomers", { name });
    } catch (error) {
      const justMissed = error instanceof Refusal && ["started", "full"].includes(error.code);
      if (!justMissed) throw error;
      await this.visit.enter("latecomers", { name });
    }
    remember("name", name);
  }
}

customElements.define("dond-door", Door);
