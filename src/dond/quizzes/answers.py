"""Which of a question's choices are right, however somebody has said so."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dond.quizzes.format import QuestionData
from dond.quizzes.quiz import not_a_choice
from dond.rules.message import Message, msg
from dond.rules.text import quoted
from dond.sheets.decoding import tidy
from dond.sheets.rows import Held

LETTERS = "abcdefghijklmnopqrstuvwxyz"

_TICKED = re.compile(
    r"\*\*(.+)\*\*|(?:[*✓✔✅]|\[x\]) ?([^*].*)|(.*[^*]) ?(?:[*✓✔✅]|[(\[](?:correct|right)[)\]])",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:(?:option|answer|choice) ?)?\(?([a-z]|[1-9]\d?)[.)]?", re.IGNORECASE)
_LABELLED = re.compile(r"\(?([a-z])(?:[.):]| [-–(]) ?(.+)", re.IGNORECASE)
_AND = re.compile(r" ?(?:[,;&+/|\n]|\b(?:and|or)\b)+ ?")
# What spreadsheets make of 3/4 or 1-2, once it is saved as text.
_DATE = re.compile(
    r"\d\d?(-|\. )(jan|feb|mar|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
    r"|(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)-\d\d",
    re.IGNORECASE,
)
_A_DATE = msg("A spreadsheet may have turned {text} into a date: see that it is what you typed.")


class Found(NamedTuple):
    """A question as it was read, from the rows at `places`."""

    places: Sequence[int]
    question: QuestionData
    fault: Message | None = None
    doubt: Message | None = None


def found(
    places: Sequence[int], text: str, choices: Sequence[str], given: Sequence[str], labels: str
) -> Found:
    """`given` names the right answers. `labels` says what stands for a position before it stands
    for a choice's text: "1" for numbers, and "a" for letters. A blank choice keeps its position.
    """
    dates = [cell for cell in (text, *choices, *given) if _is_date(cell)]
    doubt = _A_DATE.given(text=quoted(dates[0])) if dates else None
    choices, given = [tidy(each) for each in choices], [each for each in given if each]
    right, fault = [], None
    if not any(choices):
        right = [tidy(each) for each in given]
    elif not given:
        choices, right = _without_ticks(choices)
    else:
        for answer in given:
            named = _named(answer, choices, labels)
            right += named
            fault = fault or (None if named else not_a_choice(tidy(answer)))
    choices, right = list(dict.fromkeys(filter(None, choices))), list(dict.fromkeys(right))
    right = [each for each in choices if each in right] if choices else right
    if len(choices) == 1 and right:  # It is to be typed, or said.
        choices = []
    return Found(places, {"text": tidy(text), "choices": choices, "right": right}, fault, doubt)


def is_ticked(choice: str) -> bool:
    return bool(_TICKED.fullmatch(choice))


def _without_ticks(choices: list[str]) -> tuple[list[str], list[str]]:
    """The choices, and those that were starred. Where all are, the star is only a bullet."""
    ticks = [_TICKED.fullmatch(choice) for choice in choices]
    bare = [
        "".join(tick.groups("")).strip() if tick else choice
        for tick, choice in zip(ticks, choices, strict=True)
    ]
    right = [choice for tick, choice in zip(ticks, bare, strict=True) if tick]
    return bare, right if len(right) < len(list(filter(None, bare))) else []


def _named(answer: str, choices: list[str], labels: str) -> list[str]:
    whole = tidy(answer)
    if one := _one(whole, choices, labels):
        return [one]
    if isinstance(answer, Held) and answer.kind == "number":  # 1,3 where a comma is the point.
        answer = answer.replace(".", ",")
    ways = [_AND.split(answer), re.split("[;|\n]", answer)]
    if not _LABELLED.fullmatch(whole):  # "A) Mars" is one answer, even if Mars is B.
        ways.append(whole.split())
    could_be_one = any(len(each) == len(whole) and each.isalpha() for each in choices)
    if whole.isupper() and not could_be_one:  # AC, but not CD beside Ca, Co and Cu.
        ways.append(list(whole))
    for parts in ways:
        named = [_one(tidy(part), choices, labels) for part in parts if part.strip()]
        if len(named) > 1 and all(named) and len(set(named)) == len(named):
            return named
    return [one] if (one := _lettered(whole, choices)) else []


def _lettered(answer: str, choices: list[str]) -> str:
    """As "B) Mercury", or the letter and then its reason. The C of "C. S. Lewis" is neither."""
    if not (labelled := _LABELLED.fullmatch(answer)):
        return ""
    one, rest = _at(labelled[1], choices), labelled[2]
    is_another = _loosely(rest) in (_loosely(each) for each in choices if each != one)
    is_initial = answer[1] == "." and rest[0].isupper()
    agrees = _loosely(rest).startswith(_loosely(one))
    return "" if is_another or (is_initial and not agrees) else one


def _one(answer: str, choices: list[str], labels: str) -> str:
    label = match[1] if (match := _LABEL.fullmatch(answer)) else ""
    placed = label and _at(label, choices)
    if placed and ("1" if label.isdecimal() else "a") in labels:
        return placed
    if answer in choices:
        return answer
    alike = [each for each in choices if each and _loosely(each) == _loosely(answer)]
    if len(alike) == 1:
        return alike[0]
    # Among lettered numbers, one that is not there is a slip, and no position.
    return "" if label.isdecimal() and any(map(str.isdecimal, choices)) else placed


def _at(label: str, choices: list[str]) -> str:
    at = int(label) - 1 if label.isdecimal() else LETTERS.find(label.lower())
    return choices[at] if 0 <= at < len(choices) else ""


def _loosely(text: str) -> str:
    text = text.casefold().rstrip(".")
    return {"t": "true", "f": "false"}.get(text, text)


def _is_date(cell: str) -> bool:
    return cell.kind == "date" if isinstance(cell, Held) else bool(_DATE.fullmatch(cell))
