"""The coach: deal or no deal, and why."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from dond.analysis.aids import about
from dond.analysis.bankers import Banker
from dond.analysis.estimate import Value, play_on
from dond.analysis.payoffs import BOLDEST, MOST_CAUTIOUS, Caution, Payoff
from dond.analysis.solver import MOST_CASES
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.money import Money
from dond.rules.text import listed
from dond.words.money import money_of

QUICK_CASES = 20  # Finding a caution solves many times over, so larger positions are estimated.


class Advice(NamedTuple):
    mean: Money
    play_on: Money
    advice: Literal["deal", "no_deal"] | None
    bounds: tuple[Money, Money] | None  # Of `play_on`, if it is an estimate.


def worth(
    left: Sequence[Money], banker: Banker, caution: Caution, exact_to: int = MOST_CASES
) -> Value:
    """The sure amount that is worth as much as playing on."""
    payoff = Payoff(caution.utility(np.array(left, float)), caution.utility)
    value, bounds = play_on(left, banker, payoff, exact_to)
    sure = caution.sure_amount
    return Value(sure(value), bounds and (sure(bounds[0]), sure(bounds[1])))


def advise(
    board: Board, left: Sequence[Money], offer: Money | None, banker: Banker, caution: Caution
) -> Advice:
    if len(left) not in board.offer_sizes and (offer is not None or len(left) < len(board.amounts)):
        sizes = listed(board.offer_sizes, "or")
        raise DondError(f"Offers come with {sizes} amounts left, and that is {len(left)}.")
    caution.check(left[0])
    value, bounds = worth(left, banker, caution)
    on = round(value)
    return Advice(
        round(fmean(left)),
        on,
        None if offer is None else "deal" if offer >= on else "no_deal",
        bounds and (round(bounds[0]), round(bounds[1])),
    )


def caution_for(sure: Money, board: Board, wealth: Money = 0) -> Caution:
    """Of someone who would just take this sure amount over a toss for the top prize or nothing."""
    if not board.top:
        raise DondError("Every prize on this board is nothing, so caution makes no difference.")
    risk = _crossing(lambda risk: Caution(risk, wealth).coin_toss(board.top) - sure, wealth, 50)
    if not 0 < sure < board.top or risk in _risks(wealth):
        money = money_of(board)
        most, least = (Caution(risk, wealth).coin_toss(board.top) for risk in _risks(wealth))
        raise DondError(
            f"Against a coin toss for {money(board.top)}, the sure amount must be from "
            f"{money(int(least) + 1)} to {money(int(most))}."
        )
    return Caution(risk, wealth)


def explain(
    board: Board,
    left: Sequence[Money],
    offer: Money | None,
    banker: Banker,
    caution: Caution,
    advice: Advice,
) -> tuple[str, dict[str, str]]:
    """Why, in a sentence, and the figures behind it."""

    def money(amount: float) -> str:
        return money_of(board)(about(amount))

    facts = {"The mean": money(advice.mean), "Playing on is worth": money(advice.play_on)}
    if advice.bounds:
        low, high = map(money, advice.bounds)
        facts["That is an estimate"] = f"the exact figure is from {low} to {high}, at 95%"
    if later := [size for size in banker.terms if size < len(left)]:
        ends = left[: max(later)], left[-max(later) :]
        facts["The next offer"] = " to ".join(money(banker.offer(each)) for each in ends)
    if offer is None:
        return f"Playing on is worth a sure {money(advice.play_on)} to you.", facts

    better = sum(amount > offer for amount in left)
    facts["Your case beats the offer"] = f"{better} in {len(left)} times ({better / len(left):.0%})"
    facts["Who should take it"] = who_would_deal(board, left, offer, banker, caution.wealth)
    gap = money(abs(offer - advice.play_on))
    if offer == advice.play_on:
        return "Deal: the offer is just what playing on is worth to you.", facts
    if advice.advice == "deal":
        return f"Deal: the offer is {gap} more than playing on is worth to you.", facts
    return f"No deal: playing on is worth {gap} more to you than the offer.", facts


def small_print(banker: Banker, advice: Advice) -> str:
    how = f"estimated, since over {MOST_CASES} cases are left," if advice.bounds else "exact"
    return f"This is {how} for {banker.about}."


def who_would_deal(
    board: Board, left: Sequence[Money], offer: Money, banker: Banker, wealth: Money = 0
) -> str:
    """How cautious one must be to take this offer."""

    def shortfall(risk: float) -> float:
        return worth(left, banker, Caution(risk, wealth), QUICK_CASES).value - offer

    if shortfall(0) <= 0.5:  # The advice goes by whole hundredths.
        return "anyone who is not a gambler: it is at least the average of playing on"
    at_worst = [banker.offer(left[:size]) for size in banker.terms if size < len(left)]
    if offer <= max([left[0], *at_worst]):
        return "nobody, however cautious: playing on cannot bring less"
    risk, money = _crossing(shortfall, wealth, 10, low=0), money_of(board)
    sure = Caution(risk, wealth).coin_toss(board.top)
    if risk == _risks(wealth)[1] or sure < board.top / 10_000:
        return "only someone extremely cautious"
    figure = money(int(float(f"{sure:.2g}")))
    return f"someone who would take a sure {figure} over a coin toss for {money(board.top)}"


def _risks(wealth: Money) -> tuple[float, float]:
    # With nothing in hand, a risk of 1 is already an endless fear of leaving with nothing.
    return BOLDEST, MOST_CAUTIOUS if wealth else 0.98


def _crossing(
    falling: Callable[[float], float], wealth: Money, steps: int, low: float = BOLDEST
) -> float:
    """The risk at which a falling figure passes zero, or the end of the range if it never does."""
    high = _risks(wealth)[1]
    if falling(high) > 0:
        return high
    for _ in range(steps):
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    return low if low == BOLDEST else (low + high) / 2
