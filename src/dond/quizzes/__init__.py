"""Quizzes, and questions from people's files."""

from dond.quizzes.format import QuestionData, QuizData, quiz_from_json, quiz_to_json
from dond.quizzes.quiz import Question, Quiz

__all__ = ["Question", "QuestionData", "Quiz", "QuizData", "quiz_from_json", "quiz_to_json"]
