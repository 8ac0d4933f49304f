// A small QR code in the corner of the screen that everyone watches, for whoever comes late.

import { attempt } from "../api.js";
import { fill } from "../dom.js";
import { qrCode } from "../lobby/qr.js";

/** @import { Invite, View } from "#api" */
/** @import { Visit } from "../visit.js" */

export class LateCode extends HTMLElement {
  /** @type {string | undefined} */
  #asked;

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.hidden = true;
  }

  /** @param {View} view */
  async update({ settings }) {
    const { watching, me } = this.visit;
    const wanted = settings.phones && (watching || (me.organiser && !settings.console));
    const asked = wanted ? settings.address : undefined;
    if (asked === this.#asked) return;
    this.#asked = asked;
    /** @type {Invite | undefined} */
    const invite = wanted ? await attempt(this.visit.ask("invite")) : undefined;
    if (asked !== this.#asked) return;
    if (!invite) this.#asked = undefined;
    this.hidden = !invite?.ways.length;
    this.parentElement?.classList.toggle("inviting", !this.hidden);
    fill(this, invite && qrCode(invite.join));
  }
}

customElements.define("dond-late-code", LateCode);
