// At the end of a quiz: the questions that most got wrong.

import { h, vars } from "../dom.js";
import { msg } from "../words.js";

/** @import { QuizView } from "#api" */

/** @param {QuizView} quiz */
export function mostMissed({ missed }) {
  const items = missed.map(({ text, answer, told }) => {
    const item = h(
      "li",
      "",
      h("p", { class: "label", dir: "auto" }, text, " ", h("bdi", "answer", answer)),
      h("small", "", told),
    );
    vars(item, { length: text.length + answer.length + 40 });
    return item;
  });
  const title = msg("The hardest questions");
  const list = h("ol", { tabindex: 0, "aria-label": title }, ...items);
  return items.length > 0 && h("div", "missed", h("h3", "", title), list);
}
