"""A solo game as a code to pass on. docs/records.md has the format."""

import hashlib
import json
from base64 import b32decode, b32encode
from typing import Any, NamedTuple

from dond.boards.builtin import BOARDS
from dond.bots.characters import find_character
from dond.record import board_from_json, board_to_json
from dond.rooms.room import Plan, Room
from dond.rooms.seeds import Seed
from dond.rules.board import US
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.modes import MODES
from dond.rules.money import Money

PREFIX = "DOND-"
VERSION = 1
_CHECK = 4  # Bytes.
_SHOW = MODES["show"]
# The options that are not at their defaults, and the Banker.
_USUAL: list[Any] = [{}, "television"]


class Solo(NamedTuple):
    """All that it takes to play one game against the computer again."""

    seed: Seed
    plan: Plan
    banker: str  # Its character.

    @staticmethod
    def of_day(day: str) -> "Solo":
        return Solo(Seed.of_day(day), Plan(_SHOW, US, _SHOW.options({})), "television")

    @staticmethod
    def played(room: Room, number: int) -> "Solo | None":
        """One of a room's matches, if it was such a game. Until it ends, that is a secret."""
        match, decks = room.played(number)
        setup, seat = match.setup, room.seat_called(match.players[0])
        banker = seat is not None and room.seats[seat].computer
        if not (setup.mode is _SHOW and match.length == 1 and match.finished and decks and banker):
            return None
        seed = room.seeds.get(number) or Seed.of_game(decks[0].order, room.mood(number))
        return Solo(seed, Plan(_SHOW, setup.board, setup.options), banker)


class Challenge(NamedTuple):
    solo: Solo
    won: Money

    @property
    def code(self) -> str:
        (number, day), (_, board, options), banker = self.solo
        facts: list[object] = [self.won, day]
        if not day:
            chosen = _SHOW.by_name(options).items()
            rules = [{name: it for name, it in chosen if it != _SHOW.defaults[name]}, banker]
            prizes = board.name if BOARDS.get(board.name) == board else board_to_json(board)
            facts = [self.won, prizes, *(rules if rules != _USUAL else ())]
        seed = b"" if day else number.to_bytes(number.bit_length() // 8 + 1)
        plain = (
            bytes([VERSION, len(seed)]) + seed + json.dumps(facts, separators=(",", ":")).encode()
        )
        check = _check(plain)
        return PREFIX + b32encode(check + _masked(plain, check)).decode().rstrip("=")

    @staticmethod
    def read(code: str) -> "Challenge":
        damaged = msg(
            "That challenge is damaged or cut short. Ask for it again, and copy all of it."
        )
        try:
            letters = code.strip().upper().removeprefix(PREFIX)
            whole = b32decode(letters + "=" * (-len(letters) % 8))
            plain = _masked(whole[_CHECK:], whole[:_CHECK])
            if _check(plain) != whole[:_CHECK]:
                raise ValueError("it fails its check")
            if plain[0] <= VERSION:
                return _unpacked(plain[2 : 2 + plain[1]], *json.loads(plain[2 + plain[1] :]))
        except DondError:  # It is whole, and has a board, an option or a Banker unknown here.
            pass
        except (ValueError, TypeError, IndexError, RecursionError):
            raise DondError(damaged) from None
        raise DondError(msg("That challenge is from a newer dond. Open it in that one."))


def _unpacked(seed: bytes, won: Any, where: Any, *rules: Any) -> Challenge:
    if type(won) is not int or not 0 <= won < 2**53:
        raise ValueError("that is no amount")
    if not seed:
        return Challenge(Solo.of_day(where), won)
    options, banker = rules or _USUAL
    board = BOARDS.get(where) if isinstance(where, str) else None
    plan = Plan(_SHOW, board or board_from_json(where), _SHOW.options(dict(options)))
    if plan.options.laps != 1:
        raise ValueError("a challenge is one game")
    return Challenge(Solo(Seed(int.from_bytes(seed)), plan, find_character(banker).name), won)


def _check(plain: bytes) -> bytes:
    return hashlib.sha256(plain).digest()[:_CHECK]


def _masked(content: bytes, check: bytes) -> bytes:
    """Against a glance, and no more. Done twice, it is undone."""
    mask = hashlib.shake_256(check).digest(len(content))
    return bytes(a ^ b for a, b in zip(content, mask, strict=True))
