// The QR code, and help for when phones cannot get in.

import { attempt } from "../api.js";
import { h, patch, svg } from "../dom.js";
import { button, field, folded, select } from "../widgets.js";

/** @import { Invite, Link, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Link} link */
export function qrCode({ url, qr }) {
  const dots = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const box = `0 0 ${qr.length} ${qr.length}`;
  const attributes = { class: "qr", viewBox: box, role: "img", "aria-label": `QR code for ${url}` };
  return svg("svg", attributes, svg("path", { d: dots.join("") }));
}

/** As someone would type it. @param {string} url */
const short = (url) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

const OWN_BROWSER = "For a TV with its own browser, invite phones first: the address will change.";

export class Invitation extends HTMLElement {
  #asked = "";
  /** @type {Invite | undefined} */
  #invite;
  #code = h("div", "invite-code");
  #more = h("div", "stack");
  #help = folded(
    "Phones cannot get in?",
    h(
      "ul",
      "",
      h("li", "", "They must be on the same Wi-Fi as this computer."),
      h("li", "", "Some venues keep devices apart. Use a phone's hotspot, and reload this page."),
      h("li", "", "Let Python through this computer's firewall."),
      h("li", "", "Or add everyone on this device, and pass it round."),
    ),
  );

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.append(this.#code, this.#more, this.#help);
  }

  /** @param {View} view */
  async update(view) {
    const { phones, address } = view.settings;
    const nobodyYet = !view.audience?.people && !view.seats.some((seat) => seat.kind === "phone");
    this.#help.hidden = !(phones && nobodyYet && this.visit.me.organiser);
    if (this.#asked !== `${phones} ${address}`) {
      this.#asked = `${phones} ${address}`;
      this.#invite = await attempt(this.visit.ask("invite"));
      if (!this.#invite) this.#asked = "";
    }
    this.#draw(phones);
  }

  /** @param {boolean} phones */
  #draw(phones) {
    const invite = this.#invite;
    if (!invite) return;
    const organiser = this.visit.me.organiser;
    const shown = phones || (!organiser && invite.ways.length > 0);
    const reached = invite.ways.length > 0;
    const open = async () => {
      this.#invite = (await this.visit.do("phones")) ?? this.#invite;
      this.#draw(phones || this.#invite !== invite);
    };
    patch(this.#code, [invite, shown], () =>
      shown
        ? [
            h("h2", "", reached ? "Scan to join" : "Join from this computer"),
            qrCode(invite.join),
            h("p", "address", "or go to ", h("b", "", short(invite.way)), " and type"),
            h("p", "room-code", this.visit.code),
          ]
        : [
            h("h2", "", "Play with phones"),
            h("p", "", "Guests scan a code and type a name. They need no app and no internet."),
            organiser && button("Invite phones", open, "gold"),
          ],
    );
    const ways = invite.ways.map(({ url, adapter }) => ({
      value: url,
      label: `${short(url)} (${adapter})`,
    }));
    const choose = (/** @type {string} */ address) => this.visit.do("settings", { address });
    const stuck = !reached && !invite.can_open && " To let phones in, start it with no --host.";
    const tv = h("a", { href: `#/tv/${this.visit.code}`, target: "_blank" }, short(invite.tv));
    patch(this.#more, [invite, shown, organiser], () =>
      organiser
        ? [
            h("p", "small", invite.reach, stuck),
            shown && !reached && invite.can_open && button("Open to the network", open, "gold"),
            shown && ways.length > 1 && field("Address", select(ways, invite.way, choose)),
            folded(
              "Show on a TV",
              h("p", "", "Open ", tv, " there. It watches, and cannot act."),
              !reached && invite.can_open && h("p", "small", OWN_BROWSER),
            ),
          ]
        : [],
    );
  }
}

customElements.define("dond-invitation", Invitation);
