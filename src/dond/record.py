"""A match to and from JSON. The format is in docs/records.md."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from dond.deck import Deck
from dond.files import check_size, parse_json, read_bytes
from dond.rules.arguments import expect
from dond.rules.board import Board
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.message import Message, in_english, msg
from dond.rules.modes import find_mode
from dond.rules.moves import FIELDS, Move
from dond.rules.text import as_written
from dond.words.language import ENGLISH
from dond.words.people import named_by_dond

FORMAT = "dond-record"
VERSION = 1
LARGEST = 5_000_000
_NOT_A_RECORD = msg('This is not a dond record: its "format" is not "{format}".')


class RecordError(DondError):
    """A record with an illegal move in it. `move` is that move's position, from 0."""

    def __init__(self, message: Message, move: int) -> None:
        super().__init__(message)
        self.args = (ENGLISH.say(message),)  # So that `str` gives amounts with their unit.
        self.move = move


def read_record(path: str | os.PathLike[str]) -> Match:
    """The match in a record file, with every move and every shuffle checked."""
    expect(path, str | os.PathLike, in_english("A record is read from a file's path, not {value}."))
    return from_json(read_json(Path(path)))


def read_json(path: Path) -> object:
    return parse_json(read_bytes(path, LARGEST))


def from_text(text: str | bytes) -> Match:
    expect(text, str | bytes | bytearray, in_english("A record's text must be text, not {value}."))
    check_size(text, LARGEST)
    return from_json(parse_json(text))


def from_json(data: Any, unnamed: frozenset[int] | None = None) -> Match:
    for match in replay(data, unnamed):  # noqa: B007 (only the last is wanted)
        pass
    shuffles(data, match)
    return match


def replay(data: Any, unnamed: frozenset[int] | None = None) -> Iterator[Match]:
    """The match as it began, and after each move. `unnamed` is for whoever knows the roles."""
    check_format(data, FORMAT, VERSION, _NOT_A_RECORD)
    for key in ("mode", "players", "board", "moves"):
        if key not in data:
            raise DondError(msg('The record has no "{key}".', key=key))
    options = data.get("options", {})
    if not isinstance(options, dict):
        raise DondError(msg("The record's options must be an object."))
    if not isinstance(data["moves"], list):
        raise DondError(msg("The record's moves must be a list."))
    board = board_from_json(data["board"])
    setup = find_mode(data["mode"]).set_up(data["players"], board, options)
    match = Match.of(replace(setup, unnamed=named_by_dond(setup) if unnamed is None else unnamed))
    yield match
    for position, move in enumerate(data["moves"]):
        try:
            match = match.play(move_from_json(move))
        except IllegalMove as error:
            # Translators: {reason} is a whole sentence.
            why = msg("Move {move} is illegal: {reason}", move=str(position), reason=error.message)
            raise RecordError(why, position) from None
        yield match


def check_format(data: object, format: str, newest: int, if_not: Message) -> None:
    if not isinstance(data, dict) or data.get("format") != format:
        raise DondError(if_not.given(format=format))
    version = data.get("version")
    if type(version) is not int or version < 1:
        why = msg("The file's version must be a whole number, not {version}.")
        raise DondError(why.given(version=as_written(version)))
    if version > newest:
        why = msg(
            "The file is of version {version}, which is newer than this dond can read: "
            "upgrade dond to open it."
        )
        raise DondError(why.given(version=str(version)))


def shuffles(data: Any, match: Match) -> dict[int, Deck]:
    """The record's shuffles by game, each checked against that game's reveals."""
    given = data.get("shuffles")
    if given is None:
        return {}
    if not isinstance(given, list) or len(given) > len(match.games):
        raise DondError(
            msg("The record's shuffles must be a list, with at most one for each game.")
        )
    return {
        game.number: Deck.from_json(shuffle, game)
        for game, shuffle in zip(match.games, given, strict=False)
        if shuffle is not None
    }


def to_json(match: Match, decks: Mapping[int, Deck] | None = None) -> dict[str, Any]:
    """The record. The deck of a game that is still being played is never in it."""
    record = {
        "format": FORMAT,
        "version": VERSION,
        "mode": match.mode,
        "players": list(match.players),
        "options": match.options,
        "board": board_to_json(match.board),
        "moves": [move.given() for move in match.moves],
    }
    finished = [(decks or {}).get(number) for number in range(match.games_finished)]
    if any(finished):
        record["shuffles"] = [deck and deck.to_json() for deck in finished]
    return record


def to_text(record: Mapping[str, object]) -> str:
    """A record laid out for people: a line for each key, move and shuffle."""

    def flat(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def laid_out(key: str, value: object) -> str:
        if key in ("moves", "shuffles") and isinstance(value, Sequence) and value:
            return "[\n  " + ",\n  ".join(map(flat, value)) + "\n ]"
        return flat(value)

    lines = (f' "{key}": {laid_out(key, value)}' for key, value in record.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def move_from_json(data: object) -> Move:
    """The move as given. Whether it is well formed is for the match to say."""
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise IllegalMove(msg('A move must be an object with a "type".'))
    fields: dict[str, Any] = {name: data.get(name) for name in FIELDS.get(data["type"], ())}
    if fields.get("label") == "":
        del fields["label"]
    return Move(data["type"], **fields)


def board_from_json(data: object) -> Board:
    if not isinstance(data, dict):
        raise DondError(msg("A board must be an object with a name, a unit, amounts and rounds."))
    for key in ("name", "unit", "amounts", "rounds"):
        if key not in data:
            raise DondError(msg('The board has no "{key}".', key=key))
    return Board(data["name"], data["unit"], data["amounts"], data["rounds"], data.get("labels"))


def board_to_json(board: Board) -> dict[str, Any]:
    data = {
        "name": board.name,
        "unit": board.unit,
        "amounts": list(board.amounts),
        "rounds": list(board.rounds),
    }
    return data | {"labels": list(board.labels)} if board.labels else data
