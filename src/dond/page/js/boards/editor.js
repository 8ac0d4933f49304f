// Your own prizes: paste or type them, see the board, and keep it.

import { api, reason } from "../api.js";
import { workOut } from "../coach/thinking.js";
import { areYouSure } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { BLUE, dressStudio, light } from "../look.js";
import { TableCheck } from "../marked-table.js";
import { recall, remember } from "../memory.js";
import { titled } from "../pages/parts.js";
import { begin, openEvent } from "../pages/rooms.js";
import { packed, picturesIn, tidyPictures } from "../pictures/own.js";
import { Ladder } from "../stage/ladder.js";
import { button, download, field, iconButton, toast } from "../widgets.js";
import { msg, plural } from "../words.js";
import { isBlank, PrizeRows, picturesFor, withPictures } from "./rows.js";
import { forgetBoard, isSaved, saveBoard, savedBoards } from "./saved.js";

/** @import { Draft, Preview, PrizesRead } from "#api" */
/** @import { Saved } from "./saved.js" */

const EMPTY = { label: "", amount: "" };

export class Editor extends HTMLElement {
  #name = h("input");
  #unit = h("input");
  #rounds = h("input");
  #colour = h("input", { type: "color" });
  #rows = new PrizeRows(() => this.#previewSoon());
  #readFault = h("p", { class: "fault", role: "alert" });
  #checkAgain = h("div", "stack");
  #status = h("p", { role: "status" });
  #ladders = [new Ladder("low"), new Ladder("high")];
  #picture = h("div", "board-preview", ...this.#ladders);
  #saved = h("section", "panel");
  #timer = 0;

  constructor() {
    super();
    const pasted = h("textarea", {
      rows: 4,
      placeholder: msg("Mug, £5\nHamper, £40\nTelevision, £300"),
    });
    const file = h("input", { type: "file" });
    file.onchange = async () => {
      const [chosen] = file.files ?? [];
      if (chosen) await this.#read(chosen, chosen.name.replace(/\.\w+$/, ""));
      file.value = "";
    };
    const source = h(
      "section",
      "panel",
      field(msg("Paste a list"), pasted),
      button(msg("Read the list"), () => this.#read(new Blob([pasted.value]), this.#name.value)),
      field(msg("Or open a CSV, text file, workbook or exported board"), file),
      this.#readFault,
      this.#checkAgain,
    );
    const fields = h(
      "section",
      { class: "panel", oninput: () => this.#previewSoon() },
      h(
        "div",
        "fields",
        field(msg("Title"), this.#name),
        field(msg("Currency or unit"), this.#unit),
        field(msg("Cases to open in each round"), this.#rounds),
        field(msg("Colour of the lights"), this.#colour),
      ),
      this.#rows,
    );
    const actions = h(
      "div",
      "row",
      button(
        msg("Run an event"),
        () => this.#keep((board) => begin(() => openEvent(board))),
        "gold",
      ),
      button(msg("Save"), () =>
        this.#keep(({ name }) => toast(msg("Saved {board}.", { board: name }))),
      ),
      button(msg("Export"), () => this.#export()),
      button(msg("Print"), () =>
        this.#keep(({ name }) => {
          location.hash = `#/print/${encodeURIComponent(name)}`;
        }),
      ),
    );
    const preview = h(
      "section",
      "panel",
      h("h2", "", msg("Preview")),
      this.#status,
      this.#picture,
      actions,
    );
    const columns = [h("div", "stack", source, fields), h("div", "stack", preview, this.#saved)];
    this.append(titled(msg("Your own prizes"), h("div", "coach", ...columns)));
    light("up");
    this.#listSaved();
    const blank = { name: msg("My prizes"), unit: "GBP", rounds: "", rows: [EMPTY, EMPTY, EMPTY] };
    this.#put(recall("draft") ?? blank);
    tidyPictures();
  }

  /** @param {Draft & {colour?: string}} draft */
  #put({ name, unit, rounds, colour, ...dressed }) {
    [this.#name.value, this.#unit.value, this.#rounds.value] = [name, unit, rounds];
    this.#colour.value = colour || BLUE;
    this.#rows.dressed = dressed;
    this.#previewSoon();
  }

  /** @param {Blob} content @param {string} name */
  async #read(content, name) {
    try {
      const path = `boards/read?name=${encodeURIComponent(name)}`;
      /** @type {PrizesRead} */
      const read = await workOut(this.#readFault, path, content);
      const colour = (await content.slice(0, 100_000).text()).match(/"colour": ?"(#\w{6})"/)?.[1];
      const pictures = await picturesIn(content);
      this.#readFault.textContent = "";
      if (read.table) return this.#check(path, content, read);
      await this.#replaceDraft(() => this.#put({ ...withPictures(read.draft, pictures), colour }));
    } catch (error) {
      this.#readFault.textContent = reason(error);
    }
  }

  /** Their own table comes first. @param {string} path @param {Blob} content @param {PrizesRead} read */
  #check(path, content, read) {
    const use = (/** @type {PrizesRead} */ { draft, donors }) => {
      const rows = draft.rows.map((row, at) => ({ ...row, donor: donors[at] }));
      const take = () => this.#replaceDraft(() => this.#put({ ...draft, rows }));
      const label = plural("Use {count} prize", "Use {count} prizes", rows.length);
      return { label, act: rows.length ? take : undefined };
    };
    const check = new TableCheck({ path, content, use }, read);
    const again = button(msg("Check your list"), () => check.open(), "slim");
    fill(this.#checkAgain, again);
    check.open();
  }

  /** It asks first, if any prizes would be lost. @param {() => void} replace */
  async #replaceDraft(replace) {
    if (this.#rows.rows.every(isBlank) || isSaved(await this.#preview())) return replace();
    areYouSure(
      msg("Drop your changes?"),
      msg("The prizes that you are editing have not been saved."),
      msg("Drop them"),
      replace,
    );
  }

  #previewSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#preview(), 150);
  }

  /** @returns {Promise<Saved | undefined>} The board, if the fields make one. */
  async #preview() {
    const [name, unit, rounds] = [this.#name, this.#unit, this.#rounds].map((each) => each.value);
    const colour = this.#colour.value === BLUE ? "" : this.#colour.value;
    const [draft, asked] = [{ name, unit, rounds, colour, ...this.#rows.dressed }, this.#timer];
    remember("draft", draft);
    /** @type {Preview} */
    const { made, fault } = await api("boards/preview", draft).catch((error) => ({
      fault: reason(error),
    }));
    if (asked === this.#timer && this.isConnected) {
      this.#status.className = made ? "" : "fault";
      this.#status.textContent = made?.cost ?? fault;
      this.#picture.hidden = !made;
      this.#rounds.placeholder = made?.rounds ?? "";
      if (made) {
        dressStudio(made.view, { title: name, colour });
        for (const ladder of this.#ladders) ladder.update(made.view.rungs, new Set());
      }
    }
    if (made) return { ...made.board, colour, pictures: picturesFor(draft, made.order) };
  }

  /** Save the board, asking before it replaces another, and go on. @param {(board: Saved) => void} next */
  async #keep(next) {
    const board = await this.#preview();
    if (!board) return toast(this.#status.textContent ?? "");
    const save = () => {
      if (!saveBoard(board)) toast(msg("This browser will not keep it. Export it to be safe."));
      this.#listSaved();
      next(board);
    };
    const old = savedBoards().find(({ name }) => name === board.name);
    if (!old || isSaved(board)) return save();
    areYouSure(
      msg("Replace {board}?", { board: old.name }),
      msg("To keep both, change the title."),
      msg("Replace it"),
      save,
    );
  }

  async #export() {
    const board = await this.#preview();
    if (board)
      download(`${board.name}.json`, new Blob([JSON.stringify(await packed(board), null, 1)]));
    else toast(this.#status.textContent ?? "");
  }

  #listSaved() {
    const rows = savedBoards().map((board) => {
      const { name } = board;
      const forget = () => {
        forgetBoard(name);
        this.#listSaved();
      };
      const edit = button(
        msg("Edit"),
        () => this.#read(new Blob([JSON.stringify(board)]), name),
        "slim",
      );
      edit.setAttribute("aria-label", msg("Edit {board}", { board: name }));
      const sure = () =>
        areYouSure(
          msg("Delete {board}?", { board: name }),
          msg("Games played on it are kept."),
          msg("Delete"),
          forget,
        );
      return h(
        "li",
        "",
        h("span", "who", h("b", "", name)),
        edit,
        iconButton("close", msg("Delete {board}", { board: name }), sure),
      );
    });
    this.#saved.hidden = rows.length === 0;
    fill(this.#saved, h("h2", "", msg("Saved in this browser")), h("ul", "seats", ...rows));
  }
}

customElements.define("dond-editor", Editor);
