// What the room looks at. Held upright, it is the phone's screen too.

import { reviewButton } from "../coach/dialogs.js";
import { Desk } from "../desk/desk.js";
import { fit, h, patch, shownDialog, stillness } from "../dom.js";
import { isClicker, pressNext } from "../event/clicker.js";
import { Poll } from "../event/poll.js";
import { light } from "../look.js";
import { Question } from "../quiz/question.js";
import { hush, music, sound } from "../sound/speaker.js";
import { acted, controlOf, hurried } from "../taps.js";
import { msg } from "../words.js";
import { Bar } from "./bar.js";
import { Floor } from "./floor.js";
import { goneIn, Ladder } from "./ladder.js";
import { Line } from "./line.js";
import { perform } from "./perform.js";
import { Podium } from "./podium.js";
import { Scores } from "./scores.js";
import { Spotlight } from "./spotlight.js";

/** @import { Ending, Frame, QuestionView, Scene, TurnView, View } from "#api" */
/** @import { Timing } from "../live.js" */
/** @import { Visit } from "../visit.js" */

export class Stage extends HTMLElement {
  floor = new Floor();
  spotlight = new Spotlight();
  line = new Line((sentences) => this.announce(sentences));
  #ladders = [new Ladder("low"), new Ladder("high")];
  #prompt = h("p", "prompt");
  #aside = h("p", "aside");
  #clock = h("div", { class: "clock", hidden: true });
  #log = h("div", { class: "unseen", role: "log" });
  #busy = false;
  #onResult = false;
  #prompted = "";
  /** @type {{calls: Frame["calls"], seq: number} | undefined} The last move's. */
  #called;
  /** @type {View | undefined} */
  #view;
  /** @type {Scene | undefined} */
  scene;

  /** @param {Visit} visit */
  constructor(visit) {
    super();
    this.visit = visit;
    this.bar = new Bar(visit, () => this.#standIn());
    this.desk = new Desk(visit);
    this.scores = new Scores(visit);
    this.poll = new Poll(visit);
    this.podium = new Podium(visit);
    this.question = new Question(visit, (sentences) => this.announce(sentences));
    const centre = h("div", "centre", this.floor, this.spotlight, this.poll, this.desk);
    const say = h("div", "say", this.#prompt, this.#aside, this.#clock);
    this.append(this.bar, say, this.line, centre, ...this.#ladders);
    this.append(this.scores, this.podium, this.question, this.#log);
    this.spotlight.addEventListener("click", () => this.#flip());
    // As the finger comes down, since by the time that it lifts there may be a case under it.
    this.addEventListener("pointerdown", (event) => {
      if (!event.button && !controlOf(event)) this.#hurry();
    });
  }

  #key = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat) return;
    const clicker = this.visit.me.organiser && isClicker(event);
    const free =
      event.key === "Escape" || ([" ", "Enter"].includes(event.key) && !controlOf(event));
    if (this.#busy) {
      if ((clicker || free) && !shownDialog()) this.#hurry();
    } else if (clicker) pressNext(event, this);
  };

  connectedCallback() {
    addEventListener("keydown", this.#key);
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#key);
    patch(this.podium, null, () => []); // To be drawn afresh, if the stage comes back from a draw.
    hush();
    music(0);
  }

  #hurry() {
    const { visit } = this;
    if (!this.#busy || visit.watching) return;
    hurried();
    // The others tap their phones to keep them awake, which must not spoil the suspense.
    const theirs = visit.holds(this.scene?.contestant) && !this.#onResult;
    if (!visit.me.organiser && !theirs) return;
    visit.unlessTooLate("hurry", {});
  }

  /**
   * A game's result. The organiser's button moves everyone on, and a guest's only this screen.
   * @param {Ending} ending @param {View} view @param {number} game @param {Timing} timing
   * @returns {Promise<boolean>} False if the screen has jumped meanwhile.
   */
  async result(ending, view, game, timing) {
    const { visit } = this;
    const dismissed = new Promise((dismiss) => {
      const goOn = () => {
        this.#hurry();
        if (!visit.me.organiser) dismiss(true);
      };
      this.spotlight.result(ending, view, reviewButton(visit, view, game), visit.plays && goOn);
      if (this.scene?.deal === null && !view.everyone)
        this.spotlight.award(visit.album.gift(view, ending.prize));
    });
    this.#onResult = true;
    const current = await Promise.race([timing.ending(), dismissed]);
    this.#onResult = false;
    return current;
  }

  /** @param {number} ms */
  ring(ms) {
    light("down");
    this.spotlight.call(true);
    sound("ring", ms);
  }

  /** @param {View} view */
  split({ audience }) {
    this.#clearControls();
    this.poll.update(audience?.vote);
    this.say(msg("The room has spoken."));
    this.announce([audience?.vote?.text ?? ""]);
    sound("offer");
  }

  /** In Everyone at once, all the answers together. @param {View} view */
  answers({ everyone, rev }) {
    const shown = everyone?.shown;
    if (!shown) return;
    const dealt = shown.groups.some(({ kind }) => kind === "deal");
    this.#clearControls();
    light(dealt ? "good" : "up");
    this.line.show(null);
    this.spotlight.answers(shown.groups, rev);
    this.say(shown.title);
    this.announce(shown.groups.flatMap(({ heading, names, more }) => [heading, ...names, more]));
    sound(dealt ? "deal" : "no_deal");
  }

  /** @param {Frame} frame @param {View} view @param {Timing} timing */
  async play(frame, view, timing) {
    this.#clearControls();
    this.#called = { calls: frame.calls, seq: view.seq };
    if (frame.calls) this.poll.called(frame.calls);
    await perform(this, frame, view, timing);
  }

  #clearControls() {
    this.#busy = true;
    this.dataset.state = "busy";
    this.#clock.hidden = true;
    this.floor.offer([]);
    this.poll.update(null);
    this.desk.clear();
  }

  /** The present, with the controls of whoever's turn it is. @param {View} view */
  update(view) {
    const { scene, turn, podium } = view;
    if (!scene) return;
    hush();
    this.#view = view;
    this.#busy = false;
    this.dataset.state = podium ? "over" : "waiting";
    this.dataset.seq = String(view.seq);
    this.draw(view, scene, true);
    this.podium.update(view);
    if (view.quiz?.question) return this.#pose(view, view.quiz.question);
    this.question.clear();
    const acts = this.visit.acts(view);
    const choosing = turn && acts && ["pick", "open"].includes(turn.step);
    this.floor.offer(choosing ? turn.cases : [], (number) =>
      this.visit.move(view, { type: turn?.step ?? "", case: number }),
    );
    this.desk.update(view);
    const vote = view.audience?.vote;
    const asked = vote?.open || (vote?.current && turn?.step === "answer") ? vote : null;
    this.poll.update(asked, view);
    // The split stays up until the next move, but takes no room from whoever is to make it.
    const calls = this.#called?.seq === view.seq && this.#called.calls;
    if (calls && !acts) this.poll.called(calls);
    this.#lightTurn(asked && !view.everyone ? "answer" : turn?.step, turn, scene);
    this.#runClock(view.clock, view.everyone?.seconds ?? view.settings.timer);
    this.line.show(view.line);
    this.#ask(view, acts);
    // The board is empty by now, so only this tells the room what is at stake.
    if (turn?.step === "last_box" && !acts) this.#aside.textContent = view.trouble ?? turn.note;
    const adrift =
      document.activeElement === document.body || document.activeElement?.matches(":disabled");
    // On a case, a clicker's arrow would walk the floor when it should play the game out.
    const toCases = choosing && !(view.settings.console && scene.deal);
    if (adrift && acts) (toCases ? this.floor : this.desk).focus();
  }

  /** @param {View} view @param {QuestionView} question */
  #pose(view, question) {
    this.dataset.state = "question";
    light("down");
    this.spotlight.clear();
    this.#runClock(view.clock, view.settings.timer);
    this.question.update(view, question);
  }

  /** @param {View} view @param {Scene} scene @param {boolean} [idle] */
  draw(view, scene, idle) {
    this.scene = scene;
    music(view.paused || (idle && view.finished) ? 0 : scene.tension);
    const gone = goneIn(scene);
    for (const ladder of this.#ladders) ladder.update(view.board.rungs, gone);
    this.bar.update(view, scene, idle);
    this.floor.update(view, scene);
    this.scores.update(view, scene, idle);
    this.#aside.textContent = view.trouble ?? (idle && view.finished ? "" : scene.need);
  }

  /** @param {string} sentence */
  say(sentence) {
    fit(this.#prompt, sentence);
  }

  /** For screen readers. @param {string[]} sentences */
  announce(sentences) {
    this.#log.append(...sentences.map((sentence) => h("p", "", sentence)));
    while (this.#log.children.length > 30) this.#log.firstElementChild?.remove();
  }

  /** @param {View} view @param {boolean} acts */
  #ask(view, acts) {
    const { turn, podium } = view;
    const shared = this.visit.watching || this.visit.me.organiser;
    const person = turn?.seat != null && view.seats[turn.seat].kind !== "computer";
    const backstage = view.settings.console && turn?.seat === view.scene?.banker;
    const told = acts || (shared && person && !view.playing_out && !backstage);
    const vote = view.audience?.vote;
    const asked = vote?.open ? vote.question : told ? turn?.prompt : turn?.waiting;
    const sentence = podium?.title ?? (view.paused ? msg("Paused.") : (asked ?? ""));
    this.say(sentence);
    this.classList.toggle("acting", acts);
    this.classList.toggle("party", view.settings.phones);
    if (this.#prompted === `${view.seq} ${sentence}`) return;
    this.#prompted = `${view.seq} ${sentence}`;
    this.announce([sentence]);
    const touched = navigator.userActivation?.hasBeenActive ?? true;
    if (acts && view.settings.phones && touched) navigator.vibrate?.(80);
  }

  /** @param {string | undefined} step @param {TurnView | null} turn @param {Scene} scene */
  #lightTurn(step = "", turn, scene) {
    const { spotlight } = this;
    const figure = scene.offers.at(-1);
    light(["offer", "answer", "haggle", "gamble", "last_box"].includes(step) ? "down" : "up");
    if (!turn || ["pick", "open"].includes(step)) spotlight.clear();
    else if (["offer", "would_offer"].includes(step)) spotlight.call(false);
    else if (turn.outcomes) spotlight.lastBox();
    else if (step === "gamble") spotlight.bring(scene.own ?? 0, undefined, scene.whose);
    else if (["swap", "offer_swap"].includes(step)) {
      spotlight.pair(scene.own ?? 0, scene.closed[0], scene.whose);
    } else if (figure && ["answer", "haggle"].includes(step)) {
      spotlight.figure(figure);
    } else spotlight.bring(turn.cases[0], this.floor.spot(turn.cases[0]), scene.kitty?.guess);
  }

  /** @param {number | null} left In milliseconds. @param {number} seconds */
  #runClock(left, seconds) {
    this.#clock.hidden = left === null;
    for (const running of this.#clock.getAnimations()) running.cancel();
    if (left === null) return;
    const transform = [`scaleX(${Math.min(1, left / 1000 / seconds)})`, "scaleX(0)"];
    const easing = stillness.matches ? `steps(${seconds})` : "linear";
    this.#clock.animate({ transform }, { duration: Math.max(0, left), fill: "forwards", easing });
  }

  /** Someone who is told to flip a card taps the card. */
  #flip() {
    const view = this.#view;
    if (this.#busy || view?.turn?.step !== "flip" || !this.visit.acts(view)) return;
    acted();
    this.visit.move(view, { type: "flip" });
  }

  #standIn() {
    if (this.#view && !this.#busy) this.update(this.#view);
  }
}

customElements.define("dond-stage", Stage);
