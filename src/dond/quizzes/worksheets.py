"""Questions as people type them, line by line: Aiken, worksheets, and cards with a dash."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from dond.quizzes.answers import LETTERS, Found, found, is_ticked
from dond.quizzes.quiz import LONGEST_ANSWER, LONGEST_QUESTION
from dond.sheets.rows import Row, most

_ANSWER_WORD = (
    r"(?:(?:the )?(?:correct|right) )?answer(?:s|\(s\))?|ans|correct|solution"
    r"|(?:richtige |bonne |juiste |goede )?"
    r"(?:antwort|lösung|réponse|respuesta|resposta|risposta|antwoord)"
    r"(?: (?:correct[ae]|corre?tt?a|certa|esatta|giusta))?"
)
_ANSWER = re.compile(rf"(?:{_ANSWER_WORD}) ?\d* ?(?:[:=]|[-–.] |is\b:?) ?(.*)", re.IGNORECASE)
_SHORT_ANSWER = re.compile(r"(?:[AR]\d* ?:|A\d+[.)]|=>|->|→) ?(.*)", re.IGNORECASE)
_ANSWER_AFTER = re.compile(rf"(.+?) [(\[]?(?:{_ANSWER_WORD}|(?-i:A)) ?: ?(.+)", re.IGNORECASE)
_NUMBERED = re.compile(
    r"(?:(?:question|frage|pregunta|q) ?(\d{0,3}) ?[:.)\-–]|q(\d{1,3}) |question (\d{1,3})$"
    r"|\(?(\d{1,3})(?:\)|[.:](?!\d))) ?(.*)",
    re.IGNORECASE,
)
_LETTERED = re.compile(r"([*✓✔] ?)?(?:- )?\(?([a-j])(?:\) ?|[.:] )(.+)", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-•◦▪○☐] |(?=\[[ x]\]))(?:\[ \] ?)?(.+)", re.IGNORECASE)
_NEXT_CHOICE = re.compile(r"(?<![^ ])(\*?)\(?([a-j])[.)] ", re.IGNORECASE)
_KEY = re.compile(
    r"\W*(?:answer (?:key|sheet)|answers|key|solutions|mark scheme|lösungen|réponses|corrigé"
    r"|respuestas)\b[^\w(]*(?:\(\D*\)\W*)?(1\D.*)?",
    re.IGNORECASE,
)
_KEY_LETTER = re.compile(r"\d+[.):] ?[A-H]")
_ASIDE = re.compile(
    r"(?:explanation|feedback|hint|points?|notes?|name|date|class|instructions|directions) ?:",
    re.IGNORECASE,
)
# What parts a question from its answer on one line, the surest first.
_PARTINGS = tuple(
    map(
        re.compile,
        (
            r"(.+[?.]) [(\[](?!\d+ (?:marks?|points?|pts))([^?]+)[)\]]",
            r"(.+\.) (?:[-–] )?((?i:true|false)|T|F)",
            r"(.+\?)(?:[,;]| [-–—=:]+>? | )([^(?][^?]*)",
            r"(.+) (?:=>?|->|→) ([^?]+)",
            r"(.+?) [-–—] ([^?]+)",
            r"(.+?): ([^?]+)",
        ),
    )
)
_BOLD = re.compile(r"^(?:#+ |\*\*(.+?)\*\*)")
_BLANK = re.compile(r"(?<=[?=]) ?[_.…]{3,}+$|^[_.… ]++$")


@dataclass
class _Block:
    """A line that may be a question, and those that belong to it."""

    places: list[int]
    text: str
    number: str | None = None  # Empty for Q: alone, and None with no mark at all.
    loose: list[str] = field(default_factory=list)  # Lines with no mark of their own.
    choices: list[str] = field(default_factory=list)
    given: list[str] = field(default_factory=list)
    labels: str = ""
    across: bool = False  # Whether its choices stand several to a line.

    @property
    def is_question(self) -> bool:
        return bool(self.number is not None or self.choices or self.given or "?" in self.text)


def has_marks(lines: Sequence[Row]) -> bool:
    """Whether lines begin as a worksheet's answers and choices do."""
    signs = (_ANSWER, _SHORT_ANSWER, _LETTERED, _KEY)
    lines = list(map(_unbolded, lines))
    marked = sum(any(sign.fullmatch(line.text) for sign in signs) for line in lines)
    return marked > 0 and (10 * marked >= len(lines) or _key_start(lines) < len(lines))


def questions_in(lines: Sequence[Row], taken: Collection[int]) -> list[Found]:
    """The lines at `taken` are questions, whatever they look like."""
    lines = list(map(_unbolded, lines))
    end = _key_start(lines)
    blocks = _blocks(lines[:end], taken)
    _apply_key(blocks, lines, end)
    for block in blocks:
        _settle(block)
    _part([block for block in blocks if len(block.text) <= LONGEST_QUESTION + LONGEST_ANSWER])
    return [
        found(each.places, _BLANK.sub("", each.text), each.choices, each.given, each.labels)
        for each in blocks
        if each.is_question or each.places[0] in taken
    ]


def _unbolded(line: Row) -> Row:
    """Without Markdown's marks, but a choice that was bold is starred."""
    text = _BOLD.sub(r"\1", line.text)
    is_starred = text != line.text and _LETTERED.fullmatch(text) and text[1] != ":"
    return line._replace(text=f"*{text}" if is_starred else text)


def _blocks(lines: Sequence[Row], taken: Collection[int]) -> list[_Block]:
    blocks: list[_Block] = []
    for at, line in enumerate(lines):
        text = line.text
        if at not in taken:
            if _ASIDE.match(text):
                continue
            following = lines[at + 1].text if at + 1 < len(lines) else ""
            adjoins = line.number == lines[at - 1].number + 1
            if blocks and _joins(blocks[-1], text, following, adjoins):
                blocks[-1].places.append(at)
                continue
        number, rest = _numbered(text)
        blocks.append(_Block([at], rest, number))
    return blocks


def _numbered(text: str) -> tuple[str | None, str]:
    if match := _NUMBERED.fullmatch(text):
        *numbers, rest = match.groups("")
        return "".join(numbers), rest
    return None, text


def _joins(block: _Block, text: str, following: str, adjoins: bool) -> bool:
    """Add the line to the block, if it belongs there."""
    is_choice_a = not block.choices and following[:2].lower() == "b:"
    if answer := _ANSWER.fullmatch(text) or (not is_choice_a and _SHORT_ANSWER.fullmatch(text)):
        block.given += filter(None, [_BLANK.sub("", answer[1])])
        return True
    if block.given:
        return False
    lettered = _LETTERED.fullmatch(text)
    if lettered and LETTERS.find(lettered[2].lower()) == len(block.choices):
        choices = _in_a_row(text, len(block.choices))[1]
        if ")" not in text[: lettered.start(3)] and _one_to_a_line(block, following):
            choices = []  # "B. Arthur C. Clarke" is one.
        block.across |= bool(choices)
        block.choices += choices or [(lettered[1] or "") + lettered[3]]
        block.labels = "a"
        return True
    number, rest = _numbered(text.removeprefix("*"))
    if number is not None:
        if not _is_numbered_choice(block, number, rest, following, adjoins):
            return False
        block.choices.append("*" * text.startswith("*") + rest)
        block.labels = "1"
    elif block.is_question and not text.endswith("?") and (bullet := _BULLET.fullmatch(text)):
        block.choices.append(bullet[1])
    elif not block.text:
        block.text = text
    elif adjoins and not block.choices and _goes_on(block, text):
        block.loose.append(text)
    else:
        return False
    return True


def _one_to_a_line(block: _Block, following: str) -> bool:
    if block.choices:
        return not block.across
    lettered = _LETTERED.fullmatch(following)
    return bool(lettered and lettered[2].lower() == "b")


def _is_numbered_choice(
    block: _Block, number: str, text: str, following: str, adjoins: bool
) -> bool:
    if number != str(len(block.choices) + 1) or text.endswith("?"):
        return False
    if block.choices:
        return block.labels == "1" and adjoins
    return block.is_question and adjoins and _numbered(following.removeprefix("*"))[0] == "2"


def _goes_on(block: _Block, text: str) -> bool:
    """A title does not, and nor does one whole question into the next."""
    if block.number is not None:
        return True
    if "?" in block.text:
        return "?" not in text and block.text.endswith("?")
    is_card = any(parting.fullmatch(text) for parting in _PARTINGS)
    return not is_card and (text[0].islower() or block.text.endswith((".", ":", ",")))


def _in_a_row(text: str, first: int = 0) -> tuple[str, list[str]]:
    """What comes before the choices in "Which? a) this b) that", and those, if there are two."""
    marks: list[re.Match[str]] = []
    for mark in _NEXT_CHOICE.finditer(text):
        if LETTERS.find(mark[2].lower()) == first + len(marks):
            marks.append(mark)
    if len(marks) < 2:
        return text, []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    choices = [m[1] + text[m.end() : end].strip(" ,;") for m, end in zip(marks, ends, strict=True)]
    return (text[: marks[0].start()].strip(), choices) if all(choices) else (text, [])


def _settle(block: _Block) -> None:
    """Unmarked lines are choices, an answer or more of the question, by what else it has."""
    loose = block.loose
    if not block.choices and loose and not any(line.endswith("?") for line in loose):
        is_named = any(answer in loose for answer in block.given) or any(map(is_ticked, loose))
        if len(loose) > 1 and (is_named or (not block.given and block.text.endswith("?"))):
            block.choices, loose = loose, []
        elif len(loose) == 1 and not block.given and not block.text.endswith((":", ",")):
            block.given, loose = loose, []
    block.text = " ".join([block.text, *loose])
    if len(block.choices) == 1 and not block.given:  # A. stood for Answer.
        block.choices, block.given = [], block.choices
    if not block.given and (after := _ANSWER_AFTER.fullmatch(block.text)):
        is_bracketed = block.text[len(after[1]) + 1] in "(["
        block.text, block.given = after[1], [after[2][:-1] if is_bracketed else after[2]]
    if not block.choices and block.is_question:
        block.text, block.choices = _in_a_row(block.text)
        block.labels = "a"


def _part(blocks: list[_Block]) -> None:
    """Questions with their answers on the same line, if that is how most are written."""
    bare = [block for block in blocks if not block.given and not block.choices]
    asked = [block for block in blocks if block.is_question]
    counted = asked if 2 * len(asked) >= len(blocks) else blocks
    for parting in _PARTINGS:
        parts = [(block, parting.fullmatch(_BLANK.sub("", block.text))) for block in bare]
        parted = {block.places[0] for block, match in parts if match}
        if most(block.places[0] in parted for block in counted):
            for block, match in parts:
                if match and (counted is blocks or block.is_question):
                    block.text, block.given = match[1], [match[2]]
            return


def _key_start(lines: Sequence[Row]) -> int:
    """Where the answer key begins, or else the end."""
    for at in range(len(lines) - 1, 0, -1):
        if key := _KEY.fullmatch(lines[at].text):
            first = key[1] or "".join(line.text for line in lines[at + 1 : at + 2])
            if _entries(first, 1) and not first.endswith("?"):
                return at
    # With no heading, it numbers the questions again, with a letter for each.
    start = len(lines)
    while start > 1 and _KEY_LETTER.fullmatch(lines[start - 1].text):
        start -= 1
    return start if len(lines) - start > 1 and _entries(lines[start].text, 1) else len(lines)


def _entries(text: str, first: int) -> list[str]:
    """The answers in "1. B 2. Lima" or "1-B, 2-C", numbered on from `first`."""
    answers: list[str] = []
    mark = r"(?:Q|A)?{}(?:\) ?|[.:=](?: |(?!\d))| ?[-–] ?(?=\D)| [-–] |(?=[A-Ja-j]\b){})"
    start = re.match(mark.format(first, "| "), text)
    while start:
        text = text[start.end() :]
        start = re.search("[,; ] ?" + mark.format(first + len(answers) + 1, ""), text)
        answers.append(text[: start.start()] if start else text)
    return answers


def _apply_key(blocks: list[_Block], lines: Sequence[Row], start: int) -> None:
    asked = [block for block in blocks if block.number]
    by_number = {block.number: block for block in asked}
    if not asked:
        asked = [block for block in blocks if block.is_question]
        by_number = {str(number): block for number, block in enumerate(asked, 1)}
    elif len(by_number) < len(asked):  # Sections number theirs alike, so the key cannot say which.
        return
    for at in range(start, len(lines)):
        key = _KEY.fullmatch(lines[at].text)
        text = (key[1] or "") if key else lines[at].text
        if first := re.match(r"[QA]?(\d{1,3})", text):
            for number, answer in enumerate(_entries(text, int(first[1])), int(first[1])):
                if block := by_number.get(str(number)):
                    block.given.append(answer)
                    block.places.append(at)
