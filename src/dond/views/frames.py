"""A frame for each move: what a screen plays, in order, to get to the present."""

from dond.analysis.aids import round_step
from dond.analysis.television import finest_offer
from dond.rooms.schedule import Played
from dond.rules.events import GameEnded, Moved
from dond.rules.game import Game, Payment
from dond.rules.message import Amount, Message, Thing
from dond.views.calls import best_callers, split_view
from dond.views.desk import outcome_view
from dond.views.everyone import shared_ending
from dond.views.hall import cell
from dond.views.lines import line_view
from dond.views.scene import STOOD_IN, scene
from dond.views.schema import Ending, Frame, Gain
from dond.words.endings import Tone, ending
from dond.words.events import describe_in
from dond.words.everyone import chose
from dond.words.language import Language
from dond.words.story import story
from dond.words.things import brief, gain_name, offer_name, taken
from dond.words.turns import prompt, ringing

COUNT_UP = [1 - (step / 14) ** 2 for step in range(13, 0, -1)]  # Slowing as it gets there.
UNSEEN = ("open", "flip", "pass")  # They leave the stage as it was.


def frame(played: Played, present: Game | None, language: Language) -> Frame:
    room, pace, timed_out = played
    match = room.started()
    moved, say = match.events[0], language.say
    assert isinstance(moved, Moved)
    move, game = moved.move, moved.after
    end = next((at for at, e in enumerate(match.events) if isinstance(e, GameEnded)), None)
    events = list(match.events)
    stood_in = moved.turn.step == "would_offer" and moved.before.round in room.stood_in
    if stood_in and move.amount and not language.hides_values:
        events[0] = moved._replace(move=move._replace(label=say(STOOD_IN)))
    words = [say(describe_in(match, event)) for event in events]
    if room.settings.everyone and move.seat == game.contestant:
        member = room.audience.turns[-1]
        words[0] = say(chose(moved, member.name if member and not timed_out else None))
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
            {"payer": event.payer, "payee": event.payee, "text": text}
            for event in match.events[:end]
            if isinstance(event, Payment) and (text := cell(_paid(event, game), language))
        ],
        "scene": None
        if game is present or move.type in UNSEEN
        else scene(game, language, room.decks.get(game.number), room.stood_in),
        "hold": pace.hold,
        "beat": pace.beat,
        "ending": None if end is None else _ending(game, words[end + 1 :], pace.ending, language),
    }
    if room.settings.everyone:
        shown["payments"] = []
        shown["ending"] = shown["ending"] and shared_ending(room, game, shown["ending"], language)
    if move.outcome:
        shown["outcome"] = outcome_view(game, move.outcome, language)
    if calls := split_view(room, moved, language):
        shown["calls"] = calls
    if shown["ending"] and (callers := best_callers(room, game, language)):
        shown["ending"]["callers"] = callers
    return shown


def _suspense(moved: Moved) -> Message:
    return prompt(moved.before, moved.turn) if moved.move.seat is None else ringing(moved.after)


def _paid(payment: Payment, game: Game) -> Thing | Amount:
    is_winnings = payment.reason in ("deal", "case") and payment.amount == game.taken
    return taken(game) if is_winnings else Amount(payment.amount, game.setup.board.unit)


def _count_up(moved: Moved, language: Language) -> list[str]:
    amount, board = moved.move.amount, moved.after.setup.board
    if amount is None or moved.move.type != "offer":
        return []
    if offer_name(moved.after, moved.after.offers[-1]).label:
        return []
    step = max(finest_offer(board), round_step(amount / 500))
    rising = (Amount(int(amount * share) // step * step, board.unit) for share in COUNT_UP)
    return [language.figure(Thing(None, each)) for each in rising]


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


def _gains(game: Game, language: Language) -> list[Gain]:
    gains = list[Gain]()
    for seat, gain in enumerate(game.gains):
        name = gain_name(game, seat)
        sign = "+" if gain >= 0 and not isinstance(brief(name), str) else ""
        if (text := cell(name, language)) and (gain or seat == game.contestant):
            gains.append({"seat": seat, "text": sign + text})
    return gains


def _ending(game: Game, next: list[str], beat: int, language: Language) -> Ending:
    assert game.own_prize is not None
    (tone, headline, verdict), bars = ending(game), story(game)
    sizes = [bar.amount for bar in bars]
    if language.hides_values:  # Only their order is drawn.
        sizes = [1 + sorted(set(sizes)).index(size) for size in sizes]
    most = max(1, *sizes)
    return {
        "title": language.say(headline),
        "verdict": language.say(verdict),
        "tone": tone,
        "prize": game.own_prize,
        "story": [
            {
                "round": bar.round,
                "kind": bar.kind,
                "height": size / most,
                "text": language.figure(bar.name(game.setup.board.unit)),
                "label": bar.label,
                "caption": language.say(bar.caption),
                "won": bar.won,
            }
            for bar, size in zip(bars, sizes, strict=True)
        ],
        "gains": _gains(game, language),
        "next": next,
        "beat": beat,
    }
