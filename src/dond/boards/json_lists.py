"""JSON that is not one of dond's boards, as rows. Its amounts are in whole units."""

import json
from itertools import zip_longest
from typing import Any

from dond.boards.splitting import LIMITS
from dond.rules.errors import DondError
from dond.sheets.decoding import tidy
from dond.sheets.rows import MOST_COLUMNS, Row, squared


def is_own(data: object) -> bool:
    """Whether dond wrote it, so that its amounts are hundredths."""
    keys = data.keys() if isinstance(data, dict) else set()
    return {"amounts", "rounds"} <= keys or {"format", "version"} <= keys


def json_rows(data: object) -> list[Row]:
    table = [tuple(map(_cell, cells)) for cells in _table(data)]
    return squared(
        Row(at, ", ".join(filter(None, cells)), cells) for at, cells in enumerate(table, 1)
    )


def _table(data: object) -> list[list[object]]:
    if isinstance(data, dict):
        lists = {key: value for key, value in data.items() if isinstance(value, list | dict)}
        if not lists:
            return [list(pair) for pair in data.items()]
        longest = max(lists.values(), key=len)
        if all(isinstance(value, dict) for value in data.values()) and len(data) > 1:
            return _table([{"key": key, **value} for key, value in data.items()])
        if isinstance(longest, dict) or any(isinstance(item, list | dict) for item in longest):
            return _table(longest)
        columns = {key: value for key, value in lists.items() if len(value) == len(longest)}
        unit = data.get("unit") or data.get("currency")
        columns |= {"unit": [unit] * len(longest)} if unit else {}
        return [list(columns), *map(list, zip_longest(*columns.values()))]
    items: list[Any] = data if isinstance(data, list) else [data]
    if len(items) > LIMITS.rows:
        raise DondError(LIMITS.too_many.given(count=len(items)))
    if items and all(isinstance(item, dict) for item in items):
        keys = list({key: None for item in items for key in item})[: MOST_COLUMNS + 1]
        return [keys, *([item.get(key) for key in keys] for item in items)]
    return [item if isinstance(item, list) else [item] for item in items]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}"  # So that 1.125 cannot be taken for thousands.
    return "" if value is None else tidy(value if isinstance(value, str) else json.dumps(value))
