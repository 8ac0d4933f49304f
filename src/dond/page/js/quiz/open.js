// From a quiz to its room.

import { begin } from "../pages/rooms.js";
import { Visit } from "../visit.js";
import { shortened } from "../words.js";

/** @import { Quiz } from "./saved.js" */

/** Go to the lobby of a new room for it. @param {Quiz} quiz */
export function openQuiz(quiz) {
  return begin(async () => {
    const settings = { everyone: true, title: shortened(quiz.title, 60) };
    const visit = await Visit.open({ mode: "show", options: { laps: 1 }, settings });
    await visit.ask("quiz", { quiz });
    return visit;
  });
}
