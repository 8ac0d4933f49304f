"""The whole view, serialised once for each change."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from pydantic_core import to_json

from dond.rooms.host import Cue, Host, Played
from dond.rooms.matches import prizes_won, why_not_ready
from dond.rooms.pace import CUES
from dond.rooms.room import Room
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.modes.mode import Mode
from dond.rules.text import listed
from dond.views.audience import audience_view
from dond.views.desk import turn_view
from dond.views.frames import frame
from dond.views.scene import board_view, scene
from dond.views.schema import Boardless, LobbyView, Podium, SeatView, SettingsView
from dond.words.events import result, to_beat, winnings
from dond.words.language import ENGLISH
from dond.words.money import money_of
from dond.words.props import prize_name
from dond.words.turns import how_long


def render(host: Host, played: Sequence[Played], cue: Cue | None) -> bytes:
    room = host.room
    match, turn, (mode, board, options) = room.match, room.turn, room.plan
    view: Boardless = {
        "seq": room.seq,
        "finished": room.phase == "over",
        "scores": list(match.scores) if match else [mode.starting_cash] * len(room.seats),
        "turn": turn_view(match.game, turn, ENGLISH) if match and turn else None,
        "code": room.code,
        "rev": room.rev,
        "roster": room.roster,
        "phase": room.phase,
        "mode": mode.name,
        "options": cast(dict[str, int | str | bool], options),
        "settings": cast(SettingsView, room.settings._asdict()),
        "seats": _seats(room),
        "latecomers": [each.name for each in room.latecomers],
        "passes": len(room.passes),
        "lobby": None if match else _lobby(room),
        "scene": scene(match.game, ENGLISH, room.decks.get(match.game.number)) if match else None,
        "podium": _podium(room, match) if match and not turn else None,
        "frames": [frame(each, match.game if match else None, ENGLISH) for each in played],
        "audience": audience_view(room, ENGLISH),
        "cue": cue,
        "cue_beat": CUES.get(cue, 0),
        "wait": host.ms_until(host.timeline.secret_until) if cue == "jump" else 0,
        "clock": None if host.deadline is None else host.ms_until(host.deadline),
        "hints": room.gives_hints,
        "paused": room.paused,
        "playing_out": room.playing_out,
        "can_take_back": bool(room.undo),
        "trouble": host.trouble,
    }
    return b'%s,"board":%s}' % (to_json(view)[:-1], _board(board, mode))


@lru_cache(maxsize=256)
def _board(board: Board, mode: Mode) -> bytes:
    """A third of most views, and the same in all of them."""
    return to_json(board_view(board, mode, ENGLISH))


def _seats(room: Room) -> list[SeatView]:
    rivals = room.plan.mode.rivals(len(room.seats))
    return [
        {
            "name": name,
            "kind": "computer" if computer else "shared" if device in room.organisers else "phone",
            "character": computer,
            "scores": number in rivals,
        }
        for number, (name, device, computer, _) in enumerate(room.seats)
    ]


def _lobby(room: Room) -> LobbyView:
    mode, board, options = room.plan
    people, reason = len(room.seats), why_not_ready(room)
    first = ("Banker",) if mode.has_own_banker else ("Banks first", "Plays first")
    return {
        "ready": reason is None,
        "full": people >= mode.people[-1],
        "note": reason or ENGLISH.say(how_long(mode, people, board, options)),
        "roles": [*first, *[""] * people][:people],
    }


def _podium(room: Room, match: Match) -> Podium:
    money, scores = money_of(match.board), match.scores
    rivals = match.setup.mode.rivals(len(scores))
    note = ""
    if room.ended_early:
        turns = Counter(game.contestant for game in match.games[: match.games_finished])
        even = len({turns[seat] for seat in rivals}) == 1 and not any(match.game.gains)
        note = f"Ended after {match.games_finished} of {match.length} games."
        note += "" if even else " The turns were not even."
    won = [ENGLISH.say(prize_name(match.board, prize)) for prize in prizes_won(match)]
    alone = len(rivals) == 1
    return {
        "title": ENGLISH.say(result(match.setup, match.leaders, scores)),
        "note": note,
        "places": [
            {
                "seat": seat,
                "place": 1 + sum(scores[other] > scores[seat] for other in rivals),
                "text": money(scores[seat]),
            }
            for seat in sorted(rivals, key=lambda seat: -scores[seat])
        ],
        "won": listed(won) if won else None,
        "earned": not alone or (match.finished and winnings(match.game) > to_beat(match.game)),
    }
