// A saved record: each game judged, and stepped through.

import { reason } from "../api.js";
import { fill, h } from "../dom.js";
import { dressStudio, light } from "../look.js";
import { titled } from "../pages/parts.js";
import { Floor } from "../stage/floor.js";
import { goneIn, Ladder } from "../stage/ladder.js";
import { button, field, fileField, linkButton, select } from "../widgets.js";
import { msg, msgIn } from "../words.js";
import { fetchReview, judged } from "./judged.js";
import { matchChooser } from "./matches.js";

/** @import { Reviewed } from "#api" */
/** @import { Child } from "../dom.js" */

/** @param {string} [code] A room whose record to open. @param {string} [match] From 0. */
export async function reviewPage(code, match) {
  const { show, page } = reviewer();
  const onchange = () => file.files?.[0] && show(file.files[0], 0);
  const file = h("input", { type: "file", accept: ".json,application/json", onchange });
  const wanted = match ? Number(match) : undefined;
  const room = code && (await matchChooser(code, wanted, (record) => show(record, 0)));
  if (!room) return page([], fileField(msg("A saved record"), file));
  return page([linkButton(msg("Back to the game"), `#/${code}`), room.save], room.choice);
}

/** @param {Blob} record @param {number} game From 0. @param {Child[]} ways */
export function keptReviewPage(record, game, ...ways) {
  const { show, page } = reviewer();
  show(record, game);
  return page(ways);
}

function reviewer() {
  const status = h("p", { role: "status" });
  const chooser = h("div");
  const content = h("div", "stack");
  let latest = 0;

  /** @param {Blob} record @param {number} game */
  async function show(record, game) {
    const asked = ++latest;
    status.className = "";
    status.textContent = msg("Working it out...");
    try {
      const review = await fetchReview(record, game);
      if (asked !== latest) return;
      const games = review.games.map((label, value) => ({ label, value }));
      const pick = (/** @type {number} */ chosen) => show(record, chosen);
      if (!chooser.contains(document.activeElement))
        fill(chooser, field(msgIn("one of a match", "Game"), select(games, game, pick)));
      dressStudio(review.board);
      const verdicts = judged(review, () => show(record, game));
      fill(content, h("section", "panel", ...verdicts), stepper(review));
      status.textContent = "";
    } catch (error) {
      status.className = "fault";
      status.textContent = reason(error);
    }
  }

  /** @param {Child[]} ways @param {Child} [source] */
  function page(ways, source) {
    light("up");
    const row = ways.length > 0 && h("div", "row", ...ways);
    const top = h("div", "panel", row, h("div", "fields halves", source, chooser), status);
    return titled(msg("Review"), top, content);
  }

  return { show, page };
}

/** @param {Reviewed} review */
function stepper({ board, players, steps }) {
  const ladders = [new Ladder("low"), new Ladder("high")];
  const floor = new Floor();
  const words = h("p", { class: "summing-up", role: "status" });
  const scores = h("p", "small");
  const seats = players.map((name) => ({ name }));

  /** @param {number} to */
  function go(to) {
    slider.valueAsNumber = to;
    const { scene, words: said } = steps[slider.valueAsNumber];
    const gone = goneIn(scene);
    for (const ladder of ladders) ladder.update(board.rungs, gone);
    floor.update({ board, seats }, scene);
    words.textContent = said;
    const totals = players.map((name, seat) => `${name} ${scene.scores[seat]}`);
    scores.textContent = [scene.heading, ...totals].join(" · ");
  }

  const oninput = () => go(slider.valueAsNumber);
  const slider = h("input", {
    type: "range",
    "aria-label": msgIn("a step of a game", "Move"),
    max: steps.length - 1,
    oninput,
  });
  const back = button(msg("Back"), () => go(slider.valueAsNumber - 1));
  const next = button(msg("Next"), () => go(slider.valueAsNumber + 1), "gold");
  go(0);
  return h(
    "section",
    "panel",
    h("h2", "", msg("Move by move")),
    h("div", { class: "transport", "data-repeats": true }, back, slider, next),
    words,
    h("div", "little-stage", ...ladders, floor),
    scores,
  );
}
