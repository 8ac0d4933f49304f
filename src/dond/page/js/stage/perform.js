// How each move is played on the stage. Nothing of a move is drawn until its hold is over.

import { light } from "../look.js";
import { hush, music, sound } from "../sound/speaker.js";
import { msg } from "../words.js";
import { confetti, moveMoney } from "./effects.js";
import { sideOf } from "./ladder.js";

/** @import { Frame, Scene, View } from "#api" */
/** @import { Timing } from "../live.js" */
/** @import { Stage } from "./stage.js" */

const BREATHLESS = 0.7; // From this tension up, the music drops out before a reveal.
const COUNTING = 0.6; // The share of an offer's beat that it spends counting up.

/** @param {Stage} stage @param {Frame} frame @param {View} view @param {Timing} timing */
export async function perform(stage, frame, view, timing) {
  const scene = frame.scene ?? (frame === view.frames.at(-1) ? view.scene : stage.scene);
  if (!scene) return;
  const builtUp = { reveal, unbox: reveal, offer, offer_gamble: offerGamble }[frame.type];
  if (builtUp) {
    if (!(await builtUp(stage, frame, view, scene, timing))) return;
  } else mark(stage, frame, scene);

  stage.draw(view, scene);
  if (frame.beat) stage.say(frame.words.join(" "));
  stage.announce(frame.words);
  stage.line.show(frame.line);
  if (frame.payments.length) {
    moveMoney(frame.payments);
    sound("coins");
  }
  if (!(await timing.beat(frame.count_up.length ? 1 - COUNTING : 1)) || !frame.ending) return;

  const { ending } = frame;
  light(ending.tone);
  stage.say(ending.title);
  stage.announce([ending.verdict]);
  if (ending.tone === "good") {
    sound("win");
    confetti();
  }
  if (await stage.result(ending, view, scene.game, timing)) stage.announce(ending.next);
}

/** @param {Stage} stage @param {Frame} frame @param {View} view @param {Scene} _ @param {Timing} timing */
async function reveal(stage, frame, view, _, timing) {
  const { spotlight, floor } = stage;
  const [number, prize] = [frame.case ?? 0, frame.prize ?? 0];
  light("down");
  if (frame.outcome) spotlight.lastBox();
  else spotlight.bring(number, floor.spot(number), stage.scene?.kitty?.guess);
  spotlight.tremble();
  stage.say(frame.suspense);
  if (frame.outcome || number === stage.scene?.own || (stage.scene?.tension ?? 0) >= BREATHLESS)
    music(0);
  sound("suspense", frame.hold);
  if (!(await timing.hold())) return false;
  hush();
  light(frame.tone);
  if (frame.outcome) spotlight.open(frame.outcome, frame.tone === "good" ? "high" : "low");
  else spotlight.open(view.board.rungs[prize], sideOf(view.board.rungs, prize));
  if (!frame.outcome) spotlight.present(stage.visit.album.gift(view, prize));
  sound("latch");
  sound(frame.tone);
  return true;
}

/** @param {Stage} stage @param {Frame} frame @param {Timing} timing */
async function ring(stage, frame, timing) {
  light("down");
  if (frame.hold) {
    stage.spotlight.call(true);
    stage.say(frame.suspense);
    sound("ring", frame.hold);
    if (!(await timing.hold())) return false;
    hush();
  }
  return true;
}

/** @param {Stage} stage @param {Frame} frame @param {View} _ @param {Scene} scene @param {Timing} timing */
async function offerGamble(stage, frame, _, scene, timing) {
  if (!(await ring(stage, frame, timing))) return false;
  stage.spotlight.bring(scene.own ?? 0, undefined, scene.whose);
  sound("offer");
  return true;
}

/** @param {Stage} stage @param {Frame} frame @param {View} _ @param {Scene} scene @param {Timing} timing */
async function offer(stage, frame, _, scene, timing) {
  if (!(await ring(stage, frame, timing))) return false;
  const figure = scene.offers[scene.offers.length - 1];
  stage.line.makeWayForFigure();
  // Translators: an offer's heading trails off while its amount counts up.
  stage.say(msg("{heading}...", { heading: figure.heading }));
  for (const [step, rising] of frame.count_up.entries()) {
    stage.spotlight.figure(figure, rising);
    sound("tick", step);
    if (!(await timing.beat(COUNTING / frame.count_up.length))) return false;
  }
  stage.spotlight.figure(figure);
  sound("offer");
  return true;
}

/** A move that needs no build-up. @param {Stage} stage @param {Frame} frame @param {Scene} scene */
function mark({ spotlight, floor }, frame, scene) {
  const figure = scene.offers.at(-1);
  const number = frame.case ?? 0;
  if (frame.type === "deal" || frame.type === "no_deal") {
    light(frame.type === "deal" ? "good" : "up");
    spotlight.stamp(frame.type, scene.deal ?? undefined);
    sound(frame.type);
  } else if (frame.type === "counter" && figure) {
    spotlight.figure(figure);
    sound("plain");
  } else if (frame.type === "buy") {
    spotlight.lastBox();
    sound("pick");
  } else if (frame.type === "gamble") {
    spotlight.bring(scene.own ?? 0, undefined, scene.whose);
    sound("no_deal");
  } else if (frame.type === "swap") {
    spotlight.pair(scene.own ?? 0, scene.closed[0], scene.whose);
    sound("pick");
  } else if (["pick", "open", "guess"].includes(frame.type)) {
    spotlight.bring(
      number,
      floor.spot(number),
      frame.type === "pick" ? scene.whose : scene.kitty?.guess,
    );
    if (frame.type === "pick") sound("pick");
  }
}
