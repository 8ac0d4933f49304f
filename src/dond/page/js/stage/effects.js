// Things that fly across the stage.

import { h, range, stillness, vars } from "../dom.js";

/** @import { PaymentView } from "#api" */

const sky = h("div", { class: "sky", "aria-hidden": "true" });

/** @param {HTMLElement} thing @param {Keyframe[]} path @param {KeyframeAnimationOptions} how */
function fly(thing, path, how) {
  document.body.append(sky);
  sky.append(thing);
  thing.animate(path, { fill: "both", ...how }).onfinish = () => thing.remove();
}

/** The bank is above the stage. @param {number | string} purse */
function whereIs(purse) {
  const box = document.querySelector(`[data-purse="${purse}"]`)?.getBoundingClientRect();
  const [x, y] = box?.width
    ? [box.x + box.width / 2, box.y + box.height / 2]
    : [innerWidth / 2, purse === "bank" ? innerHeight / 8 : innerHeight];
  return `translate(${x}px, ${y}px) translate(-50%, -50%)`;
}

/** @param {PaymentView[]} payments */
export function moveMoney(payments) {
  if (stillness.matches) return;
  for (const [at, { payer, payee, text }] of payments.entries()) {
    const [from, to] = [whereIs(payer), whereIs(payee)];
    const path = [
      { transform: `${from} scale(.5)`, opacity: 0 },
      { transform: `${from} scale(1.15)`, opacity: 1, offset: 0.2 },
      { transform: `${to} scale(1)`, opacity: 1, offset: 0.85 },
      { transform: `${to} scale(.4)`, opacity: 0 },
    ];
    fly(h("span", "banknote", text), path, {
      duration: 1200,
      delay: at * 350,
      easing: "ease-in-out",
    });
  }
}

export function confetti() {
  if (stillness.matches) return;
  const between = (/** @type {number} */ a, /** @type {number} */ b) => a + Math.random() * (b - a);
  for (const at of range(0, 110)) {
    const piece = h("i", "confetti");
    vars(piece, { hue: [45, 45, 350, 215, 150][at % 5] });
    const x = between(0, 100);
    const spin = `rotate3d(${between(0, 1)}, 1, ${between(0, 1)}`;
    const path = [
      { transform: `translate(${x}vw, -5vh) ${spin}, 0deg)` },
      {
        transform: `translate(${x + between(-12, 12)}vw, 105vh) ${spin}, ${between(700, 1800)}deg)`,
      },
    ];
    fly(piece, path, { duration: between(2200, 4200), delay: between(0, 1200) });
  }
}
