// The organiser's forms for adding players. What is typed and chosen outlasts their redrawing.

import { attempt } from "../api.js";
import { h } from "../dom.js";
import { button, field, form, select } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Catalogue, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Adding {
  #name = h("input", { required: true, autocomplete: "off" });
  #character = "television";

  /** @param {Visit} visit @param {() => void} added */
  constructor(visit, added) {
    this.visit = visit;
    this.added = added;
  }

  /** In Everyone at once. @param {View} view */
  teams({ settings }) {
    const label = field(msg("A player or team with no phone"), this.#name);
    const add = h("button", "button", msg("Add player"));
    const join = () => (settings.nicknames || this.#name.reportValidity()) && this.#add("audience");
    return [
      form("inline", () => void this.#add("teams"), label, add),
      !this.visit.me.member && button(msg("Play under that name myself"), join, "quiet"),
    ];
  }

  /** It is not waited for, so that the next name can be typed and sent at once.
   * @param {"seats" | "teams" | "audience"} path */
  async #add(path) {
    const name = this.#name.value;
    this.#name.value = "";
    const adding =
      path === "teams" ? this.visit.ask(path, { name }) : this.visit.enter(path, { name });
    if (await attempt(adding.then(() => true))) this.added();
    else this.#name.value ||= name;
  }

  /** @param {Catalogue} known */
  seats({ characters }) {
    const character = select(characters, this.#character, (chosen) => {
      this.#character = String(chosen);
    });
    const addComputer = () => this.visit.do("computers", { character: this.#character });
    const add = (/** @type {string} */ label) => h("button", "button", label);
    return [
      form(
        "inline",
        () => void this.#add("seats"),
        field(msg("Someone on this screen"), this.#name),
        add(msg("Add player")),
      ),
      form(
        "inline",
        addComputer,
        field(msg("A computer player"), character),
        add(msg("Add computer")),
      ),
    ];
  }
}
