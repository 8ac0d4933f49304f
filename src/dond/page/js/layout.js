// What the stylesheets cannot find out on older screens, which lack :has() and container units.

import { vars } from "./dom.js";
import { shrinkToFit } from "./shrinking.js";

/** An element of each kind gets each class for as long as it holds what the class stands for. */
const HOLDERS = {
  ":root": { "has-stage": "dond-stage", "has-sheets": ".sheets, .paper" },
  "dond-stage": {
    "has-amounts": ".amounts",
    "has-aside": ".aside:not(:empty)",
    "has-pad": ".pad",
    "has-shelves-to-tap": "dond-floor.held.choosing",
  },
  ".centre": {
    "has-spotlight": "dond-spotlight:not(:empty)",
    "has-words":
      ".gift, .sign, .pair, .stamp, .booth, .result, .sides, .big + .caption:not(:empty), .amounts",
  },
  "dond-podium": {
    "has-sheet": ".final-sheet",
    "has-missed": ".missed",
    "has-chart": ".who-dealt",
  },
  ".controls": { "has-question": ".question" },
  ".controls .row": { "has-slim": ".slim", "has-choice": "[aria-pressed=true]" },
  ".rung": { "has-worth": ".worth" },
  ".sheet tr": { "has-blank": "th:empty" },
};

/** Inside each of these, --w is a hundredth of its width and --h a hundredth of its height. */
const MEASURED = `dond-floor, dond-ladder, dond-line, dond-spotlight,
  .amount, .blocks, .chip, .inside, .posed, .say, .sheet, .who-dealt`;

/** @type {WeakSet<Element>} */
const watched = new WeakSet();

/** @param {Element} element @param {DOMRectReadOnly} box */
export function tellSize(element, { width, height }) {
  vars(/** @type {HTMLElement} */ (element), { w: `${width / 100}px`, h: `${height / 100}px` });
}

function look() {
  for (const [kind, classes] of Object.entries(HOLDERS)) {
    for (const holder of document.querySelectorAll(kind)) {
      for (const [name, held] of Object.entries(classes)) {
        holder.classList.toggle(name, holder.querySelector(held) !== null);
      }
    }
  }
  for (const element of document.querySelectorAll(MEASURED)) {
    if (watched.has(element)) continue;
    watched.add(element);
    new ResizeObserver(([{ contentRect }]) => {
      tellSize(element, contentRect);
      shrinkToFit(element, true);
    }).observe(element);
  }
  shrinkToFit(document);
}

/** Both kinds of observer report before the browser paints, so nothing is seen out of place. */
export function watchLayout() {
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "aria-pressed"] };
  new MutationObserver(look).observe(document.body, changes);
  const refit = () => shrinkToFit(document, true);
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
}
