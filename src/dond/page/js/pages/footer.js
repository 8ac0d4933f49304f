// The foot of Home: moving what this browser keeps, and the small print.

import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { licences, networked } from "../edition.js";
import { exportEverything, importEverything } from "../keeping.js";
import { button } from "../widgets.js";
import { msg } from "../words.js";

export function footer() {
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
    "",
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
