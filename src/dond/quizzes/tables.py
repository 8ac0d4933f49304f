"""Questions in a table, one to a row: its columns by their headings, or else by their cells."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from dond.boards.headings import words
from dond.quizzes.answers import Found, found
from dond.quizzes.quiz import MOST_CHOICES
from dond.sheets.rows import Row, most

HIGHEST_HEADER = 50  # Rows of title and instructions.
SAMPLE = 30  # Rows by which to judge a column.


class Role(Enum):
    KIND = auto()
    WRONG = auto()
    RIGHT = auto()
    CHOICE = auto()
    ANSWER = auto()
    QUESTION = auto()


# The first role with one of a heading's words is its role.
_WORDS = {
    Role.KIND: words("type typ tipo"),
    Role.WRONG: words("""
        incorrect wrong distractor distractors falsch falsche fausse mauvaise incorrecta errada
        sbagliata fout
    """),
    Role.RIGHT: words("""
        correct right key solution richtig richtige lösung bonne correcte correcta correta corretta
        juiste goed
    """),
    Role.CHOICE: words("option options choice choices alternative choix opción opção opzione"),
    Role.ANSWER: words("""
        answer answers ans definition back meaning antwort réponse respuesta resposta risposta
        antwoord
    """),
    Role.QUESTION: words("""
        question questions prompt statement term front word clue problem frage pregunta pergunta
        domanda vraag
    """),
}
_KNOWN = frozenset(words("text the s quiz your optional required letter")).union(*_WORDS.values())
_REMARK = re.compile(r"\(.*| [-–] .*", re.DOTALL)
_GUIDANCE = re.compile(r"\((required|optional|default)\b", re.IGNORECASE)
_TO_TYPE = re.compile("fill|blank|typ|short|open", re.IGNORECASE)
_SERIAL = re.compile(r"Q?\d+[.)]?|")


class Columns(NamedTuple):
    """Places from 0. The `right` ones may be among the `choices`, and then hold their texts."""

    question: int | None
    choices: Sequence[int] = ()
    right: Sequence[int] = ()
    kind: int | None = None
    lettered: bool = False


def _role(heading: str) -> Role | None:
    """Only a heading that has no other words, as Question number and Answer explanation have."""
    own = words(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", _REMARK.sub("", heading)))
    if " ".join(own) in ("true or false", "true false", "t f"):
        return Role.ANSWER
    named = [word for word in own if not _is_label(word)]
    if not named:
        return Role.CHOICE if own and heading[0].isalpha() and len(own) == 1 else None
    counted = {"#", "no", "number"} if {*named} & {*_WORDS[Role.RIGHT]} else set()
    if not (_KNOWN | counted).issuperset(named):
        return None
    role = next((role for role in Role if {*named} & {*_WORDS[role]}), None)
    return Role.CHOICE if role is Role.ANSWER and named != own else role


def _is_label(word: str) -> bool:
    return bool(re.fullmatch(r"[a-j]|a?\d\d?", word))


def find_header(rows: Sequence[Row]) -> int | None:
    for at, row in enumerate(rows[:HIGHEST_HEADER]):
        roles = set(map(_role, row.filled))
        if Role.QUESTION in roles and roles - {Role.QUESTION, Role.KIND, None}:
            return at
        if [cell.upper() for cell in row.filled] == ["Q", "A"]:
            return at
    return None


def unknown_header(rows: Sequence[Row]) -> int | None:
    """A first full row of a few words, where the rows under it have sentences."""
    full = [at for at, row in enumerate(rows) if len(row.filled) > 1]
    if not full or any(map(_is_sentence, rows[full[0]].filled)):
        return None
    is_plain = all(len(cell.split()) < 3 for cell in rows[full[0]].filled)
    asking = most(any(map(_is_sentence, rows[at].filled)) for at in full[1:])
    return full[0] if is_plain and asking and not rows[full[0]].filled[0].isdecimal() else None


def _is_sentence(cell: str) -> bool:
    return cell.endswith("?") or (" " in cell and cell.endswith((".", "=", ":")))


def find_columns(header: Sequence[str], body: Sequence[Row]) -> Columns:
    roles = [_role(cell) for cell in header]

    def having(*wanted: Role) -> list[int]:
        return [at for at, role in enumerate(roles) if role in wanted]

    asked = [at for at in having(Role.QUESTION) if not _is_serial(at, body)]
    if not asked:
        return _by_cells(body)
    choices, answers, right = having(Role.CHOICE), having(Role.ANSWER), having(Role.RIGHT)
    if len(answers) > 1 or (answers and right):
        choices, answers = sorted(choices + answers), []
    right = right or answers
    choices.sort(key=lambda at: _label(header[at]).zfill(2))  # 1 means Option 1, wherever it is.
    if wrong := having(Role.WRONG):
        choices = sorted(choices + wrong + right)
    lettered = most(re.search(r"\b[A-J]\b", header[at]) for at in choices)
    kind = next(iter(having(Role.KIND)), None)
    if right and choices and right[0] > max(choices):  # 1,3 with no quotation marks spills over.
        right += takewhile(lambda at: _spills(at, header, body), range(right[-1] + 1, len(header)))
    elif right and choices and _label(header[choices[0]]) in ("2", "b"):  # The first is right.
        choices = sorted({*choices, *right})
    return Columns(asked[0], choices, right, kind, lettered)


def _label(heading: str) -> str:
    return "".join(filter(_is_label, words(_REMARK.sub("", heading))))


def _spills(column: int, header: Sequence[str], body: Sequence[Row]) -> bool:
    return not header[column] and all(len(row.cells[column]) < 2 for row in body)


def _is_serial(column: int, body: Sequence[Row]) -> bool:
    cells = [row.cells[column] for row in body if len(row.filled) > 1]
    numbers = [int(re.sub(r"\D", "", c)[:9]) for c in cells if c and _SERIAL.fullmatch(c)]
    return bool(numbers) and numbers == list(range(1, len(cells) + 1))


def _by_cells(body: Sequence[Row]) -> Columns:
    """The first column of sentences, then choices, and last the one that names a choice."""
    full = [row for row in body if len(row.filled) > 1][:SAMPLE]
    used = sorted({at for row in full for at, cell in enumerate(row.cells) if cell})
    if len(used) > 2 and _is_serial(used[0], full):
        used = used[1:]
    if not used:
        return Columns(None)
    asking = (at for at in used[:-1] if most(_is_sentence(row.cells[at]) for row in full))
    question = next(asking, used[0])
    rest = [at for at in used if at > question]
    if len(rest) == 2 and all(_is_marked(*(row.cells[at] for at in rest)) for row in full):
        rest.pop()
    if len(rest) == 1:
        return Columns(question, (), rest)
    for right in reversed(rest[2 : MOST_CHOICES + 2]):
        choices = [at for at in rest if at < right]
        if len(choices) > 2 and most(_is_seconds(row.cells[choices[-1]], row) for row in full):
            choices.pop()
        if _names_choices(columns := Columns(question, choices, [right]), full):
            return columns
    return Columns(question, rest)


def _is_marked(answer: str, marks: str) -> bool:
    """A figure beside an answer in words is what it scores, and no other choice."""
    return marks.isdecimal() and not answer.isdecimal()


def _is_seconds(cell: str, row: Row) -> bool:
    """A time limit, beside choices that are not all numbers."""
    words_beside = sum(not each[0].isdecimal() for each in row.filled) > 2
    return cell in ("5", "10", "15", "20", "30", "45", "60", "90", "120", "240") and words_beside


def _names_choices(columns: Columns, rows: Sequence[Row]) -> bool:
    named = [bool(question_in(0, row, columns).question["right"]) for row in rows[:SAMPLE]]
    return 2 * sum(named) > len(named)


def corrected(
    columns: Columns, body: Sequence[Row], question: int | None, right: int | None
) -> Columns:
    """With the columns that the person chose, as numbers from 1, where 0 is none."""
    if question is not None:
        chosen = question - 1
        if chosen in columns.right and right is None and columns.question is not None:
            right = columns.question + 1  # Flashcards, turned over.
        choices = [at for at in columns.choices if at != chosen]
        columns = columns._replace(question=chosen if question else None, choices=choices)
    if right is None:
        return columns
    others = [at for at in columns.choices if at != right - 1]
    apart = columns._replace(choices=others, right=[right - 1] if right else [])
    is_a_choice = right - 1 in columns.choices and not _names_choices(apart, body)
    return apart._replace(choices=columns.choices) if is_a_choice else apart


def is_guidance(row: Row) -> bool:
    """What a template says under its headings."""
    return sum(bool(_GUIDANCE.search(cell)) for cell in row.cells) > 1


def question_in(place: int, row: Row, columns: Columns) -> Found:
    cells = row.cells
    text = "" if columns.question is None else cells[columns.question]
    choices, given = [cells[at] for at in columns.choices], [cells[at] for at in columns.right]
    if not any(given) and columns.kind is not None and _TO_TYPE.search(cells[columns.kind]):
        choices, given = [], choices
    are_texts = {*columns.right} & {*columns.choices}
    return found([place], text, choices, given, "" if are_texts else "1" + "a" * columns.lettered)
