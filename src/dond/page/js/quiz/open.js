// From a quiz to its room.

import { begin } from "../pages/rooms.js";
import { Visit } from "../visit.js";

/** @import { Quiz } from "./saved.js" */

/** Go to the lobby of a new room for it. @param {Quiz} quiz */
export function openQuiz(quiz) {
  return begin(async () => {
    const settings = { everyone: true, title: [...quiz.title].slice(0, 60).join("") };
    const visit = await Visit.open({ mode: "show", options: { laps: 1 }, settings });
    await visit.ask("quiz", { quiz });
    return visit;
  });
}
