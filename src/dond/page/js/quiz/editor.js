// A team quiz: paste or type the questions, mend them, and play.

import { api, reason } from "../api.js";
import { workOut } from "../coach/thinking.js";
import { areYouSure } from "../dialogs/dialog.js";
import { fill, h } from "../dom.js";
import { keepAs, listSource, savedList } from "../editing.js";
import { carried, copyWith } from "../edition.js";
import { light } from "../look.js";
import { recall, remember } from "../memory.js";
import { titled } from "../pages/parts.js";
import { button, download, field, toast } from "../widgets.js";
import { language, msg, plural } from "../words.js";
import { openQuiz } from "./open.js";
import { QuestionList } from "./questions.js";
import { forgetQuiz, savedQuizzes, saveQuiz } from "./saved.js";

/** @import { QuestionsRead, QuizChecked } from "#api" */
/** @import { Quiz } from "./saved.js" */

const BLANK = { format: "dond-quiz", version: 1, title: "", questions: [] };
// Files on one computer share their storage, and a colleague's copy must not replace your draft.
const DRAFT = carried ? `questions.${carried.id}` : "questions";

export class QuizEditor extends HTMLElement {
  #title = h("input", { oninput: () => this.#checkSoon() });
  #list = new QuestionList(() => this.#checkSoon());
  #status = h("p", { role: "status" });
  #actions = h("div", "row");
  #saved = h("section", "panel");
  #timer = 0;

  constructor() {
    super();
    const source = listSource({
      paste: msg("Paste your questions"),
      example: msg("1. What is the capital of Peru?\nAnswer: Lima"),
      open: msg("Or open a CSV, text file, workbook or exported quiz"),
      read: (content, name, status, check) =>
        this.#read(content, name || this.#title.value, status, check),
    });
    fill(
      this.#actions,
      button(msg("Play"), () => this.#keep(openQuiz), "gold"),
      button(msg("Save"), () =>
        this.#keep(({ title }, kept) => kept && toast(msg("Saved {board}.", { board: title }))),
      ),
      button(msg("Export"), () =>
        this.#download("json", (quiz) => new Blob([JSON.stringify(quiz, null, 1)])),
      ),
      copyWith && button(msg("Save a copy with this quiz"), () => this.#download("html", copyWith)),
    );
    const questions = h(
      "section",
      "panel",
      field(msg("Title"), this.#title),
      this.#status,
      this.#actions,
      this.#list.element,
      button(msg("Add a question"), () => this.#list.add()),
    );
    const columns = [h("div", "stack", source.panel, this.#saved), h("div", "stack", questions)];
    if (carried) columns.reverse();
    this.append(titled(msg("A team quiz"), h("div", "coach", ...columns)));
    light("up");
    this.#listSaved();
    const draft = recall(DRAFT);
    // Translators: beside a pasted question that dond was not sure how to read.
    const general = msg("Check this question.");
    const reword = (/** @type {string | null} */ doubt) =>
      doubt && (draft.language ?? "en") !== language() ? general : doubt;
    this.#put(draft?.quiz ?? carried?.quiz ?? BLANK, draft?.doubts?.map(reword));
  }

  /** @returns {Quiz} */
  get #quiz() {
    const questions = this.#list.filled.map(({ question }) => question);
    return { ...BLANK, title: this.#title.value.trim() || msg("My quiz"), questions };
  }

  /** @param {Quiz} quiz @param {(string | null)[]} doubts */
  #put({ title, questions }, doubts = []) {
    this.#title.value = title || msg("My quiz");
    this.#list.put(questions, doubts);
    this.#checkSoon();
  }

  /** @type {import("../editing.js").Read} */
  async #read(content, name, status, check) {
    const path = `quizzes/read?name=${encodeURIComponent(name)}`;
    const use = (/** @type {QuestionsRead} */ { draft, doubts }) => {
      const count = draft.questions.length;
      const label = plural("Use {count} question", "Use {count} questions", count);
      return { label, act: count ? () => this.#replaceDraft(draft, doubts) : undefined };
    };
    /** @type {QuestionsRead} */
    const read = await workOut(status, path, content);
    if (read.table) check({ path, content, use }, read);
    else this.#replaceDraft(read.draft, read.doubts);
  }

  /** It asks first, if any questions would be lost.
   * @param {Quiz} quiz @param {(string | null)[]} [doubts] */
  #replaceDraft(quiz, doubts) {
    const replace = () => {
      this.#put(quiz, doubts);
      this.#title.scrollIntoView({ block: "center" });
    };
    const now = this.#quiz;
    const kept = [quiz, ...savedQuizzes()].some((each) => alike(each, now));
    if (kept || !now.questions.length) return replace();
    areYouSure(
      msg("Drop your changes?"),
      msg("The questions that you are editing have not been saved."),
      msg("Drop them"),
      replace,
    );
  }

  #checkSoon() {
    const doubts = this.#list.filled.map(({ doubt }) => doubt);
    const quiz = this.#quiz;
    if (quiz.title === msg("My quiz")) quiz.title = ""; // So that it follows the language.
    // A blank one would keep an import's draft out. In a copy, it stands for the quiz wiped.
    const begun = quiz.title || quiz.questions.length || carried;
    remember(DRAFT, begun ? { quiz, doubts, language: language() } : null);
    this.#actions.hidden = this.#status.hidden = this.#list.filled.length === 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), 150);
  }

  /** @returns {Promise<Quiz | undefined>} The quiz, if it can be played. */
  async #check() {
    const [quiz, asked] = [this.#quiz, this.#timer];
    /** @type {QuizChecked} */
    const { fault, faults } = await api("quizzes/check", quiz).catch((error) => ({
      fault: reason(error),
      faults: [],
    }));
    if (asked === this.#timer) {
      const count = quiz.questions.length;
      this.#status.className = fault ? "fault" : "";
      this.#status.textContent =
        fault ?? plural("{count} question is ready.", "{count} questions are ready.", count);
      this.#list.mark(faults);
    }
    return fault ? undefined : quiz;
  }

  /** Or else go to what must be mended. */
  async #ready() {
    const quiz = await this.#check();
    if (!quiz) {
      toast(this.#status.textContent ?? "");
      this.#list.filled.find(({ isFaulty }) => isFaulty)?.open();
    }
    return quiz;
  }

  /** Save the quiz, and go on. @param {(quiz: Quiz, kept: boolean) => unknown} next */
  async #keep(next) {
    const quiz = await this.#ready();
    if (!quiz) return;
    const old = savedQuizzes().find(({ title }) => title === quiz.title);
    const save = () => saveQuiz(quiz);
    return keepAs(quiz.title, Boolean(old && !alike(old, quiz)), save, (kept) => {
      this.#listSaved();
      return next(quiz, kept);
    });
  }

  /** @param {string} ending @param {((quiz: Quiz) => Blob) | null} make */
  async #download(ending, make) {
    const quiz = await this.#ready();
    if (quiz && make) download(`${quiz.title}.${ending}`, make(quiz));
  }

  #listSaved() {
    const saved = savedQuizzes().map((quiz) => ({
      name: quiz.title,
      edit: () => this.#replaceDraft(quiz),
      forget: () => {
        forgetQuiz(quiz.title);
        this.#listSaved();
      },
    }));
    savedList(this.#saved, saved);
  }
}

/** @param {Quiz} one @param {Quiz} other */
function alike(one, other) {
  return JSON.stringify(one.questions) === JSON.stringify(other.questions);
}

customElements.define("dond-quiz-editor", QuizEditor);
