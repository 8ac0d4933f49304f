"""The whole view, as JSON."""

from collections import Counter
from functools import lru_cache

from pydantic_core import to_json

from dond.rooms.commands.matches import why_not_ready
from dond.rooms.pace import CUES
from dond.rooms.prizes_won import prizes_won
from dond.rooms.room import Plan, Role, Room, Settings
from dond.rooms.schedule import Moment
from dond.rules.match import Match
from dond.rules.message import Message, all_of, msg, plural
from dond.views.audience import audience_view
from dond.views.desk import turn_view
from dond.views.draw import drawn_view
from dond.views.everyone import everyone_view, match_result, places, shared_turn, some_won_nothing
from dond.views.frames import frame
from dond.views.hall import for_the_hall
from dond.views.lines import history_view, line_view
from dond.views.quiz import quiz_view
from dond.views.scene import board_view, scene
from dond.views.schema import Changing, LobbyView, Podium, SeatView, SettingsView, Unchanging
from dond.words.durations import how_long
from dond.words.endings import ending
from dond.words.events import result
from dond.words.everyone import CUT_SHORT
from dond.words.language import Language
from dond.words.things import brief, prize_name, score_name, winnings


def render(moment: Moment, language: Language) -> bytes:
    room, now, timeline, _, _, due, played, cue, trouble = moment
    match, turn, language = room.match, room.turn, for_the_hall(room, language)
    game = match.game if match else None
    view: Changing = {
        "seq": room.seq,
        "finished": match is not None and turn is None,
        "scores": list(game.scores) if game else [room.plan.mode.starting_cash] * len(room.seats),
        "turn": turn_view(game, turn, language) if game and turn else None,
        "code": room.code,
        "rev": room.rev,
        "roster": room.roster,
        "pictured": room.pictures.rev,
        "phase": room.phase,
        "seats": _seats(room, language),
        "latecomers": [each.name for each in room.latecomers],
        "earlier": len(room.past),
        "passes": len(room.passes),
        "lobby": None if match else _lobby(room, moment.unattended, language),
        "scene": game and scene(game, language, room.decks.get(game.number), room.stood_in),
        "line": line_view(room, language),
        "history": history_view(room),
        "podium": _podium(room, match, language) if match and not turn else None,
        "frames": [frame(each, game, language) for each in played],
        "audience": audience_view(room, language),
        "everyone": everyone_view(room, cue == "answers", language),
        "quiz": quiz_view(room, language),
        "draws": len(room.draw.winners),
        "drawn": drawn_view(room),
        "cue": cue,
        "cue_beat": CUES.get(cue, 0),
        "wait": _milliseconds(timeline.secret_until - now) if cue == "jump" else 0,
        "clock": _milliseconds(due.at - now) if due and due.move.timer else None,
        "hints": room.gives_hints,
        "hides_values": room.hides_values,
        "paused": room.paused,
        "playing_out": room.playing_out,
        "can_take_back": bool(room.undo),
        "trouble": language.say(trouble) or None,
    }
    if room.settings.everyone and turn and view["turn"]:
        view["turn"] = shared_turn(room, turn, view["turn"], language)
    return b"%s,%s" % (to_json(view)[:-1], _unchanging(room.plan, room.settings, language)[1:])


@lru_cache(maxsize=1_024)
def _unchanging(plan: Plan, settings: Settings, language: Language) -> bytes:
    """Nearly half of most views, and the same from one to the next."""
    mode, board, options = plan
    unchanging: Unchanging = {
        "mode": mode.name,
        "options": mode.by_name(options),  # type: ignore[typeddict-item]
        "settings": SettingsView(**settings._asdict()),  # type: ignore[typeddict-item]
        "board": board_view(board, mode, language),
    }
    return to_json(unchanging)


def _milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def _seats(room: Room, language: Language) -> list[SeatView]:
    rivals, seats = room.plan.mode.rivals(len(room.seats)), list[SeatView]()
    for number, (name, device, computer, role, _) in enumerate(room.seats):
        role = role and room.role_of(number)
        seats.append(
            {
                "key": name,
                "name": language.say(_seat_name(room, name, role)),
                "role": role,
                "kind": "computer"
                if computer
                else "shared"
                if device in room.organisers
                else "phone",
                "character": computer,
                "scores": number in rivals,
            }
        )
    return seats


def _seat_name(room: Room, name: str, role: Role | None) -> Message | str:
    if role:
        return msg("You") if role == "you" else msg("Banker")
    # Translators: in place of the contestant's name, in Everyone at once.
    return msg("Everyone") if room.settings.everyone else name


def _lobby(room: Room, unattended: bool, language: Language) -> LobbyView:
    mode, board, options = room.plan
    people, reason = len(room.seats), why_not_ready(room)
    first = [msg("Banker")] if mode.has_own_banker else [msg("Banks first"), msg("Plays first")]
    return {
        "ready": reason is None,
        "unattended": unattended,
        "full": room.free_seats <= 0,
        "note": language.say(
            reason or how_long(mode, people or mode.people[0], board, mode.by_name(options))
        ),
        "roles": [*map(language.say, first), *[""] * people][:people],
    }


def _podium(room: Room, match: Match, language: Language) -> Podium:
    counted = room.ended_early and not room.quiz  # A quiz is only ever one game.
    notes = _ended_early(match) if counted else []
    if room.settings.everyone and some_won_nothing(room):
        notes.append(CUT_SHORT)
    note = " ".join(map(language.say, notes))
    if room.settings.everyone:
        title, first = language.say(match_result(room, len(room.past))), places(room, language)
        return {"title": title, "note": note, "places": first, "won": None, "earned": True}
    scores = match.scores
    rivals = match.setup.mode.rivals(len(scores))
    won = [prize_name(match.board, prize) for prize in prizes_won(match)]
    best = max(match.games[: match.games_finished], key=winnings, default=None)
    return {
        "title": language.say(result(match)),
        "note": note,
        "places": [
            {
                "seat": seat,
                "place": 1 + sum(scores[other] > scores[seat] for other in rivals),
                "text": language.say(brief(score_name(match, seat))),
            }
            for seat in sorted(rivals, key=lambda seat: -scores[seat])
        ],
        "won": language.say(all_of(won)) if won else None,
        "earned": len(rivals) > 1 or (best is not None and ending(best).tone == "good"),
    }


def _ended_early(match: Match) -> list[Message]:
    turns = Counter(game.contestant for game in match.games[: match.games_finished])
    rivals = match.setup.mode.rivals(len(match.players))
    even = len({turns[seat] for seat in rivals}) == 1 and not any(match.game.gains)
    ended = plural(
        "Ended after {played} of {count} game.",
        "Ended after {played} of {count} games.",
        match.length,
        played=match.games_finished,
    )
    return [ended] if even or match.setup.everyone else [ended, msg("The turns were not even.")]
