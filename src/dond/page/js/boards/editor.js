// Your own prizes: paste or type them, see the board, and keep it.

import { api, reason } from "../api.js";
import { workOut } from "../coach/thinking.js";
import { areYouSure } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { keepAs, listSource, savedList } from "../editing.js";
import { BLUE, dressStudio, light } from "../look.js";
import { recall, remember } from "../memory.js";
import { titled } from "../pages/parts.js";
import { begin, openEvent } from "../pages/rooms.js";
import { packed, picturesIn, tidyPictures } from "../pictures/own.js";
import { Ladder } from "../stage/ladder.js";
import { retyped } from "../typing.js";
import { button, download, field, toast } from "../widgets.js";
import { language, msg, plural } from "../words.js";
import { isBlank, PrizeRows, picturesFor, withPictures } from "./rows.js";
import { forgetBoard, isSaved, saveBoard, savedBoards } from "./saved.js";

/** @import { Draft, Preview, PrizesRead } from "#api" */
/** @import { Saved } from "./saved.js" */

const EMPTY = { label: "", amount: "" };

function blank() {
  const unit = language() === "en" ? "GBP" : "EUR";
  return { name: msg("My prizes"), unit, rounds: "", rows: [EMPTY, EMPTY, EMPTY] };
}

/** Its amounts are as they were typed, which the first release had only in English. */
function keptDraft() {
  /** @type {Draft & {language?: string} | null} */
  const kept = recall("draft");
  if (!kept) return undefined;
  const { language: from = "en", ...draft } = kept;
  const rows = draft.rows.map((row) => ({ ...row, amount: retyped(row.amount, from) }));
  return { ...draft, rows };
}

export class Editor extends HTMLElement {
  #name = h("input");
  #unit = h("input");
  #rounds = h("input");
  #colour = h("input", { type: "color" });
  #rows = new PrizeRows(() => this.#previewSoon());
  #status = h("p", { role: "status" });
  #ladders = [new Ladder("low"), new Ladder("high")];
  #picture = h("div", "board-preview", ...this.#ladders);
  #outcome = h("section", { class: "panel", hidden: true });
  #saved = h("section", "panel");
  #timer = 0;
  #language = language();

  constructor() {
    super();
    this.source = listSource({
      paste: msg("Paste a list"),
      example: msg("Mug, £5\nHamper, £40\nTelevision, £300"),
      open: msg("Or open a CSV, text file, workbook or exported board"),
      read: (content, name, status, check) =>
        this.#read(content, name || this.#name.value, status, check),
    });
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
        this.#keep(({ name }, kept) => kept && toast(msg("Saved {board}.", { board: name }))),
      ),
      button(msg("Export"), () => this.#export()),
      button(msg("Print"), () =>
        this.#keep(({ name }) => {
          location.hash = `#/print/${encodeURIComponent(name)}`;
        }),
      ),
    );
    this.#outcome.append(h("h2", "", msg("Preview")), this.#status, this.#picture, actions);
    const columns = [
      h("div", "stack", this.source.panel, fields),
      h("div", "stack", this.#outcome, this.#saved),
    ];
    this.append(titled(msg("Your own prizes"), h("div", "coach", ...columns)));
    light("up");
    this.#listSaved();
    this.#put(keptDraft() ?? blank());
    tidyPictures();
  }

  /** @param {Draft & {colour?: string}} draft */
  #put({ name, unit, rounds, colour, ...dressed }) {
    [this.#name.value, this.#unit.value, this.#rounds.value] = [name, unit, rounds];
    this.#colour.value = colour || BLUE;
    this.#rows.dressed = dressed;
    this.#previewSoon();
  }

  /** @type {import("../editing.js").Read} */
  async #read(content, name, status, check) {
    const path = `boards/read?name=${encodeURIComponent(name)}`;
    /** @type {PrizesRead} */
    const read = await workOut(status, path, content);
    const use = (/** @type {PrizesRead} */ { draft, donors }) => {
      const rows = draft.rows.map((row, at) => ({ ...row, donor: donors[at] }));
      // A list has no logo, background or colour, so those that were chosen stay.
      const look = () => ({ ...this.#rows.dressed, colour: this.#colour.value });
      const take = () => this.#replaceDraft(() => this.#put({ ...look(), ...draft, rows }));
      const label = plural("Use {count} prize", "Use {count} prizes", rows.length);
      return { label, act: rows.length ? take : undefined };
    };
    if (read.table) return check({ path, content, use }, read);
    const colour = (await content.slice(0, 100_000).text()).match(/"colour": ?"(#\w{6})"/)?.[1];
    const pictures = await picturesIn(content);
    await this.#replaceDraft(() => this.#put({ ...withPictures(read.draft, pictures), colour }));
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
    const begun =
      [rounds, colour, draft.logo, draft.background].some(Boolean) ||
      name !== blank().name ||
      unit !== blank().unit ||
      draft.rows.some((row) => !isBlank(row) || row.picture || row.donor);
    remember("draft", begun ? { ...draft, language: this.#language } : null);
    /** @type {Preview} */
    const { made, fault } = await api("boards/preview", draft).catch((error) => ({
      fault: reason(error),
    }));
    if (asked === this.#timer && this.isConnected) {
      this.#outcome.hidden = !begun; // An empty page has no fault to be told of.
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

  /** Save the board, asking before it replaces another, and go on.
   * @param {(board: Saved, kept: boolean) => void} next */
  async #keep(next) {
    const board = await this.#preview();
    if (!board) return toast(this.#status.textContent ?? "");
    const replaces = !isSaved(board) && savedBoards().some(({ name }) => name === board.name);
    const save = () => saveBoard(board);
    keepAs(board.name, replaces, save, (kept) => {
      this.#listSaved();
      next(board, kept);
    });
  }

  async #export() {
    const board = await this.#preview();
    if (board)
      download(`${board.name}.json`, new Blob([JSON.stringify(await packed(board), null, 1)]));
    else toast(this.#status.textContent ?? "");
  }

  #listSaved() {
    const saved = savedBoards().map((board) => ({
      name: board.name,
      edit: () => this.source.take(new Blob([JSON.stringify(board)]), board.name),
      forget: () => {
        forgetBoard(board.name);
        this.#listSaved();
      },
    }));
    savedList(this.#saved, saved);
  }
}

customElements.define("dond-editor", Editor);
