"""A frame for each move: what a screen plays, in order, to get to the present."""

from dond.analysis.aids import round_step
from dond.analysis.television import finest_offer
from dond.rooms.schedule import Played
from dond.rules.events import GameEnded, Moved
from dond.rules.game import Game, Payment
from dond.rules.message import Message
from dond.views.desk import outcome_view
from dond.views.lines import line_view
from dond.views.scene import STOOD_IN, scene
from dond.views.schema import Ending, Frame
from dond.words.endings import Tone
from dond.words.events import describe, ending
from dond.words.language import Language
from dond.words.story import story
from dond.words.turns import prompt, ringing

COUNT_UP = [1 - (step / 14) ** 2 for step in range(13, 0, -1)]  # Slowing as it gets there.
UNSEEN = ("open", "flip", "pass")  # They leave the stage as it was.


def frame(played: Played, present: Game | None, language: Language) -> Frame:
    room, pace = played
    match = room.started()
    moved, say, money = match.events[0], language.say, language.money_of(match.board)
    assert isinstance(moved, Moved)
    move, game = moved.move, moved.after
    end = next((at for at, e in enumerate(match.events) if isinstance(e, GameEnded)), None)
    events = list(match.events)
    if moved.turn.step == "would_offer" and moved.before.round in room.stood_in and move.amount:
        events[0] = moved._replace(move=move._replace(label=say(STOOD_IN)))
    words = [say(describe(event, match.setup)) for event in events]
    shown: Frame = {
        "type": move.type,
        "step": moved.turn.step,
        "seat": move.seat,
        "case": move.case or next(iter(moved.turn.cases), None),
        "prize": move.prize,
        "suspense": say(_suspense(moved)) if pace.hold else "",
        "words": list(filter(None, words[:end])),
        "line": line_view(room, language) if end is None else None,
        "count_up": _count_up(moved, language),
        "tone": _tone(moved),
        "payments": [
            {"payer": event.payer, "payee": event.payee, "text": money(event.amount)}
            for event in match.events[:end]
            if isinstance(event, Payment)
        ],
        "scene": None
        if game is present or move.type in UNSEEN
        else scene(game, language, room.decks.get(game.number), room.stood_in),
        "hold": pace.hold,
        "beat": pace.beat,
        "ending": None if end is None else _ending(game, words[end + 1 :], pace.ending, language),
    }
    if move.outcome:
        shown["outcome"] = outcome_view(game, move.outcome, language)
    return shown


def _suspense(moved: Moved) -> Message:
    return prompt(moved.before, moved.turn) if moved.move.seat is None else ringing(moved.after)


def _count_up(moved: Moved, language: Language) -> list[str]:
    amount, board = moved.move.amount, moved.after.setup.board
    if amount is None or moved.move.type != "offer":
        return []
    money, step = language.money_of(board), max(finest_offer(board), round_step(amount / 500))
    return [money(int(amount * share) // step * step) for share in COUNT_UP]


def _tone(moved: Moved) -> Tone:
    """How the contestant feels about a reveal."""
    game, move = moved.before, moved.move
    if move.outcome and (gain := game.if_bought(move.outcome) - game.taken):
        return "good" if (gain > 0) == game.bought else "bad"
    if move.prize is None or len(game.left) < 2:
        return "plain"
    left, amount = game.amounts_left, game.setup.board.amounts[move.prize]
    if move.case == game.own:
        return ending(moved.after).tone
    high, low = amount * len(left) > sum(left), amount < left[len(left) // 2]
    if not (high or low):
        return "plain"
    # After a deal, losing a large amount is what shows that it was a good one.
    return "good" if high == (game.deal is not None) else "bad"


def _ending(game: Game, next: list[str], beat: int, language: Language) -> Ending:
    money = language.money_of(game.setup.board)
    assert game.own_prize is not None
    (tone, headline, verdict), bars = ending(game), story(game)
    most = max(1, *(bar.amount for bar in bars))
    return {
        "title": language.say(headline),
        "verdict": language.say(verdict),
        "tone": tone,
        "prize": game.own_prize,
        "story": [
            {
                "round": round,
                "kind": kind,
                "height": amount / most,
                "text": money(amount),
                "label": label,
                "caption": language.say(caption),
                "won": won,
            }
            for round, kind, amount, label, caption, won in bars
        ],
        "gains": [
            {"seat": seat, "text": f"{'+' if gain >= 0 else ''}{money(gain)}"}
            for seat, gain in enumerate(game.gains)
            if gain or seat == game.contestant
        ],
        "next": next,
        "beat": beat,
    }
