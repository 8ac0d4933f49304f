// What the editors of prizes and of questions share.

import { reason } from "./api.js";
import { areYouSure } from "./dialogs/dialog.js";
import { fill, h } from "./dom.js";
import { TableCheck } from "./marked-table.js";
import { button, field, fileField, iconButton, toast } from "./widgets.js";
import { msg } from "./words.js";

/** @typedef {(source: import("./marked-table.js").Source<any>, answer: any) => void} Check */
/** `name` is the file's, if it is one, and `check` shows the person their own table.
 * @typedef {(content: Blob, name: string, status: HTMLElement, check: Check) => Promise<void>} Read */

/** Where a list is pasted, or its file opened.
 * @param {{paste: string, example: string, open: string, read: Read}} how */
export function listSource({ paste, example, open, read }) {
  const status = h("p", { class: "fault", role: "alert" });
  const again = h("div", "stack");
  /** @type {Check} */
  const check = (source, answer) => {
    const table = new TableCheck(source, answer);
    fill(
      again,
      button(msg("Check your list"), () => table.open(), "slim"),
    );
    table.open();
  };
  const take = async (/** @type {Blob} */ content, name = "") => {
    status.textContent = await read(content, name, status, check).then(() => "", reason);
  };
  const pasted = h("textarea", { rows: 4, placeholder: example });
  const file = h("input", { type: "file" });
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await take(chosen, chosen.name.replace(/\.\w+$/, ""));
    file.value = "";
  };
  const ask = button(msg("Read the list"), () => take(new Blob([pasted.value])));
  const fields = [field(paste, pasted), ask, fileField(open, file)];
  return { panel: h("section", "panel", ...fields, status, again), take };
}

/** Save, asking first if that replaces another, and go on. `next` hears whether it will last.
 * @param {string} name @param {boolean} replaces @param {() => boolean} save
 * @param {(kept: boolean) => unknown} next */
export function keepAs(name, replaces, save, next) {
  const keep = () => {
    const kept = save();
    if (!kept) toast(msg("This browser will not keep it. Export it to be safe."));
    return next(kept);
  };
  if (!replaces) return keep();
  areYouSure(
    msg("Replace {board}?", { board: name }),
    msg("To keep both, change the title."),
    msg("Replace it"),
    keep,
  );
}

/** @param {HTMLElement} panel
 * @param {{name: string, edit: () => unknown, forget: () => unknown}[]} saved */
export function savedList(panel, saved) {
  const rows = saved.map(({ name, edit, forget }) => {
    const opener = button(msg("Edit"), edit, "slim");
    opener.setAttribute("aria-label", msg("Edit {board}", { board: name }));
    const sure = () =>
      areYouSure(
        msg("Delete {board}?", { board: name }),
        msg("Games played on it are kept."),
        msg("Delete"),
        forget,
      );
    const remove = iconButton("close", msg("Delete {board}", { board: name }), sure);
    return h("li", "", h("span", "who", h("b", "", name)), opener, remove);
  });
  panel.hidden = rows.length === 0;
  fill(panel, h("h2", "", msg("Saved in this browser")), h("ul", "seats", ...rows));
}
