// Somebody's own table with its reading marked, which one tap corrects. It knows nothing of prizes.

import { reason } from "./api.js";
import { workOut } from "./coach/thinking.js";
import { closeDialog, openDialog } from "./dialogs/dialog.js";
import { h, patch } from "./dom.js";
import { button, field, select } from "./widgets.js";
import { msg, plural } from "./words.js";

/** @import { ColumnRole, MarkedRow, MarkedTable } from "#api" */
/** @typedef {Record<string, string>} Corrections As the route's query has them. */
/**
 * @template Answer
 * @typedef {object} Source
 * @property {string} path A route that reads `content`, with a query already begun.
 * @property {Blob} content
 * @property {(answer: Answer) => {label: string, act?: () => unknown}} use The main button.
 */

/** @template {{table: MarkedTable | null}} Answer */
export class TableCheck {
  /** @type {Corrections} */
  #wanted = {};
  /** Those that are on the screen. @type {Corrections} */
  #shown = {};
  #drawings = 0;
  #choices = h("div", "stack");
  #table = h("table");
  #notes = h("div");
  #unread = h("p", { class: "fault", role: "status" });
  #status = h("p", { class: "fault", role: "alert" });
  #foot = h("div", "row");
  /** @type {Promise<unknown>} */
  #asked = Promise.resolve();

  /** @param {Source<Answer>} source @param {Answer} answer */
  constructor(source, answer) {
    this.source = source;
    this.answer = answer;
  }

  open() {
    const named = { class: "scroller", tabindex: 0, role: "group", "aria-label": msg("Your list") };
    this.#draw();
    openDialog(
      msg("Check your list"),
      h("div", named, h("div", "stack", this.#choices, this.#table, this.#notes)),
      h("div", "marked-foot", this.#unread, this.#status, this.#foot),
    ).classList.add("marked");
  }

  /** @param {Corrections} wanted */
  #correct(wanted) {
    this.#wanted = wanted;
    const { path, content } = this.source;
    const latest = () => wanted === this.#wanted;
    const url = `${path}&${new URLSearchParams(wanted)}`;
    this.#asked = workOut(this.#status, url, content, latest).then(
      (answer) => {
        if (!latest()) return;
        [this.answer, this.#shown, this.#status.textContent] = [answer, wanted, ""];
        this.#draw();
      },
      (error) => {
        if (!latest()) return;
        [this.#wanted, this.#status.textContent] = [this.#shown, reason(error)];
        this.#draw();
      },
    );
  }

  /** A role leaves the column that has it, and two cannot share one.
   * @param {ColumnRole} role @param {number} column @param {ColumnRole[]} roles */
  #assign(role, column, roles) {
    const wanted = { ...this.#wanted };
    const number = String(role.column === column ? 0 : column + 1);
    for (const { key } of roles) if (number !== "0" && wanted[key] === number) delete wanted[key];
    this.#correct({ ...wanted, [role.key]: number });
  }

  /** @param {number} at @param {boolean} counts */
  #count(at, counts) {
    const list = (/** @type {string} */ key, /** @type {boolean} */ has) => {
      const others = (this.#wanted[key] ?? "").split(",").filter((it) => it && it !== `${at}`);
      return [...others, ...(has ? [at] : [])].join();
    };
    const [taken, left_out] = [list("taken", counts), list("left_out", !counts)];
    this.#correct({ ...this.#wanted, taken, left_out });
  }

  #draw() {
    const { table } = this.answer;
    if (!table) return;
    const { rows, roles, notes } = table;
    const columns = [...(rows[0]?.cells ?? []).keys()];
    const always = ++this.#drawings; // A control whose change was refused must go back.
    patch(this.#choices, always, () => [this.#sheets(table), this.#encodings(table)]);
    patch(this.#table, always, () => [
      h("thead", "", h("tr", "", h("td"), ...columns.map((at) => this.#head(at, roles)))),
      ...rows.map((row, at) => this.#row(row, at, table)),
    ]);
    patch(this.#notes, notes, () => [
      notes.length > 0 && h("ul", "small", ...notes.map((note) => h("li", "", note))),
    ]);
    const unread = rows.filter(({ status }) => status === "unreadable").length;
    this.#unread.hidden = !unread;
    this.#unread.textContent = plural(
      "{count} row cannot be read, and is left out.",
      "{count} rows cannot be read, and are left out.",
      unread,
    );
    const { label, act } = this.source.use(this.answer);
    patch(this.#foot, [label, !act], () => {
      const use = button(label, () => this.#use(), "gold");
      use.disabled = !act;
      return [use];
    });
  }

  /** A correction that is on its way counts. */
  async #use() {
    await this.#asked;
    const { act } = this.source.use(this.answer);
    if (!act || !this.#foot.isConnected) return;
    closeDialog();
    act();
  }

  /** @param {MarkedTable} table */
  #sheets({ sheet, sheets }) {
    const turnTo = (/** @type {string} */ name) => {
      this.#table.replaceChildren(); // A tap on the old sheet must not correct the new one.
      this.#correct({ sheet: name });
    };
    const chips = sheets.map((name) => chip(name, name === sheet, () => turnTo(name)));
    const group = { class: "marked-sheets", role: "group", "aria-label": msg("Sheet") };
    return sheets.length > 1 && h("div", group, ...chips);
  }

  /** @param {MarkedTable} table */
  #encodings({ encoding, encodings }) {
    if (!encoding) return null;
    const pages = encodings.map(({ name, sample }) => ({
      value: name,
      label: `${sample} (${name})`,
    }));
    const list = select(pages, encoding, (name) =>
      this.#correct({ ...this.#wanted, encoding: name }),
    );
    return field(msg("If letters look wrong, choose the spelling that is right"), list);
  }

  /** @param {number} column @param {ColumnRole[]} roles */
  #head(column, roles) {
    const chips = roles.map((role) => {
      const made = chip(role.label, role.column === column, () =>
        this.#assign(role, column, roles),
      );
      const name = msg("Column {number}: {role}", { number: column + 1, role: role.label });
      made.setAttribute("aria-label", name);
      return made;
    });
    return h("th", { scope: "col" }, h("div", "marked-roles", ...chips));
  }

  /** @param {MarkedRow} row @param {number} at @param {MarkedTable} table */
  #row({ number, cells, status, why }, at, { roles, used }) {
    const box = h("input", {
      type: "checkbox",
      checked: status !== "heading" && status !== "left_out",
      "aria-label": msg("Row {number} counts", { number }),
      onchange: () => this.#count(at, box.checked),
    });
    const tick = h("label", "tick", box, h("small", "", String(number)));
    const read = [...used, ...roles.map(({ column }) => column)];
    const shown = cells.map((cell, column) => h("td", read.includes(column) ? "used" : "", cell));
    return h(
      "tbody",
      { "data-status": status },
      h("tr", "", h("th", { scope: "row" }, tick), ...shown),
      why && h("tr", "", h("td", { class: "why", colspan: cells.length + 1 }, h("p", "", why))),
    );
  }
}

/** @param {string} label @param {boolean} on @param {() => unknown} act */
function chip(label, on, act) {
  const made = button(label, act, "slim marked-choice");
  made.setAttribute("aria-pressed", String(on));
  return made;
}
