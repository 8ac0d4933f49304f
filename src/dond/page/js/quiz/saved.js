// The quizzes that this browser keeps, by their titles. Each is stored as it is exported.

import { recallAll, remember } from "../memory.js";

/** @typedef {{text: string, choices: string[], right: string[]}} Question */
/** @typedef {{format: string, version: number, title: string, questions: Question[]}} Quiz */

/** @returns {Quiz[]} */
export function savedQuizzes() {
  return recallAll("quiz.");
}

/** @param {Quiz} quiz @returns Whether it will last. */
export function saveQuiz(quiz) {
  return remember(`quiz.${quiz.title}`, quiz);
}

/** @param {string} title */
export function forgetQuiz(title) {
  remember(`quiz.${title}`, null);
}
