"""A finished game as one picture: the offers by round, where it stopped, and what was held."""

from typing import Literal, NamedTuple, TypeAlias

from dond.rules.game import Game
from dond.rules.message import Amount, Message, Thing, msg
from dond.rules.money import Money
from dond.words.props import hidden_in
from dond.words.things import last_words, offer_name, on_the_table, winnings

Kind: TypeAlias = Literal["refused", "taken", "would_offer", "held", "last_box"]
_KINDS: dict[str, Kind] = {"offer": "refused", "would_offer": "would_offer"}

# Translators: A heading, over an amount.
_BEST = msg("Best offer")
# Translators: A heading, over an amount.
_LAST = msg("Last offer")
# Translators: A heading, over an amount.
_TAKEN = msg("The deal")
# Translators: A heading, over the most that the Banker would have offered after the deal.
_LATER = msg("Later high")
# Translators: A heading, over the prize.
_HELD = msg("The <case> held")
# Translators: A heading, over the winnings after the last box.
_UNBOXED = msg("After the last box")


class Bar(NamedTuple):
    round: int | None
    kind: Kind
    amount: Money
    label: str | None
    caption: Message | None = None  # Only the few that tell the story have one.
    won: bool = False

    def name(self, unit: str) -> Thing | Amount:
        amount = Amount(self.amount, unit)
        return amount if self.kind == "last_box" else Thing(self.label, amount)


def story(game: Game) -> list[Bar]:
    """Each round's last word from the Banker, the contestant's case, and a last box that told."""
    board, prize = game.setup.board, game.own_prize
    assert prize is not None
    bars = [
        Bar(each.round, _KINDS[each.kind], each.amount, offer_name(game, each).label)
        for each in last_words(game)
    ]
    stop = sum(bar.kind == "refused" for bar in bars) - 1
    deal = game.deal if game.handed_back is None else game.handed_back
    if deal is None:
        bars[stop] = bars[stop]._replace(caption=_LAST)
    else:
        bars[stop] = Bar(bars[stop].round, "taken", deal, on_the_table(game).label, _TAKEN)
    peak = max(range(len(bars)), key=lambda at: bars[at].amount)
    if bars[peak].amount > bars[stop].amount:
        bars[peak] = bars[peak]._replace(caption=_BEST if peak < stop else _LATER)
    held = hidden_in(game.setup, _HELD)
    bars.append(Bar(None, "held", board.amounts[prize], board.label(prize), held))
    if unboxed := winnings(game) != game.taken:
        bars.append(Bar(None, "last_box", winnings(game), None, _UNBOXED))
    won = -1 if unboxed or game.deal is None else stop
    bars[won] = bars[won]._replace(won=True)
    return bars
