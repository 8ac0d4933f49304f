// Along the top of the stage: where the match has got to, and the tools.

import { openHint } from "../coach/dialogs.js";
import { openMenu } from "../dialogs/menu.js";
import { openSheet } from "../dialogs/sheet.js";
import { h, patch } from "../dom.js";
import { keepUp } from "../following.js";
import { heading } from "../notes.js";
import { isMuted, mute } from "../sound/mutes.js";
import { stopSpeaking } from "../sound/speech.js";
import { iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Scene, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Bar extends HTMLElement {
  #heading = h("h1");
  #seating = h("p", "seating");
  #code = h("p", "code");
  #tools = h("div", "tools");
  /** @type {{view: View, scene: Scene} | undefined} */
  #shown;

  /** @param {Visit} visit @param {() => void} standIn */
  constructor(visit, standIn) {
    super();
    this.visit = visit;
    this.standIn = standIn;
    const where = h("div", "where", this.#heading, this.#seating);
    this.append(visit.album.logo(), where, this.#code, this.#tools);
  }

  /** @param {View} view @param {Scene} scene @param {boolean} [idle] */
  update(view, scene, idle = false) {
    this.#shown = { view, scene };
    keepUp(view);
    const over = idle && view.finished;
    const { title, phones } = view.settings;
    this.#heading.textContent = over ? msg("Final scores") : headingOf(view, scene);
    this.#seating.textContent = [title, !over && scene.seating].filter(Boolean).join(" · ");
    patch(this.#code, [phones, scene.fingerprint], () => [
      scene.fingerprint &&
        h(
          "span",
          { title: scene.fingerprint },
          msg("shuffle {fingerprint}", { fingerprint: scene.fingerprint.slice(0, 8) }),
        ),
      phones && h("span", "", msg("code {code}", { code: h("b", "", view.code) })),
    ]);
    const decides = ["answer", "offer", "haggle", "guess", "gamble", "last_box"].includes(
      view.turn?.step ?? "",
    );
    const hint = idle && view.hints && decides && this.visit.acts(view);
    this.#drawTools(idle && view.can_take_back && this.visit.me.organiser, hint);
  }

  /** @param {boolean} undo @param {boolean} hint */
  #drawTools(undo, hint) {
    const { visit } = this;
    /** @param {(view: View, scene: Scene) => unknown} act */
    const now = (act) => () => this.#shown && act(this.#shown.view, this.#shown.scene);
    const toggle = () => {
      mute(!isMuted());
      stopSpeaking();
      this.#drawTools(undo, hint);
      this.#tools.querySelector("button:nth-last-child(2)")?.closest("button")?.focus();
    };
    const takeBack = now((view) => visit.do("take-back", { seq: view.seq }));
    patch(this.#tools, [undo, hint, isMuted()], () => [
      hint && iconButton("hint", msg("Hint"), () => openHint(visit)),
      undo && iconButton("undo", msg("Take back the last move"), takeBack),
      iconButton(
        "sheet",
        msg("Score sheet"),
        now((view, scene) => openSheet(view, scene, visit)),
      ),
      isMuted()
        ? iconButton("muted", msg("Turn sound on"), toggle)
        : iconButton("sound", msg("Mute"), toggle),
      iconButton(
        "menu",
        msg("Menu"),
        now((view) => openMenu(view, visit, this.standIn)),
      ),
    ]);
  }
}

/** After a deal the game goes on to the next round at once, while the vote is on this one's offer.
 * @param {View} view @param {Scene} scene */
function headingOf({ audience }, scene) {
  const vote = audience?.vote;
  if (!vote?.open) return scene.heading;
  return heading({ ...scene, round: vote.round, dealt: scene.deal !== null });
}

customElements.define("dond-bar", Bar);
