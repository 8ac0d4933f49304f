// Who is playing along, for the organiser to look over.

import { attempt } from "../api.js";
import { openDialog } from "../dialogs/dialog.js";
import { h, patch } from "../dom.js";
import { follow } from "../following.js";
import { iconButton } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Members } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export function openMembers(visit) {
  const list = h("div");
  let asked = "";
  follow(list, async ({ roster, audience }) => {
    const now = `${roster} ${audience?.people}`;
    if (now === asked) return;
    asked = now;
    /** @type {Members | undefined} */
    const members = await attempt(visit.ask("members"));
    if (members && now === asked) patch(list, members, () => [memberList(members, visit)]);
  });
  openDialog(msg("Playing along"), list);
}

/** @param {Members} members @param {Visit} visit */
function memberList({ names }, visit) {
  const rows = names.map((name) =>
    h(
      "li",
      "",
      h("span", "who", h("b", "", name)),
      iconButton("close", msg("Remove {name}", { name }), () => visit.do("remove", { name })),
    ),
  );
  return rows.length ? h("ul", "seats many", ...rows) : h("p", "", msg("Nobody has joined yet."));
}
