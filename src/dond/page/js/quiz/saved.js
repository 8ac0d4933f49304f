// The quizzes that this browser keeps, by their titles. Each is stored as it is exported.

import { recall, remember, remembered } from "../memory.js";

/** @typedef {{text: string, choices: string[], right: string[]}} Question */
/** @typedef {{format: string, version: number, title: string, questions: Question[]}} Quiz */

export function savedQuizzes() {
  return remembered("quiz.")
    .sort()
    .map((title) => /** @type {Quiz} */ (recall(`quiz.${title}`)))
    .filter(Boolean);
}

/** @param {Quiz} quiz @returns Whether it will last. */
export function saveQuiz(quiz) {
  return remember(`quiz.${quiz.title}`, quiz);
}

/** @param {string} title */
export function forgetQuiz(title) {
  remember(`quiz.${title}`, null);
}
