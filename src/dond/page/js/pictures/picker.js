// Choosing one picture in the editor.

import { reason } from "../api.js";
import { fill, h } from "../dom.js";
import { button, iconButton, toast } from "../widgets.js";
import { msg } from "../words.js";
import { OWN, pictureOf } from "./drawer.js";
import { addPicture } from "./own.js";
import { blobOf } from "./shrink.js";

/** @import { Kind } from "./shrink.js" */

export class Picker extends HTMLElement {
  #file = h("input", { type: "file", accept: "image/*", hidden: true });
  #name = "";

  /** @param {Kind} kind @param {string} label @param {(name: string) => void} chosen */
  constructor(kind, label, chosen) {
    super();
    const choose = (/** @type {string} */ name) => {
      this.name = name;
      chosen(name);
    };
    this.#file.onchange = async () => {
      const [file] = this.#file.files ?? [];
      if (file) await addPicture(file, kind).then(choose, (error) => toast(reason(error)));
      this.#file.value = "";
    };
    this.thumbnail = h("span");
    this.drop = iconButton("close", msg("Remove the picture"), () => choose(""));
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", label);
    const open = button(label, () => this.#file.click(), "slim");
    this.append(open, this.thumbnail, this.drop, this.#file);
  }

  get name() {
    return this.#name;
  }

  set name(name) {
    this.#name = name;
    this.drop.hidden = !name;
    fill(this.thumbnail);
    if (name) this.#show(name);
  }

  /** @param {string} name */
  async #show(name) {
    const picture = await pictureOf(OWN, name);
    if (!picture || name !== this.#name) return;
    const src = URL.createObjectURL(blobOf(picture));
    fill(this.thumbnail, h("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) }));
  }
}

customElements.define("dond-picker", Picker);
