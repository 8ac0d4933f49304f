// A room's pictures on this screen. All are fetched at once, in the board's order, so that none is
// late for its reveal and no request tells what is in a case.

import { reason } from "../api.js";
import { h } from "../dom.js";
import { backdrop } from "../look.js";
import { msg } from "../words.js";
import { blobOf } from "./shrink.js";

/** @import { Listed, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class Album {
  /** @type {Listed | undefined} */
  #listed;
  #wanted = 0;
  /** By fingerprint. @type {Map<string, string>} */
  #urls = new Map();
  /** @type {HTMLImageElement[]} */
  #logos = [];

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** Nothing waits for this: a game goes on without its pictures. @param {View} view */
  async follow({ pictured }) {
    if (pictured === this.#wanted) return;
    this.#wanted = pictured;
    const wanted = () => this.#wanted === pictured;
    try {
      /** @type {Listed} */
      const listed = await this.visit.ask("pictures", undefined, wanted);
      if (!wanted()) return;
      this.#listed = listed;
      const { logo, background, prizes } = listed;
      for (const name of [logo, background, ...prizes.map(({ picture }) => picture)]) {
        if (name && !this.#urls.has(name)) {
          const { picture } = await this.visit.ask(
            `picture?fingerprint=${name}`,
            undefined,
            wanted,
          );
          if (!wanted()) return;
          if (picture) this.#urls.set(name, URL.createObjectURL(blobOf(picture)));
        }
        this.#dress(listed);
      }
    } catch (error) {
      reason(error);
      if (wanted()) this.#wanted = -1; // The next view tries again.
    }
  }

  close() {
    this.#wanted = -1;
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
    backdrop();
  }

  /** It stays hidden unless there is one. */
  logo() {
    const logo = h("img", { class: "own-logo", alt: "", hidden: true });
    this.#logos.push(logo);
    return logo;
  }

  /** A prize's picture and its line of thanks, as far as it has them.
   * @param {View} view @param {number} prize */
  gift(view, prize) {
    const gift = this.#listed?.rev === view.pictured ? this.#listed.prizes[prize] : undefined;
    const src = gift && this.#urls.get(gift.picture);
    return {
      picture: src ? h("img", { src, alt: "" }) : undefined,
      thanks: gift?.donor ? msg("With thanks to {donor}", { donor: gift.donor }) : "",
    };
  }

  /** @param {Listed} listed */
  #dress({ logo, background }) {
    const src = this.#urls.get(logo);
    for (const each of this.#logos) {
      each.hidden = !src;
      if (src && each.src !== src) each.src = src;
    }
    backdrop(this.#urls.get(background));
  }
}
