// From a quiz to its room.

import { begin } from "../pages/rooms.js";
import { Visit } from "../visit.js";

/** @import { Quiz } from "./saved.js" */

/** Go to the lobby of a new room for it. @param {Quiz} quiz */
export function openQuiz(quiz) {
  return begin(async () => {
    const visit = await Visit.open({ mode: "show", settings: { audience: true } });
    await visit.ask("computers", {});
    await visit.ask("quiz", { quiz });
    return visit;
  });
}
