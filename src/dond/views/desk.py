"""The turn, with all that its controls need."""

from typing_extensions import TypedDict

from dond.analysis import aids
from dond.analysis.television import as_on_the_show, finest_offer, last_round, television
from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.message import Amount, Message, Thing, msg
from dond.rules.money import Money
from dond.rules.turn import Turn
from dond.views.hall import cell
from dond.views.schema import Bargain, Figure, Guessing, Outcome, Preset, TurnView
from dond.words.language import Language
from dond.words.last_box import sign
from dond.words.money import read_amount
from dond.words.things import if_bought
from dond.words.turns import consequence, prompt, waiting

STOPS = 30  # At most, on the slider.


class Quote(TypedDict):
    amount: int | None  # Null if the text is no amount that may be named: the warning says why.
    text: str
    effect: str
    warning: str | None


def quote_for(match: Match, turn: Turn, typed: str, language: Language) -> Quote:
    try:
        amount = read_amount(typed, match.board.unit, language.habit)
        match.play(turn.move("counter" if "counter" in turn.moves else "offer", amount))
    except DondError as error:  # Half-typed amounts are expected here, so this is no failure.
        return {"amount": None, "text": "", "effect": "", "warning": language.say(error.message)}
    counts = turn.step in ("offer", "haggle") and not language.hides_values
    warning = aids.warning(match.game, amount) if counts else None
    return {
        "amount": amount,
        "text": language.say(Thing(None, Amount(amount, match.board.unit))),
        "effect": language.say(aids.effect(match.game, amount)) if counts else "",
        "warning": language.say(warning) or None,
    }


def turn_view(game: Game, turn: Turn, language: Language) -> TurnView:
    say = language.say
    naming = "offer" in turn.moves or "counter" in turn.moves
    view: TurnView = {
        "seat": turn.seat,
        "moves": list(turn.moves),
        "step": turn.step,
        "cases": list(turn.cases),
        "prizes": list(game.left if turn.amounts else turn.prizes),
        "low": 0 if language.hides_values else turn.low,
        "high": 0 if language.hides_values else turn.high,
        "deal": turn.deal,
        "paid": list(turn.paid),
        "fee": turn.fee,
        "guessing": _guessing(game, turn, language) if turn.amounts else None,
        "prompt": say(prompt(game, turn)),
        "waiting": say(waiting(game, turn)),
        "note": language.aside(consequence(game, turn)),
        "bargain": bargain(game, turn, language) if naming else None,
    }
    if turn.outcomes:
        view["outcomes"] = [outcome_view(game, each, language) for each in turn.outcomes]
    return view


def outcome_view(game: Game, outcome: str, language: Language) -> Outcome:
    text = cell(if_bought(game, outcome), language)
    return {"name": outcome, "label": language.say(sign(outcome)), "text": text}


def _guessing(game: Game, turn: Turn, language: Language) -> Guessing:
    fee, odds = Amount(turn.fee, game.setup.board.unit), len(turn.amounts)
    return {
        "amounts": list(turn.amounts),
        "pay": language.say(msg("Pay {fee} for a 1-in-{odds} shot", fee=fee, odds=odds)),
        "warning": language.say(msg("Even if right, paying cannot win back the fee.")),
    }


def bargain(game: Game, turn: Turn, language: Language) -> Bargain:
    if language.hides_values or not {"offer", "counter"} & set(turn.moves):
        return {"advice": "", "presets": [], "stops": []}
    money, left, mean = language.money_of(game.setup.board), game.amounts_left, aids.mean(game)
    presets: dict[Money, Preset] = {}
    for label, amount in _suggestions(game, turn):
        if turn.low <= amount <= turn.high:
            preset: Preset = {"label": language.say(label), "amount": amount, "text": money(amount)}
            presets.setdefault(amount, preset)
    low = max(turn.low, left[0])
    high = max(low, min(left[-1], max(mean * 5 // 4, low * 2)))
    step = max(finest_offer(game.setup.board), aids.round_step((high - low) / STOPS))
    steps = range(low + -low % step, high + 1, step)
    stops: list[Figure] = [{"amount": amount, "text": money(amount)} for amount in steps]
    advice = [aids.starting_figure(game), *([aids.TIP] if turn.step == "offer" else [])]
    return {
        "advice": " ".join(map(language.say, advice)),
        "presets": list(presets.values()),
        "stops": stops,
    }


def _suggestions(game: Game, turn: Turn) -> list[tuple[Message, Money]]:
    board, left = game.setup.board, game.amounts_left

    def rounded(amount: float) -> Money:
        return as_on_the_show(amount, left, board)

    said = [each.amount for each in game.offers if each.round == game.round]
    split = []
    if len(said) > 1:
        pair = said[-2:]
        split = [(msg("Split the difference"), as_on_the_show(sum(pair) / 2, pair, board))]
    if turn.step == "haggle":
        return [(msg("Stand firm"), said[-2]), *split]
    if turn.step == "answer":
        asks = [
            *split,
            (msg("A little more"), rounded(said[-1] * 1.1)),
            (msg("Much more"), rounded(said[-1] * 1.35)),
        ]
        return [*asks[:2], (msg("The average"), rounded(aids.mean(game)))]
    typical = television(board).offer(left, last_round(game))
    return [
        (msg("Stingy"), rounded(typical * 0.75)),
        (msg("As on TV"), rounded(typical)),
        (msg("Generous"), rounded(typical * 1.25)),
    ]
