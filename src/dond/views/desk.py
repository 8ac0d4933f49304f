"""The turn, with all that its controls need."""

from dond.analysis import aids
from dond.analysis.television import as_on_the_show, finest_offer, last_round, television
from dond.rules.game import Game
from dond.rules.money import Money
from dond.rules.turn import Turn
from dond.views.schema import Bargain, Figure, Guessing, Preset, TurnView
from dond.words.money import money_of
from dond.words.turns import consequence, prompt, waiting

STOPS = 30  # At most, on the slider.


def turn_view(game: Game, turn: Turn) -> TurnView:
    naming = "offer" in turn.moves or "counter" in turn.moves
    return {
        "seat": turn.seat,
        "moves": list(turn.moves),
        "step": turn.step,
        "cases": list(turn.cases),
        "prizes": list(game.left if turn.amounts else turn.prizes),
        "low": turn.low,
        "high": turn.high,
        "deal": turn.deal,
        "paid": list(turn.paid),
        "fee": turn.fee,
        "guessing": _guessing(game, turn) if turn.amounts else None,
        "prompt": prompt(game, turn),
        "waiting": waiting(game, turn),
        "note": consequence(game, turn),
        "bargain": _bargain(game, turn) if naming else None,
    }


def _guessing(game: Game, turn: Turn) -> Guessing:
    return {
        "amounts": list(turn.amounts),
        "pay": f"Pay {money_of(game.setup.board)(turn.fee)} for a 1-in-{len(turn.amounts)} shot",
        "warning": "Even if right, paying cannot win back the fee.",
    }


def _bargain(game: Game, turn: Turn) -> Bargain:
    money, left, mean = money_of(game.setup.board), game.amounts_left, aids.mean(game)
    presets: dict[Money, Preset] = {}
    for label, amount in _suggestions(game, turn).items():
        if turn.low <= amount <= turn.high:
            presets.setdefault(amount, {"label": label, "amount": amount, "text": money(amount)})
    low = max(turn.low, left[0])
    high = max(low, min(left[-1], max(mean * 5 // 4, low * 2)))
    step = max(finest_offer(game.setup.board), aids.round_step((high - low) / STOPS))
    steps = range(low + -low % step, high + 1, step)
    stops: list[Figure] = [{"amount": amount, "text": money(amount)} for amount in steps]
    tip = f" {aids.TIP}" if turn.step == "offer" else ""
    return {
        "advice": aids.starting_figure(game) + tip,
        "presets": list(presets.values()),
        "stops": stops,
    }


def _suggestions(game: Game, turn: Turn) -> dict[str, Money]:
    board, left = game.setup.board, game.amounts_left
    said = [each.amount for each in game.offers if each.round == game.round]
    split = {}
    if len(said) > 1:
        pair = said[-2:]
        split = {"Split the difference": as_on_the_show(sum(pair) / 2, pair, board)}
    if turn.step == "haggle":
        return {"Stand firm": said[-2], **split}
    if turn.step == "answer":
        more = {"A little more": 1.1, "Much more": 1.35}
        asks = {label: as_on_the_show(said[-1] * by, left, board) for label, by in more.items()}
        return dict(list((split | asks).items())[:2]) | {
            "The average": as_on_the_show(aids.mean(game), left, board)
        }
    typical = television(board).offer(left, last_round(game))
    return {
        "Stingy": as_on_the_show(typical * 0.75, left, board),
        "As on TV": as_on_the_show(typical, left, board),
        "Generous": as_on_the_show(typical * 1.25, left, board),
    }
