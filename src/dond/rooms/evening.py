"""The evening's table. Scores of different games do not add, so it goes by places."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from dond.rooms.results import totals
from dond.rooms.room import Room
from dond.rules.money import Money
from dond.rules.names import look

FOR_FIRST = 100  # Whatever the size of the match, so that each counts the same.


class Standing(NamedTuple):
    place: int
    name: str  # As it was last spelt.
    points: int
    earned: Mapping[int, int]  # By the matches that they played, counted from 0.


def standings(room: Room) -> list[Standing]:
    """A player is their name, whichever device or computer plays for them."""
    names, earned = dict[str, str](), defaultdict[str, dict[int, int]](dict)
    for number in range(len(room.past) + (room.phase == "over")):
        for name, points in points_for(_final_scores(room, number)).items():
            player = look(name)
            names[player], earned[player][number] = name, points
    sums = {player: sum(points.values()) for player, points in earned.items()}
    ranked = sorted(sums.values())
    return [
        Standing(
            1 + len(ranked) - bisect_right(ranked, total), names[player], total, earned[player]
        )
        for player, total in sorted(sums.items(), key=lambda each: -each[1])
    ]


def points_for(scores: Mapping[str, Money]) -> dict[str, int]:
    """The share of the others that each beat, where a tie is half. Alone, there is no place."""
    ranked, halves = sorted(scores.values()), 2 * (len(scores) - 1)
    if halves <= 0:
        return {}
    beaten = {n: bisect_left(ranked, s) + bisect_right(ranked, s) - 1 for n, s in scores.items()}
    return {name: (FOR_FIRST * each + halves // 2) // halves for name, each in beaten.items()}


def _final_scores(room: Room, number: int) -> dict[str, Money]:
    """Those of its podium, or none if the match does not count."""
    match = room.played(number).match
    if match.setup.everyone:
        played = match.games_finished or match.game.deal is not None
        return {member.name: won for member, won in totals(room, number).items() if played}
    rivals = match.setup.mode.rivals(len(match.players))
    still_alone = any(seat.role == "you" for seat in room.seats)
    warm_up = not still_alone and not match.setup.unnamed.isdisjoint(rivals)
    if warm_up or not match.games_finished:
        return {}
    return {match.players[seat]: match.scores[seat] for seat in rivals}
