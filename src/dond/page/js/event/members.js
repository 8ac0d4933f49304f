// Who is playing along, for the organiser to look over.

import { attempt } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Members } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export async function openMembers(visit) {
  /** @type {Members | undefined} */
  const members = await attempt(visit.ask("members"));
  if (!members) return;
  const rows = members.names.map((name) => {
    const remove = async () => {
      if (await visit.do("remove", { name })) row.remove();
    };
    const row = h(
      "li",
      "",
      h("span", "who", h("b", "", name)),
      iconButton("close", msg("Remove {name}", { name }), remove),
    );
    return row;
  });
  openDialog(
    msg("Playing along"),
    rows.length ? h("ul", "seats many", ...rows) : h("p", "", msg("Nobody has joined yet.")),
  );
}
