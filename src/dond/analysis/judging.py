"""An offer in a match, judged for the contestant: by their caution, and at the end by winning."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from dond.analysis.advice import is_close
from dond.analysis.aids import about
from dond.analysis.bankers import find_banker
from dond.analysis.caution import caution_at, crossing, worth
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.outlook import EXACT_TO, Outlook, lead, own_money, winning
from dond.analysis.payoffs import Caution, Floats
from dond.analysis.risks import Risk
from dond.analysis.standing import is_deciding, rivals_of
from dond.analysis.toss import BY_AVERAGES, TYPICAL
from dond.rules.game import Game
from dond.rules.money import Money

Call: TypeAlias = Literal["deal", "no_deal", "either"]

STEPS = 200  # Offers to tabulate, where a value is no straight line in the offer.
LEVEL = 0.02  # Chances of winning that differ by less are too close to call.


class Chances(NamedTuple):
    """Of winning the match."""

    deal: float
    play_on: float
    no_more_offers: float


class Judgement(NamedTuple):
    """Each amount is the deal that is as good as playing on."""

    advice: Call
    play_on: Money
    average: Money  # To someone who goes by averages.
    no_more_offers: Money
    chances: Chances | None  # Only where they decide it.


def judge(
    game: Game, offer: Money, share: float | None = None, effort: Effort = UNLIMITED
) -> Judgement:
    """`share` is the answer to the coin toss. Without one, a typical contestant's stands in."""
    share, effort = TYPICAL if share is None else share, effort / (2 + is_deciding(game))
    play_on, unaided = _worths(game, caution_at(share, game.setup.board.top), effort)
    average = play_on if share == BY_AVERAGES else _worths(game, Caution(), effort)[0]
    if chances := _chances(game, offer, effort):
        advice = _to_win(chances)
    elif is_close(offer, play_on, game.amounts_left):
        advice = "either"
    else:
        advice = "deal" if offer > play_on else "no_deal"
    return Judgement(advice, play_on, average, unaided, chances)


def judge_risk(
    game: Game, risk: Risk, share: float | None
) -> tuple[Call, Money, tuple[float, float] | None]:
    """The call, where a deal is to pass; the risk's sure worth; and any chances that decide it."""
    caution = caution_at(TYPICAL if share is None else share, game.setup.board.top)
    sure = round(caution.worth_of(risk.amounts))
    if is_deciding(game):
        wins = winning(game, game.contestant)
        left, taken = (
            float(wins(np.array(scores, float)).mean())
            for scores in ([game.scores], risk.scores(game))
        )
        if left != taken:
            return "deal" if left > taken else "no_deal", sure, (left, taken)
    if risk.can_gain != risk.can_lose:
        return "no_deal" if risk.can_gain else "deal", sure, None
    if not risk.can_gain or is_close(risk.sure, sure, tuple(sorted(risk.amounts))):
        return "either", sure, None
    return "deal" if risk.sure > sure else "no_deal", sure, None


def bankers_limit(game: Game) -> Money:
    """A deal under this beats no deal at all: by the lead, and at the end first by winning."""
    ahead = Outlook(game, lead(game, game.banker), UNLIMITED)
    by_lead = about(ahead.break_even(float(ahead.keep.mean())))
    if not is_deciding(game) or game.banker not in rivals_of(game, game.contestant):
        return by_lead
    wins = Outlook(game, winning(game, game.banker), UNLIMITED)

    def is_better(offer: float) -> bool:
        gain = round(wins.deal(int(offer)) - float(wins.keep.mean()), 9)
        return gain > 0 if gain else int(offer) < by_lead

    return round(crossing(is_better, 0, game.setup.board.top))


def _worths(game: Game, caution: Caution, effort: Effort) -> tuple[Money, Money]:
    """With the television Banker's offers to come, and with none."""
    money, left = own_money(game), game.amounts_left
    outlook = Outlook(game, money, effort)
    if np.allclose(outlook.keep, left) and np.allclose(outlook.deals.values, outlook.deals.offers):
        # No other score is touched, so this is the position as `advise` has it.
        on = worth(left, find_banker(game.setup.board), caution, EXACT_TO, effort).value
        return round(on), round(caution.worth_of(outlook.keep))
    if caution.risk:
        outlook = Outlook(game, lambda scores: _felt(money(scores), caution), effort, STEPS)
    return outlook.break_even(outlook.play_on), outlook.break_even(float(outlook.keep.mean()))


def _felt(gains: Floats, caution: Caution) -> Floats:
    """What a rival scores can make a gain negative. There the utility is a straight line."""
    nothing, a_little = caution.utility(np.array([0.0, 1.0]))
    felt: Floats = caution.utility(gains.clip(0)) + (a_little - nothing) * gains.clip(None, 0)
    return felt


def _chances(game: Game, offer: Money, effort: Effort) -> Chances | None:
    if not is_deciding(game):
        return None
    outlook = Outlook(game, winning(game, game.contestant), effort, STEPS)
    chances = Chances(outlook.deal(offer), outlook.play_on, float(outlook.keep.mean()))
    return chances if max(chances) > 0.005 else None  # A lost match is played for the money.


def _to_win(chances: Chances) -> Call:
    if chances.deal == 1:  # Playing on may look as safe, but only by the Banker's good will.
        return "either" if chances.no_more_offers == 1 else "deal"
    if chances.deal and abs(chances.deal - chances.play_on) < LEVEL:
        return "either"
    return "deal" if chances.deal > chances.play_on else "no_deal"
