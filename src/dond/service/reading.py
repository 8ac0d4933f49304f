"""Reading a request's body. It is checked strictly, so that true is never read as 1."""

from collections.abc import Hashable
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from dond.files import parse_json
from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.rules.text import printable

Body = TypeVar("Body")

_FAULTS = {
    "missing": msg("{field}: This is missing."),
    "bool_type": msg("{field}: This must be true or false."),
    "int_type": msg("{field}: This must be a whole number."),
    "string_type": msg("{field}: This must be text."),
    "list_type": msg("{field}: This must be a list."),
    "dict_type": msg("{field}: This must be an object."),
    "greater_than_equal": msg("{field}: This must be at least {ge}."),
    "less_than_equal": msg("{field}: This must be at most {le}."),
    "string_too_short": msg("{field}: This is too short. The limit is {min_length}."),
    "string_too_long": msg("{field}: This is too long. The limit is {max_length}."),
    "string_pattern_mismatch": msg("{field}: This must match {pattern}."),
}


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    """Made on first use, which keeps start-up short."""
    return TypeAdapter(shape)


def read_body(content: bytes, shape: type[Body]) -> Body:
    data = parse_json(content) if content.strip() else {}
    try:
        body: Body = adapter(cast(Hashable, shape)).validate_python(data, strict=True)
    except ValidationError as error:
        raise DondError(_fault(max(error.errors(), key=lambda each: len(each["loc"])))) from None
    return body


def salvage(content: bytes, kind: type[Body], *path: str) -> Body | None:
    """One field of a malformed body, if that much can be read."""
    try:
        value = parse_json(content)
    except DondError:
        return None
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if type(value) is kind else None


def _fault(fault: ErrorDetails) -> Message:
    # Pydantic also names the branch of a union that it tried, which is no field.
    fields = (str(part) for part in fault["loc"] if part != "str")
    if not (field := printable(".".join(filter(str.islower, fields)))):
        return msg("The body must be an object.")
    said = _FAULTS.get(
        fault["type"], msg("{field}: This is not one of the values that it can have.")
    )
    limits = {name: str(limit) for name, limit in fault.get("ctx", {}).items()}
    return said.given(field=field, **limits)
