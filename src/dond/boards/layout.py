"""A list of any shape as a table with a row for each prize."""

import re
from collections.abc import Callable

from dond.boards.columns import counts_up, place_in
from dond.boards.headings import Role, is_header, role
from dond.boards.lines import part_lines, without_quantity
from dond.rules.board import FEWEST_PRIZES
from dond.sheets.amounts import Flaw, worth
from dond.sheets.notation import is_amount, is_priced, shared_word, written
from dond.sheets.rows import Row, most, squared, transposed

_BULLET = re.compile(r"([-*+–—>] |[-*](?=[^\W\d][^*]*$)|[•◦▪‣·●■\ue000-\uf8ff] ?)(\[[ x]\] )?")
_NUMBERED = re.compile(r"\(?\d{1,2}(\) ?|\. |\.(?=[^\d\s,-]))")
_COUNTED = re.compile(r"(?:box |case |no\.? ?|#)?(\d{1,2})(?: ?[-–—:=] | (?=\D))", re.IGNORECASE)
_PLACED = re.compile(r"(\w+(?: prize| place)?)(?: ?[-–—:=.)] ?|(?<=prize) |(?<=place) )", re.I)
_EMPHASIS = re.compile(r"(?<=\S)\*+|\*+(?=[^\s*].*\*)|(?<=\s)\*+")


def lay_out(rows: list[Row]) -> list[Row]:
    rows = _only_amounts(rows) or _stacked(rows) or _upright(rows)
    return _parted(rows) if len(rows[0].cells) == 1 else rows


def _only_amounts(rows: list[Row]) -> list[Row]:
    """Ladders side by side, or amounts that run on from line to line."""
    start = next((at for at, row in enumerate(rows) if _has_amounts(row)), 0)
    above, body = rows[:start], rows[start:]
    cells = [cell for row in body for cell in row.filled]
    if len(rows[0].cells) > 1:
        names_across = len(body) == 1 and above and len(above[-1].filled) >= FEWEST_PRIZES
        roles = {role(cell) for cell in above[-1].filled} if above else set()
        numbered = any(counts_up(column) for column in zip(*(r.cells for r in body), strict=True))
        if names_across or len(roles) > 1 or numbered or not all(map(is_amount, cells)):
            return []
        return _spread(above, body, lambda row: row.filled)
    for split in () if all(map(_is_one_amount, cells)) else _SPLITS[:-1]:
        if all(_is_one_amount(item) for cell in cells for item in _items(split, cell)):
            return _spread(above, body, lambda row: _items(split, row.cells[0]))  # noqa: B023
    return []


def _stacked(rows: list[Row]) -> list[Row]:
    """Tables side by side, as one: their amounts are headed alike, or each follows a name."""
    top = next((at for at, row in enumerate(rows) if all(row.cells)), 0)
    first, width = rows[top].cells, len(rows[top].cells)
    headed = is_header(first)
    priced = [role(cell) is Role.AMOUNTS if headed else is_priced(cell) for cell in first]
    kinds = [
        cell if price and headed else (price, headed and role(cell))
        for cell, price in zip(first, priced, strict=True)
    ]
    for step in range(2, width // 2 + 1):
        if {*priced[:step]} == {True, False} and kinds == kinds[:step] * (width // step):
            start = top + 1 if headed else 0
            parts = [(row, row.cells[:step]) for row in rows[:start]]
            parts += [
                (r, r.cells[at:][:step]) for r in rows[start:] for at in range(0, width, step)
            ]
            return squared(Row(r.number, ", ".join(filter(None, c)), c) for r, c in parts)
    return []


def _has_amounts(row: Row) -> bool:
    return is_amount(row.filled[0].split()[0].strip(",")) or any(map(is_amount, row.filled))


def _is_one_amount(text: str) -> bool:
    amount = written(text)
    if not amount or not is_amount(text) or text.endswith(" -"):
        return False
    return worth(amount, {",", "."}) is not Flaw.ODD_GROUPS


def _spread(above: list[Row], body: list[Row], items: Callable[[Row], list[str]]) -> list[Row]:
    return _titles(above) + [Row(row.number, item, (item,)) for row in body for item in items(row)]


def _titles(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=(_heading(", ".join(dict.fromkeys(row.filled))),)) for row in rows]


def _heading(text: str) -> str:
    """Marked as Markdown would, since it stands outside the bullets or over the ladders."""
    return text if not text or is_header([text]) else f"# {text}"


def _spaced(text: str) -> list[str]:
    """1 5 10, 1 € 5 € 10 € or £ 1 £ 5 £ 10."""
    items = re.split(r" (?=\S*\d)" if re.match(r"\S*\d", text) else r"(?<=\d) ", text)
    return items if most(written(item.strip(",")) for item in items) else [text]


_SPLITS = (
    re.compile(" / ").split,
    re.compile(", ").split,
    _spaced,
    re.compile(r",(?=\D)").split,
    re.compile(",").split,
)


def _items(split: Callable[[str], list[str]], text: str) -> list[str]:
    return [item for part in split(text) if (item := part.strip(" ,").removeprefix("and "))]


def _upright(rows: list[Row]) -> list[Row]:
    """Too few rows for a board: the list runs along the last line, or across two rows."""
    titled = len(rows) > 1 and len(rows[0].filled) == 1
    above, across = rows[:titled], rows[titled:]
    if len(rows[0].cells) == 1 and len(rows) < FEWEST_PRIZES:
        line = across[0]
        if titled_line := re.fullmatch(r"([^\d:]+):([^:]+)", line.cells[0]):
            above.append(Row(line.number, titled_line[1], (titled_line[1],)))
        text = titled_line[2] if titled_line else line.cells[0]
        for split in _SPLITS:
            if len(items := _items(split, text)) >= FEWEST_PRIZES:
                return _spread(above, across, lambda _: items)
    counts = [sum(bool(written(cell)) for cell in row.cells) for row in across]
    names = len(across) == 1 and len(across[0].filled) > 1 and not is_header(across[0].cells)
    if len(across) >= FEWEST_PRIZES or not (names or max(counts) >= FEWEST_PRIZES):
        return rows
    return squared(_titles(above) + transposed(across))


def _parted(rows: list[Row]) -> list[Row]:
    """Each line as its place, name, amount, quantity and whatever follows."""
    texts = _unmarked([row.cells[0] for row in rows])
    places = [found[0] if (found := _PLACED.match(t)) and place_in(found[1]) else "" for t in texts]
    lines = {
        at: without_quantity(_EMPHASIS.sub("", text.removeprefix(places[at])).strip("_"))
        for at, text in enumerate(texts)
        if text and not re.match(r"#+ |.*:$", text) and not is_header([text])
    }
    cells = [("", "", t, "", "") if _heads_amounts(t) else ("", t, "", "", "") for t in texts]
    for at, parts in zip(lines, part_lines([text for text, _ in lines.values()]), strict=True):
        place = places[at].strip(" -–—:=.)")
        cells[at] = (place, parts.name, parts.amount, lines[at][1], parts.rest)
    return squared(row._replace(cells=each) for row, each in zip(rows, cells, strict=True)) or rows


def _heads_amounts(text: str) -> bool:
    return bool(text) and is_header([text]) and role(text) is Role.AMOUNTS


def _unmarked(texts: list[str]) -> list[str]:
    """Without bullets and numbering."""
    for marker in (_BULLET, _NUMBERED, _COUNTED):
        marks = [marker.match(text) for text in texts]
        if not most(marks) or (marker is _COUNTED and not _is_numbering(texts, marks)):
            continue
        texts = [
            text[mark.end() :] if mark else text for text, mark in zip(texts, marks, strict=True)
        ]
        texts = [
            text if mark or re.search(r"\d", text) else _heading(text)
            for text, mark in zip(texts, marks, strict=True)
        ]
    return texts


def _is_numbering(texts: list[str], marks: list[re.Match[str] | None]) -> bool:
    """Whether the first figures are 1, 2, 3, and are not the amounts, as in 2 sweets."""
    numbers = [int(mark[1]) for mark in marks if mark]
    amounts = shared_word(texts) or most(map(is_amount, texts))
    return numbers == list(range(1, len(numbers) + 1)) and not amounts
