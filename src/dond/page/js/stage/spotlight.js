// The one thing that everyone is looking at.

import { fit, h, patch, stillness } from "../dom.js";
import { sides, winnings } from "../event/answers.js";
import { tellSize } from "../layout.js";
import { prop } from "../pages/parts.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";
import { storyPicture } from "./story.js";

/** @import { Ending, Group, OfferView, Rung, View } from "#api" */
/** @import { Child } from "../dom.js" */
/** @typedef {ReturnType<import("../pictures/album.js").Album["gift"]>} Gift */

const LEAST_REMS = 2.6;
const LAST_BOX = "?"; // In place of its number. It is a box even among cases.

export class Spotlight extends HTMLElement {
  constructor() {
    super();
    new ResizeObserver(() => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      this.classList.toggle("cramped", this.clientHeight <= LEAST_REMS * rem);
    }).observe(this);
  }

  /** @param {string} kind @param {unknown} key @param {() => Child[]} build */
  #show(kind, key, build) {
    this.dataset.shows = kind;
    this.classList.remove("pictured");
    this.querySelector(".gift")?.remove();
    if (key === LAST_BOX) this.dataset.prop = "box";
    else delete this.dataset.prop;
    return patch(this, [kind, key], build);
  }

  clear() {
    this.#show("", null, () => []);
  }

  /** A closed case comes forward. @param {number | string} number @param {DOMRect} [from] */
  bring(number, from, caption = "") {
    const fresh = this.#show("case", number, () => [
      h("div", "big", h("div", "inside"), prop(number)),
      h("p", "caption"),
    ]);
    const [big, under] = this.children;
    under.textContent = caption;
    big.className = "big";
    big.children[0].replaceChildren();
    tellSize(this, this.getBoundingClientRect());
    const to = big.getBoundingClientRect();
    if (!fresh || !from?.width || !to.width || stillness.matches) return;
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    const transform = [`translate(${x}px, ${y}px) scale(${from.width / to.width})`, "none"];
    big.animate({ transform }, { duration: 380, easing: "cubic-bezier(.2, .8, .2, 1)" });
  }

  lastBox() {
    this.bring(LAST_BOX, undefined, msg("The last box"));
  }

  tremble() {
    this.querySelector(".big")?.classList.add("trembling");
  }

  /** @param {Rung} rung @param {"low" | "high"} side */
  open({ label, text }, side) {
    const big = this.querySelector(".big");
    if (!big) return;
    const plate = h("div", `plate ${side}`, fit(h("b", label ? "label" : ""), label ?? text));
    if (label && text) plate.append(h("small", "", text));
    big.children[0].replaceChildren(plate);
    big.className = "big open";
  }

  /** The picture and the donor of what has just been opened. @param {Gift} gift */
  present({ picture, thanks }) {
    const [plate, caption] = [this.querySelector(".plate b"), this.querySelector(".caption")];
    if (picture) {
      this.classList.add("pictured");
      this.append(
        h("div", "gift", picture, h("b", "", plate?.textContent), thanks && h("p", "", thanks)),
      );
    } else if (thanks && caption) caption.replaceChildren(fit(h("span", "thanks"), thanks));
  }

  /** The same, over the result of a game in which it was won. @param {Gift} gift */
  award({ picture, thanks }) {
    if (!picture && !thanks) return;
    const gift = h(
      "div",
      picture ? "gift pictured" : "gift",
      picture,
      thanks && h("p", "", thanks),
    );
    this.querySelector(".result")?.prepend(gift);
  }

  /** The Banker, up in the booth. @param {boolean} ringing */
  call(ringing) {
    this.#show("call", null, () => [h("div", "booth", h("div", "telephone", h("i")))]);
    this.firstElementChild?.classList.toggle("ringing", ringing);
  }

  /** @param {OfferView} offer @param {string} [rising] A figure on the way up to it. */
  figure({ heading, name, text, label }, rising) {
    this.#show("figure", null, () => [h("div", "sign", h("small"), h("b"), h("span"))]);
    const [top, old, under] = this.children[0].children;
    const isThing = name !== text;
    // Sized for the figure that it will reach, unless one on the way has pence and is longer.
    const longest = rising && rising.length > name.length ? rising : name;
    const main = fit(h("b", isThing ? "label" : ""), longest);
    top.textContent = heading;
    main.textContent = rising ?? name;
    old.replaceWith(main);
    under.textContent = rising ? "" : isThing ? text : label;
  }

  /** @param {"deal" | "no_deal"} answer @param {string} [amount] */
  stamp(answer, amount) {
    this.#show("stamp", answer, () => [
      fit(h("p", `stamp ${answer}`), answer === "deal" ? msg("Deal!") : msg("No deal!")),
      amount && h("p", "caption", amount),
    ]);
  }

  /** @param {Group[]} groups @param {number} rev */
  answers(groups, rev) {
    this.#show("answers", rev, () => [sides(groups)]);
  }

  /** The last two cases. @param {number} own @param {number} other @param {string} whose */
  pair(own, other, whose) {
    const one = (/** @type {number} */ number, /** @type {string} */ name) =>
      h("div", "", prop(number), h("p", "caption", name));
    const named = /** @type {{prop: View["board"]["prop"]}} */ (document.documentElement.dataset);
    this.#show("pair", [own, other], () => [
      h("div", "pair", one(own, whose), one(other, msg("The other <case>", { prop: named.prop }))),
    ]);
  }

  /** @param {Ending} ending @param {View} view @param {Child} review @param {(() => void) | false} goOn */
  result(ending, view, review, goOn) {
    const gains = ending.gains.map(({ seat, text }) =>
      h("li", "", h("span", "", view.seats[seat].name), h("b", "label", text)),
    );
    this.#show("result", view.seq, () => [
      h(
        "div",
        `result ${ending.tone}`,
        ending.winnings ? winnings(ending.winnings) : storyPicture(ending.story),
        ending.verdict && h("p", "verdict", ending.verdict),
        view.seats.filter((seat) => seat.scores).length > 1 && h("ul", "gains", ...gains),
        ending.callers && h("p", "callers", ending.callers),
        goOn &&
          h(
            "div",
            "row",
            button(view.finished ? msg("Final scores") : msg("Next game"), goOn, "gold"),
            review,
          ),
      ),
    ]);
    this.querySelector("button")?.focus();
  }
}

customElements.define("dond-spotlight", Spotlight);
