"""A request and its answer, whatever carries them."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from pydantic_core import to_json
from typing_extensions import TypedDict

from dond.rooms.refusals import Code, code_of
from dond.rules.errors import DondError
from dond.service.statuses import STATUS
from dond.words.language import Language, find_language


class Request(NamedTuple):
    method: str
    path: str
    query: Mapping[str, str] = {}
    token: str = ""
    body: bytes = b""
    address: str = ""  # The asker's own. Those who wait to be thought for take turns by it.
    origin: str = ""  # Where the asker found the service, as in http://192.168.1.20:2226.
    gone: Callable[[], Awaitable[None]] | None = None  # Returns if the asker stops waiting.
    once: str = ""  # The same in each copy of a request that the page sends again.

    @property
    def language(self) -> Language:
        return find_language(self.query.get("lang"))


class Answer(NamedTuple):
    content: bytes
    media_type: str = "application/json"
    status: int = 200


class Fault(TypedDict):
    code: str
    message: str


class Failure(TypedDict):
    error: Fault


def refused(error: DondError, language: Language) -> Answer:
    code: Code = code_of(error)
    failure: Failure = {"error": {"code": code, "message": language.say(error.message)}}
    return Answer(to_json(failure), status=STATUS[code])
