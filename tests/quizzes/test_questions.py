"""Reading people's questions."""

import io
import json
import random
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter

from dond.quizzes import quiz_from_json, quiz_to_json
from dond.quizzes.reading import Corrections, read_questions
from dond.rules.errors import DondError
from tests.quizzes.teachers import KAHOOT, KAHOOT_MEANS, LISTS, q

DATA = Path(__file__).parents[1] / "data"
SAMPLES = DATA / "quiz-files"
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_bytes().splitlines()]


def read(content, **corrections):
    content = content.encode() if isinstance(content, str) else content
    return read_questions(content, "Unnamed", Corrections(**corrections))


def questions(content, **corrections):
    return quiz_to_json(read(content, **corrections).quiz())["questions"]


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return file.getvalue()


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda each: each["file"])
def test_the_samples(expected):
    content = (SAMPLES / expected["file"]).read_bytes()
    if "error_names" in expected:
        with pytest.raises(DondError, match=expected["error_names"]):
            questions(content)
    else:
        assert questions(content) == expected["questions"]


@pytest.mark.parametrize("name", LISTS)
def test_lists_as_teachers_have_them(name):
    text, meant = LISTS[name]
    assert questions(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Q. Where?\nA. Lima\nQ. Who?\nA. Poe", [q("Where?", "", "Lima"), q("Who?", "", "Poe")]),
        (
            "1. Which?\nA. x\nB. y\n2. And?\nA. p\nB. r\n\n1. A\n2. B",
            [q("Which?", "x|y", "x"), q("And?", "p|r", "r")],
        ),
        ("1. Ice floats. T\n2. Pigs fly. F", [q("Ice floats.", "", "T"), q("Pigs fly.", "", "F")]),
        ("Question,A,B,Answer\nIs it?,TRUE,FALSE,F", [q("Is it?", "TRUE|FALSE", "FALSE")]),
        ("Question,A,B,C,Correct\nWhich?,x,y,z,1,3", [q("Which?", "x|y|z", "x", "z")]),
        ("Question,Correct,Option 2,Option 3\nWhich?,2,5,7", [q("Which?", "2|5|7", "2")]),
        (
            "Who is it?\tPoe\nA: a vowel?\tYes",
            [q("Who is it?", "", "Poe"), q("A: a vowel?", "", "Yes")],
        ),
        ("Correct,Option 2,Option 1,Question\n1,y,x,Which?", [q("Which?", "x|y", "x")]),
        ("Even?\n1) 3\n2) 4\nAnswer: 2", [q("Even?", "3|4", "4")]),
        ("Where?\nOslo\n*Paris\nRome", [q("Where?", "Oslo|Paris|Rome", "Paris")]),
        (
            "Who?\nA. J. B. Priestley\nB. Arthur C. Clarke\nC. D. H. Lawrence\nANSWER: B",
            [q("Who?", "J. B. Priestley|Arthur C. Clarke|D. H. Lawrence", "Arthur C. Clarke")],
        ),
        ("Which?\nA. w B. x\nC. y D. z\nANSWER: D", [q("Which?", "w|x|y|z", "z")]),
        ("Who was A. B. Smith?\nAnswer: A poet", [q("Who was A. B. Smith?", "", "A poet")]),
        ("1. Wo?\nRichtige Antwort: Lima", [q("Wo?", "", "Lima")]),
        ("1. Où ?\nBonne réponse : Lima", [q("Où ?", "", "Lima")]),
        ("¿Cuál?\na) x\nb) y\nRespuesta correcta: b", [q("¿Cuál?", "x|y", "y")]),
        ("Quale?\na) x\nb) y\nRisposta corretta: b", [q("Quale?", "x|y", "y")]),
    ],
)
def test_other_ways_to_write_them(text, meant):
    assert questions(text) == meant


def test_a_template_as_a_workbook_behind_a_sheet_of_notes():
    reading = read(workbook(Notes=[["Fill in the next sheet"]], Quiz=KAHOOT))
    assert reading.draft["questions"] == KAHOOT_MEANS
    assert (reading.sheet, reading.title) == ("Quiz", "Unnamed")
    assert len(reading.notes) < 10  # Unused rows are not worth a word each.


def test_a_date_is_flagged_in_a_workbook_and_once_saved_as_text():
    rows = [["Question", "Answer"], ["What is 6/8?", date(2025, 4, 3)], ["And 1/1?", 1]]
    for content in (workbook(Quiz=rows), "Question,Answer\nWhat is 6/8?,03-Apr\nAnd 1/1?,1"):
        reading = read(content)
        assert [bool(each.doubt) for each in reading.found] == [True, False]
        assert "into a date" in str(reading.notes[-1])


@pytest.mark.parametrize(
    ("choices", "given", "right"),
    [
        ("3;2;1", "1", ["3"]),
        ("2;4;6", "4", ["4"]),
        ("007;7;1", "007", ["007"]),
        ("1/2;3/4;1/3", "1/3", ["1/3"]),
        ("1,5;2,5;3", "2,5", ["2,5"]),
        ("x;y;z", "1 3", ["x", "z"]),
        ("x;y;z", "AC", ["x", "z"]),
        ("x;y;z", "z, x", ["x", "z"]),
        ("x;;z", "3", ["z"]),
        ("O;A;B", "A", ["A"]),
        ("x;y;z", "Option 2", ["y"]),
        ("Venus;Mars;Io", "B. Mars, the red one", ["Mars"]),
        ("Venus;Mars;Io", "B - It is red", ["Mars"]),
    ],
)
def test_ways_to_name_the_right_answer(choices, given, right):
    text = f"Question;Option 1;Option 2;Option 3;Correct\nWhich?;{choices};{given}"
    assert questions(text)[0]["right"] == right


@pytest.mark.parametrize("given", ["4", "0", "D", "1,4", "w", ""])
def test_a_right_answer_that_is_not_there_is_named_and_the_rest_are_read(given):
    reading = read(f"Question;A;B;C;Correct\nFirst?;x;y;z;1\nSecond?;x;y;z;{given}")
    assert [bool(each.fault) for each in reading.found] == [False, True]
    with pytest.raises(DondError, match=r'Question 2, "Second\?"'):
        reading.quiz()


@pytest.mark.parametrize(
    "row", ["CS Lewis;Dahl;Tolkien;C. S. Lewis", "Venus;Mars;Io;A) Mars", "Ca;Co;Cu;AC"]
)
def test_an_answer_that_only_looks_like_letters_is_not_taken_for_them(row):
    [found] = read(f"Question;Option 1;Option 2;Option 3;Correct\nWhich?;{row}").found
    assert found.question["right"] == []
    assert "is not one of its choices" in str(found.fault)


def test_corrections():
    cards = "Country\tCapital\nPeru\tLima\nChad\tN'Djamena"
    assert questions(cards, left_out={0, 2}) == [q("Peru", "", "Lima")]
    assert questions(cards, left_out={0, 2}, questions=2) == [q("Lima", "", "Peru")]
    assert questions("Which?\tx\ty\tz", right=2) == [q("Which?", "x|y|z", "x")]
    typed = "Friday\n\n1. Who?\nAnswer: Me\n2. When?\nAnswer: Now"
    assert read(typed).title == "Friday"
    assert questions(typed, left_out={1}) == [q("When?", "", "Now")]
    assert len(read(typed, taken={0}).found) == 3


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Why?\tSo\n" * 201, "1 to 200 questions, and this has 201"),
        ("Why?\tSo\n" * 2401, "2,401 rows"),
        ("x" * 500 + "?\tSo", "1 to 500 characters"),
        ("Why?\t" + "x" * 201, "1 to 200 characters"),
        ("Why?\n" + "".join(f"{c}) {c}\n" for c in "abcdefghi") + "Answer: a", "at most 8"),
        ("", "no questions"),
        ("Just a few words", "no questions"),
        ('{"format": "dond-quiz", "version": 2}', "newer dond"),
        ('{"format": "dond-quiz", "version": 1, "title": "", "questions": [1]}', "not a whole"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_and_what_is_no_quiz(text, why):
    with pytest.raises(DondError, match=why):
        questions(text)


def test_an_exported_quiz_opens_whole():
    stored = (DATA / "release-2/quiz.json").read_bytes()
    assert quiz_to_json(read(stored).quiz()) == json.loads(stored)


def test_damaged_lists_are_read_or_refused_in_words():
    chance, whole = random.Random(16), 0
    scraps = [
        *'\n\t,;"*?:()\0²İ\u200b',
        "A. ",
        "1. ",
        "Answer:",
        "Answers\n1",
        "Question",
        "9" * 30,
    ]
    for _ in range(400):
        text = chance.choice(list(LISTS.values()))[0][:900]
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice((0, 1, 30, 900)) :]
        chosen = {key: chance.choice((None, None, 0, 1, 3, 99)) for key in ("questions", "right")}
        try:
            quiz = read(text, **chosen).quiz()
        except DondError:
            continue
        assert quiz_from_json(quiz_to_json(quiz)) == quiz
        whole += 1
    assert 40 < whole < 360
