// What Home has no room for: the coach, earlier games, moving what is kept, and the small print.

import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { licences, networked } from "../edition.js";
import { exportEverything, importEverything } from "../keeping.js";
import { light } from "../look.js";
import { visited } from "../memory.js";
import { button, folded, linkButton } from "../widgets.js";
import { msg } from "../words.js";
import { card, roomLink, titled } from "./parts.js";

const SHOWN = 5;

export function morePage() {
  light("up");
  const cards = [
    card(
      "show",
      msg("Watching the show?"),
      [h("p", "", msg("Cross off the amounts, and hear whether to deal."))],
      linkButton(msg("The coach"), "#/coach"),
    ),
    card(
      "lesson",
      msg("Luck or skill?"),
      [h("p", "", msg("Open a saved record, and step through it."))],
      linkButton(msg("Review a game"), "#/review"),
    ),
  ];
  return titled(msg("More"), h("div", "cards", ...cards), games(), footer());
}

function games() {
  const rooms = visited().sort((a, b) => Number(Boolean(a.over)) - Number(Boolean(b.over)));
  const links = rooms.map((room) => roomLink(room));
  const earlier = links.length > SHOWN && folded(msg("Earlier games"), ...links.slice(SHOWN));
  const heading = h("h2", "", msg("Your games"));
  return (
    links.length > 0 && h("section", "panel rooms", heading, ...links.slice(0, SHOWN), earlier)
  );
}

function footer() {
  const redraw = () => picker.isConnected && dispatchEvent(new HashChangeEvent("hashchange"));
  const onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) await importEverything(file, redraw);
    picker.value = "";
  };
  const picker = h("input", { type: "file", hidden: true, onchange });
  const showLicences = async () =>
    openDialog(msg("Licences"), h("pre", { class: "licences", tabindex: 0 }, await licences()));
  return h(
    "footer",
    "small-print",
    h(
      "div",
      "row",
      button(msg("Export everything"), exportEverything, "quiet"),
      button(msg("Bring in an export"), () => picker.click(), "quiet"),
      !networked && button(msg("Licences"), showLicences, "quiet"),
      picker,
    ),
    !networked &&
      h(
        "p",
        "",
        msg("Your games are kept in this browser, which can erase them. Export any that matter."),
      ),
    h("p", "", msg("An open Deal or No Deal, with no tie to the owners of the show.")),
  );
}
