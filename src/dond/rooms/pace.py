"""How long the screens dwell on each move. The room keeps the same time, for its computers."""

from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from dond.rooms.room import Room
from dond.rules.events import Moved
from dond.rules.game import Game

FAST = 0.4
PLAYING_OUT = 0.55
HURRIED = 0.5  # Seconds that the screens take to catch up after a hurry.
ENDING = 9_000
GIFT = 2_000  # To take in a prize's picture, or its donor's name.
CUES: dict[str | None, int] = {"ring": 2_300, "split": 3_000, "answers": 5_000, "draw": 4_500}

# The moves of the game in play, the last ones of a game that is over, or its result.
Showing: TypeAlias = Literal["play", "last_moves", "result"]

_BEATS = {
    "pick": 800,
    "guess": 500,
    "counter": 800,
    "deal": 2_000,
    "no_deal": 900,
    "offer_swap": 600,
    "keep": 600,
    "swap": 1_000,
    "gamble": 2_000,
    "buy": 1_200,
}


class Pace(NamedTuple):
    """Milliseconds."""

    hold: int  # Suspense, before anything of the move is shown.
    beat: int  # After it is shown.
    ending: int  # On the result of a game that the move has ended.


def stake(game: Game) -> float:
    """From 0 to 1: how far the next case could move the mean, among amounts that matter."""
    left = game.amounts_left
    if len(left) < 2 or left[0] == left[-1]:
        return 0
    matters = min(1, (4 * left[-1] / game.setup.board.top) ** 0.5)
    return matters * min(1, (3 / len(left)) ** 1.5)


def tension(game: Game) -> float:
    """From 0 to 1, for the music. It rises from the first round, and a deal lets half of it go."""
    return round(sqrt(stake(game)) / (1 if game.deal is None else 2), 2)


def pace(room: Room) -> Pace:
    """Of the move that has just been made in this room."""
    moved = room.started().events[0]
    assert isinstance(moved, Moved)
    move, hold, beat = moved.move, 0.0, _BEATS.get(moved.move.type, 0)
    if move.type == "reveal":
        own = move.case == moved.before.own
        # From before the reveal, since a longer wait would otherwise give it away.
        hold, beat = 800 + 1_500 * stake(moved.before) + 900 * own, 1_150 + 700 * own
        beat += 700 * (len(moved.after.payments) > len(moved.before.payments))
        beat += GIFT * room.pictures.has_gift(move.prize)
        hold = 400 if room.settings.dealer == "boxes" else hold  # The room has seen it already.
    elif move.type == "unbox":
        hold, beat = 3_400 if moved.before.bought else 1_400, 2_600
        hold = 400 if room.settings.dealer == "boxes" else hold
    elif move.type == "offer_gamble":
        hold, beat = 1_600 * (room.rung_at != room.seq - 1), 1_300
    elif move.type == "offer":
        rings = moved.turn.step == "offer" and room.rung_at != room.seq - 1
        hold, beat = 1_600 * rings, 1_300
    speed = FAST if room.settings.fast else PLAYING_OUT if room.playing_out else 1
    ending = ENDING * (FAST if room.settings.fast else 1) if moved.after.step is None else 0
    return Pace(round(hold * speed), round(beat * speed), round(ending))


class Timeline(NamedTuple):
    """Where the screens have got to, in seconds."""

    busy_until: float
    secret_until: float  # When the stage shows the latest reveal.
    ending_from: float  # The latest game's result is on the stage between these two.
    ending_until: float

    @staticmethod
    def at(now: float) -> "Timeline":
        return Timeline(now, now, now, now)

    def showing(self, now: float) -> Showing:
        return (
            "last_moves"
            if now < self.ending_from
            else "result"
            if now < self.ending_until
            else "play"
        )

    def add(self, now: float, pace: Pace) -> "Timeline":
        start = max(now, self.busy_until)
        end = start + sum(pace) / 1000
        return Timeline(
            end,
            start + pace.hold / 1000 if pace.hold else self.secret_until,
            end - pace.ending / 1000 if pace.ending else self.ending_from,
            end if pace.ending else self.ending_until,
        )

    def hurry(self, now: float) -> "Timeline":
        """A hurry stops short of a game's result, which takes one of its own."""
        busy, secret, ending_from, ending_until = self
        soon = now + HURRIED
        if now >= ending_from:
            return Timeline(min(busy, now), min(secret, soon), ending_from, min(ending_until, now))
        saved = max(0, ending_from - soon)
        return Timeline(busy - saved, min(secret, soon), ending_from - saved, ending_until - saved)
