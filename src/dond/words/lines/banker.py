"""What the Banker talks about with an offer. He takes up each topic at most once a game."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from dond.rules.game import Game, Offer
from dond.rules.message import Amount, Percent, Value
from dond.rules.money import Money
from dond.words.lines.history import Visit
from dond.words.lines.line import Remark, Script, offer_said, prize_said, quoted
from dond.words.lines.script import any_banker, bold, cautious, sharp, television
from dond.words.things import taken

SCRIPTS: dict[str, Script] = {
    "television": {**any_banker.LINES, **television.LINES},
    "cautious": {**any_banker.LINES, **cautious.LINES},
    "bold": {**any_banker.LINES, **bold.LINES},
    "sharp": {**any_banker.LINES, **sharp.LINES},
}


class Call(NamedTuple):
    """What everyone could see as a figure was named. Amounts are lowest first."""

    offer: Money
    left: tuple[Money, ...]
    went: tuple[Money, ...]  # In this round.
    board: tuple[Money, ...]
    refused: tuple[Money, ...]  # His last word in each earlier round.
    standing: Money  # His word before this one, in any round.
    asked: Money  # The latest counter.
    deal: Money
    visit: Visit | None

    @property
    def top(self) -> Money:
        return self.left[-1]

    @property
    def gone(self) -> Money:
        return self.went[-1] if self.went else 0

    @property
    def share(self) -> float:
        """Of the mean."""
        return self.offer * len(self.left) / max(1, sum(self.left))


Topics: TypeAlias = dict[str, Callable[[Call], object]]

# The first that is true is the one that he brings up.
NEWS: Topics = {
    "again": lambda c: not c.went,
    "two": lambda c: len(c.left) == 2 and c.left[0] < c.top,
    "top_gone": lambda c: c.top < c.gone == c.board[-1],
    "won_before": lambda c: c.visit and len(c.refused) < 2 and c.visit.won > c.visit.forgone,
    "lost_before": lambda c: c.visit and len(c.refused) < 2 and c.visit.won < c.visit.forgone,
    "first": lambda c: not c.refused,
    "big_went": lambda c: c.top < c.gone,
    "slim": lambda c: c.top * 100 <= c.board[-1],
    "down": lambda c: c.offer < c.standing,
    "small_went": lambda c: c.went and c.gone < min(c.board[len(c.board) // 2], _middle(c.left)),
    "over_mean": lambda c: c.share > 1,
    "lonely": lambda c: 2 < len(c.left) < 6 and c.top > 2 * sum(c.left[:-1]),
}
# With no news. He begins at a different one each time, or every game would run the same course.
SMALL_TALK: Topics = {
    "up": lambda c: c.refused and c.offer > c.standing,
    "went": lambda c: c.went,
    "trebled": lambda c: c.refused and 0 < 3 * c.refused[0] <= c.offer,
    "fear": lambda c: c.top > max(c.offer, c.left[-2]),
    "most_below": lambda c: 2 * sum(each < c.offer for each in c.left) > len(c.left),
    "half_above": lambda c: 2 * sum(each > c.offer for each in c.left) >= len(c.left),
    "floor": lambda c: c.left[0] < min(c.offer, c.left[1]),
    "refusals": lambda c: len(c.refused) >= 3,
    "own": lambda c: True,
    "under_mean": lambda c: 0 < c.share < 0.99,
}
HAGGLING: Topics = {
    "raised": lambda c: c.standing < c.offer < c.asked,
    "firm": lambda c: c.standing == c.offer < c.asked,
}
PLAYING_OUT: Topics = {
    "would_double": lambda c: c.offer >= 2 * c.deal > 0,
    "would_halve": lambda c: 2 * c.offer <= c.deal > 0,
    "would_rise": lambda c: c.offer > c.deal,
    "would_fall": lambda c: c.offer < c.deal,
}


def remark(game: Game, visit: Visit | None, games: int) -> Remark | None:
    """With his latest figure. None once he has said all that is true of it."""
    board, said, topic = game.setup.board, set[str | None](), None
    words: dict[int, Money] = {}
    standing = asked = 0
    for offer in game.offers:
        if offer.kind == "counter":
            asked = offer.amount
            continue
        went = sorted(each.prize for each in game.opened if each.round == offer.round)
        call = Call(
            offer.amount,
            game.amounts(offer.left),
            game.amounts(tuple(went)),
            board.amounts,
            tuple(amount for round, amount in words.items() if round < offer.round),
            standing,
            asked,
            game.deal or 0,
            visit,
        )
        topics = _topics(offer, offer.round in words, games + sum(went))
        topic = next((name for name, true in topics if name not in said and true(call)), None)
        said.add(topic)
        words[offer.round] = standing = offer.amount
    return Remark(topic, _values(game, call, went)) if topic else None


def _topics(offer: Offer, haggled: bool, start: int) -> list[tuple[str, Callable[[Call], object]]]:
    if offer.kind == "would_offer" or haggled:
        return list((HAGGLING if haggled else PLAYING_OUT).items())
    talk, start = list(SMALL_TALK.items()), start % len(SMALL_TALK)
    return [*NEWS.items(), *talk[start:], *talk[:start]]


def _middle(amounts: tuple[Money, ...]) -> Money:
    return amounts[len(amounts) // 2]


def _values(game: Game, call: Call, went: list[int]) -> dict[str, Value]:
    board, left = game.setup.board, game.offers[-1].left
    *earlier, latest = game.offers
    words = {each.round: each for each in earlier if each.kind != "counter"}
    refused = [each for round, each in words.items() if round < latest.round]
    offers = {"offer": latest}
    if counters := [each for each in earlier if each.kind == "counter"]:
        offers["asked"] = counters[-1]
    if refused:
        offers |= {"first": refused[0], "refused": refused[-1]}
    sums = {"won": call.visit.won, "forgone": call.visit.forgone} if call.visit else {}
    prizes = {"low": left[0], "top": left[-1]} | ({"gone": went[-1]} if went else {})
    return {
        **{name: Amount(amount, board.unit) for name, amount in sums.items()},
        **{name: offer_said(game, offer) for name, offer in offers.items()},
        **({} if game.deal is None else {"deal": quoted(taken(game))}),
        **{name: prize_said(board, prize) for name, prize in prizes.items()},
        "own": game.own or 0,
        "count": len(call.refused),
        "chance": Percent(1 / len(left)),
        "share": Percent(call.share),
    }
