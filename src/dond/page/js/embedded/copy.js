// The single file, written out again with a quiz in it.

import { secret } from "../memory.js";
import { BUILT } from "./built.js";

/** @import { Quiz } from "../quiz/saved.js" */

const inside = document.getElementById("carried");
inside?.remove();

/** @type {typeof import("../edition.js").carried} */
export const carried = JSON.parse(inside?.textContent ?? "null");
if (carried && !location.hash) history.replaceState(history.state, "", "#/quiz");

// Taken before anything is drawn, so that nothing of this browser's can be in it.
const top = BUILT.site ? "" : `${document.head.outerHTML}<body>${beforeTheFacts()}`;

function beforeTheFacts() {
  const all = [...document.body.children];
  const end = all.findIndex(({ id }) => id === "built");
  return all
    .slice(0, end)
    .map((each) => each.outerHTML)
    .join("");
}

/** @param {Quiz} quiz */
function copy(quiz) {
  // With no < in it, nothing that a question says can end the element.
  const data = JSON.stringify({ id: secret().slice(0, 12), quiz }).replace(/</g, "\\u003c");
  const parts = Object.keys(BUILT.parts).map((name) => `#part-${name}`);
  const rest = document.querySelectorAll(`#built, #built + script, ${parts}, #licences`);
  return new Blob(
    [
      `<!doctype html><html lang="en">${top}`,
      `<script type="application/json" id="carried">${data}</script>`,
      ...[...rest].map((each) => each.outerHTML),
      "</body></html>",
    ],
    { type: "text/html" },
  );
}

export const copyWith = BUILT.site ? null : copy;
