// The QR code, and help for when phones cannot get in.

import { attempt } from "../api.js";
import { askingSelect } from "../asking.js";
import { h, patch } from "../dom.js";
import { networked } from "../edition.js";
import { button, folded } from "../widgets.js";
import { msg } from "../words.js";
import { qrCode } from "./qr.js";

/** @import { Invite, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** As someone would type it. @param {string} url */
const short = (url) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

/** @param {string} code */
function withoutPhones(code) {
  const open = () => window.open(`#/tv/${code}`, `dond-${code}`, "popup,width=1280,height=720");
  return [
    h(
      "div",
      "invite-code",
      h("h2", "", msg("On a TV or projector")),
      h("p", "", msg("A second window shows only the stage. Drag it to the big screen.")),
      button(msg("Open the projector window"), open, "gold"),
      h("p", "small", msg("To play with phones, install dond on a laptop and start it there.")),
    ),
  ];
}

export class Invitation extends HTMLElement {
  #asked = "";
  /** @type {Invite | undefined} */
  #invite;
  #code = h("div", "invite-code");
  #more = h("div", "stack");
  #help = folded(
    msg("Phones cannot get in?"),
    h(
      "ul",
      "",
      h("li", "", msg("They must be on the same Wi-Fi as this computer.")),
      h(
        "li",
        "",
        msg("Some venues keep devices apart. Use a phone's hotspot, and reload this page."),
      ),
      h("li", "", msg("Let Python through this computer's firewall.")),
      h("li", "", msg("Or add everyone on this device, and pass it round.")),
    ),
  );

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.append(...(networked ? [this.#code, this.#more, this.#help] : withoutPhones(visit.code)));
  }

  /** @param {View} view */
  async update(view) {
    this.hidden = !networked && this.visit.watching;
    if (!networked) return;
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
    const address = h("b", "", short(invite.way));
    patch(this.#code, [invite, shown], () =>
      shown
        ? [
            h("h2", "", reached ? msg("Scan to join") : msg("Join from this computer")),
            qrCode(invite.join),
            // Translators: between msg("Scan to join") and the room's code.
            h("p", "address", msg("or go to {address} and type", { address })),
            h("p", "room-code", this.visit.code),
          ]
        : [
            h("h2", "", msg("Play with phones")),
            h(
              "p",
              "",
              msg("Guests scan a code and type a name. They need no app and no internet."),
            ),
            organiser && button(msg("Invite phones"), open, "gold"),
          ],
    );
    const ways = invite.ways.map(({ url, adapter }) => ({
      value: url,
      label: `${short(url)} (${adapter})`,
    }));
    const choose = (/** @type {string} */ address) => this.visit.do("settings", { address });
    const stuck = !reached && !invite.can_open;
    const tv = h("a", { href: `#/tv/${this.visit.code}`, target: "_blank" }, short(invite.tv));
    patch(this.#more, [invite, shown, organiser], () =>
      organiser
        ? [
            h(
              "p",
              "small",
              invite.reach,
              " ",
              stuck && msg("To let phones in, start it with no --host."),
            ),
            shown &&
              !reached &&
              invite.can_open &&
              button(msg("Open to the network"), open, "gold"),
            shown && ways.length > 1 && askingSelect(msg("Address"), ways, invite.way, choose),
            folded(
              msg("Show on a TV"),
              h("p", "", msg("Open {address} there. It watches, and cannot act.", { address: tv })),
              !reached &&
                invite.can_open &&
                h(
                  "p",
                  "small",
                  msg(
                    "For a TV with its own browser, invite phones first: the address will change.",
                  ),
                ),
            ),
          ]
        : [],
    );
  }
}

customElements.define("dond-invitation", Invitation);
