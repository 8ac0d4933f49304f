"""Advice, in words."""

from collections.abc import Sequence

from dond.analysis.advice import Advice
from dond.analysis.aids import about
from dond.analysis.bankers import TELEVISION, Banker
from dond.analysis.solver import MOST_CASES
from dond.analysis.toss import BY_AVERAGES, NEAR_LEAST, roughly
from dond.rules.board import Board
from dond.rules.message import Amount, Message, Percent, Value, msg, plural
from dond.rules.money import Money

_FRACTIONS = [(1, 20), (1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2)]
_FRACTIONS += [(of - some, of) for some, of in _FRACTIONS]


def what_people_do(chance: float) -> Message:
    if chance < 0.025:
        return msg("Hardly any contestant would take this.")
    if chance > 0.975:
        return msg("Nearly every contestant would take this.")
    some, of = min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - chance))
    return plural(
        "About {count} in {all} contestants would take this.",
        "About {count} in {all} contestants would take this.",
        some,
        all=of,
    )


def ruling(board: Board, offer: Money | None, advice: Advice, typical: bool = False) -> Message:
    """`typical` is for when the coach speaks for a typical contestant, and not for the asker."""
    gap = Amount(about(abs((offer or 0) - advice.play_on)), board.unit)
    if offer is None and typical:
        said = msg("Playing on is worth a sure {gap} to a typical contestant.")
    elif offer is None:
        said = msg("Playing on is worth a sure {gap} to you.")
    elif offer == advice.play_on:
        said = msg("Too close to call: the offer is just what playing on is worth.")
    elif advice.close:
        said = msg("Too close to call: the offer is within {gap} of what playing on is worth.")
    elif advice.advice == "deal" and typical:
        said = msg("Deal: to a typical contestant, the offer is worth {gap} more than playing on.")
    elif advice.advice == "deal":
        said = msg("Deal: the offer is {gap} more than playing on is worth to you.")
    elif typical:
        said = msg("No deal: to a typical contestant, playing on is worth {gap} more.")
    else:
        said = msg("No deal: playing on is worth {gap} more to you than the offer.")
    return said.given(gap=gap)


def facts(board: Board, left: Sequence[Money], advice: Advice) -> list[tuple[Message, Value]]:
    """The figures behind the ruling, each with its heading."""

    def money(amount: Money) -> Amount:
        return Amount(about(amount), board.unit)

    said: list[tuple[Message, Value]] = [
        (msg("The mean"), money(advice.mean)),
        (msg("Playing on is worth"), money(advice.play_on)),
    ]
    if advice.bounds:
        low, high = map(money, advice.bounds)
        bounds = msg("the exact figure is from {low} to {high}, at 95%", low=low, high=high)
        said.append((msg("That is an estimate"), bounds))
    if advice.next_lowest is not None and advice.next_highest is not None:
        # Translators: a range of amounts.
        ends = msg(
            "{low} to {high}", low=money(advice.next_lowest), high=money(advice.next_highest)
        )
        said.append((msg("With no more offers"), money(advice.no_more_offers)))
        said.append((msg("The next offer"), ends))
    if advice.case_beats is not None and advice.sure_limit is not None:
        often = plural("{count} in {all} times ({share})", "{count} in {all} times ({share})")
        often = often.given(
            count=round(advice.case_beats * len(left)),
            all=len(left),
            share=Percent(advice.case_beats),
        )
        said.append((msg("Your case beats the offer"), often))
        said.append((msg("Who should take it"), _who(board, advice.sure_limit)))
    return said


def _who(board: Board, sure: Money) -> Message:
    if sure >= BY_AVERAGES * board.top:
        # Translators: an answer to "Who should take it".
        return msg("anyone who is not a gambler: it is at least the average of playing on")
    if not sure:
        return msg("nobody, however cautious: playing on cannot bring less")
    if sure < NEAR_LEAST * board.top:
        return msg("only someone extremely cautious")
    return msg(
        "someone who would take a sure {amount} over a coin toss for {top}",
        amount=roughly(sure / board.top, board),
        top=Amount(board.top, board.unit),
    )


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
