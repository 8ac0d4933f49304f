"""The coach: deal or no deal, and why."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from dond.analysis.aids import about
from dond.analysis.bankers import TELEVISION, Banker
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.estimate import Worth, play_on
from dond.analysis.payoffs import BOLDEST, MOST_CAUTIOUS, Caution, Payoff
from dond.analysis.solver import MOST_CASES
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Amount, Message, Percent, Value, any_of, msg
from dond.rules.money import Money

QUICK_CASES = 20  # Finding a caution solves many times over, so larger positions are estimated.
HALVINGS = 10  # Of the range in which that caution lies.


class Advice(NamedTuple):
    mean: Money
    play_on: Money
    advice: Literal["deal", "no_deal"] | None
    bounds: tuple[Money, Money] | None  # Of `play_on`, if it is an estimate.


def worth(
    left: Sequence[Money],
    banker: Banker,
    caution: Caution,
    exact_to: int = MOST_CASES,
    effort: Effort = UNLIMITED,
) -> Worth:
    """The sure amount that is worth as much as playing on."""
    payoff = Payoff(caution.utility(np.array(left, float)), caution.utility)
    value, bounds = play_on(left, banker, payoff, exact_to, effort)
    sure = caution.sure_amount
    return Worth(sure(value), bounds and (sure(bounds[0]), sure(bounds[1])))


def advise(
    board: Board, left: Sequence[Money], offer: Money | None, banker: Banker, caution: Caution
) -> Advice:
    if len(left) not in board.offer_sizes and (offer is not None or len(left) < len(board.amounts)):
        why = msg("Offers come with {sizes} amounts left, and that is {number}.")
        raise DondError(why.given(sizes=any_of(board.offer_sizes), number=len(left)))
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
        raise DondError(
            msg("Every prize on this board is nothing, so caution makes no difference.")
        )
    risk = _crossing(lambda risk: Caution(risk, wealth).coin_toss(board.top) - sure, wealth, 50)
    if not 0 < sure < board.top or risk in _risks(wealth):
        most, least = (Caution(risk, wealth).coin_toss(board.top) for risk in _risks(wealth))
        raise DondError(
            msg(
                "Against a coin toss for {top}, the sure amount must be from {least} to {most}.",
                top=Amount(board.top, board.unit),
                least=Amount(int(least) + 1, board.unit),
                most=Amount(int(most), board.unit),
            )
        )
    return Caution(risk, wealth)


def explain(
    board: Board,
    left: Sequence[Money],
    offer: Money | None,
    banker: Banker,
    caution: Caution,
    advice: Advice,
    effort: Effort = UNLIMITED,
) -> tuple[Message, list[tuple[Message, Value]]]:
    """Why, in a sentence, and the figures behind it, each with its heading."""

    def money(amount: float) -> Amount:
        return Amount(about(amount), board.unit)

    facts: list[tuple[Message, Value]] = [
        (msg("The mean"), money(advice.mean)),
        (msg("Playing on is worth"), money(advice.play_on)),
    ]
    if advice.bounds:
        low, high = map(money, advice.bounds)
        bounds = msg("the exact figure is from {low} to {high}, at 95%", low=low, high=high)
        facts.append((msg("That is an estimate"), bounds))
    if later := [size for size in banker.terms if size < len(left)]:
        low, high = (money(banker.offer(end)) for end in (left[: max(later)], left[-max(later) :]))
        # Translators: a range of amounts.
        facts.append((msg("The next offer"), msg("{low} to {high}", low=low, high=high)))
    if offer is None:
        why = msg("Playing on is worth a sure {amount} to you.", amount=money(advice.play_on))
        return why, facts

    better = sum(amount > offer for amount in left)
    share = Percent(better / len(left))
    often = msg("{some} in {all} times ({share})", some=better, all=len(left), share=share)
    who = who_would_deal(board, left, offer, banker, caution.wealth, effort)
    facts += (msg("Your case beats the offer"), often), (msg("Who should take it"), who)
    if offer == advice.play_on:
        why = msg("Deal: the offer is just what playing on is worth to you.")
    elif advice.advice == "deal":
        why = msg("Deal: the offer is {gap} more than playing on is worth to you.")
    else:
        why = msg("No deal: playing on is worth {gap} more to you than the offer.")
    return why.given(gap=money(abs(offer - advice.play_on))), facts


def small_print(banker: Banker, advice: Advice) -> Message:
    if banker.model == TELEVISION:
        exact = msg(
            "This is exact for the television Banker's typical offers, leaving out its noise, "
            "its rounding, its memory of the last offer, and haggling."
        )
        estimated = msg(
            "This is estimated, since over {most} cases are left, for the television Banker's "
            "typical offers, leaving out its noise, its rounding, its memory of the last offer, "
            "and haggling."
        )
    else:
        exact = msg(
            "This is exact for a Banker who offers a fixed share of the mean in each round, "
            "and never haggles."
        )
        estimated = msg(
            "This is estimated, since over {most} cases are left, for a Banker who offers "
            "a fixed share of the mean in each round, and never haggles."
        )
    return estimated.given(most=MOST_CASES) if advice.bounds else exact


def who_would_deal(
    board: Board, left: Sequence[Money], offer: Money, banker: Banker, wealth: Money, effort: Effort
) -> Message:
    """How cautious one must be to take this offer."""
    each = effort / (HALVINGS + 2)  # Both ends of the range are tried too.

    def shortfall(risk: float) -> float:
        return worth(left, banker, Caution(risk, wealth), QUICK_CASES, each).value - offer

    if shortfall(0) <= 0.5:  # The advice goes by whole hundredths.
        # Translators: an answer to "Who should take it".
        return msg("anyone who is not a gambler: it is at least the average of playing on")
    at_worst = [banker.offer(left[:size]) for size in banker.terms if size < len(left)]
    if offer <= max([left[0], *at_worst]):
        return msg("nobody, however cautious: playing on cannot bring less")
    risk = _crossing(shortfall, wealth, HALVINGS, low=0)
    sure = Caution(risk, wealth).coin_toss(board.top)
    if risk == _risks(wealth)[1] or sure < board.top / 10_000:
        return msg("only someone extremely cautious")
    return msg(
        "someone who would take a sure {amount} over a coin toss for {top}",
        amount=Amount(int(float(f"{sure:.2g}")), board.unit),
        top=Amount(board.top, board.unit),
    )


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
