// A finished game in one picture. To read from the back of a hall it has no scale: a few large
// figures, and a pointer over the bar of each.

import { fit, h, vars } from "../dom.js";
import { icon } from "../widgets.js";

/** @import { StoryBar } from "#api" */

const NUMBERED = 12; // So many rounds have room for their numbers.

/** @param {StoryBar[]} story */
export function storyPicture(story) {
  const told = story.filter(({ caption }) => caption);
  const captions = told.map(({ kind, caption, text, label, won }) =>
    h(
      "p",
      won ? `${kind} won` : kind,
      h("small", "", caption),
      label ? fit(h("b", "label"), label) : h("b", "", text),
    ),
  );
  const every = story.length > NUMBERED + 1 ? 5 : 1;
  const bars = story.map(({ round, kind, height, caption }, at) => {
    const under = round ? round % every === 0 && String(round) : kind === "held" && icon("held");
    const bar = h("div", caption ? `${kind} told` : kind, h("i"), under && h("span", "", under));
    vars(bar, { height, along: at / story.length });
    return bar;
  });
  const key = h("figcaption", "", ...captions);
  vars(key, { captions: told.length, digits: Math.max(1, ...told.map(({ text }) => text.length)) });
  return h("figure", "story", key, h("div", { class: "bars", "aria-hidden": "true" }, ...bars));
}
