"""What a game on a real table needs, on paper."""

from random import Random

from typing_extensions import TypedDict

from dond.rooms.room import Plan
from dond.rules.message import Amount, msg
from dond.rules.money import Money, whole
from dond.views.rulebook import Rulebook, rulebook_view
from dond.words.language import Language

# One purse of play money, as how many of each note. Each note is a multiple of the one before, and
# there are enough of it to make any sum short of the next. So with a purse for each player and one
# for the kitty, change can always be given, down to the cent that a Banker may have to pay.
PURSE: dict[Money, int] = {
    1: 4,
    5: 4,
    25: 3,
    whole(1): 4,
    whole(5): 4,
    whole(25): 3,
    whole(100): 4,
    whole(500): 1,
    whole(1_000): 4,
    whole(5_000): 5,
    whole(25_000): 4,
    whole(100_000): 5,
    whole(500_000): 1,
    whole(1_000_000): 2,
}


class Cash(TypedDict):
    """For a game that is played with money."""

    fees: list[str]
    purse: list[str]  # Each of its notes.
    handing_out: str


class Printable(TypedDict):
    rules: Rulebook
    rounds: list[int]
    packing: list[int]  # The prize for each case, from case 1.
    cash: Cash | None


def printable(plan: Plan, chance: Random, language: Language) -> Printable:
    prizes = range(len(plan.board.amounts))
    return {
        "rules": rulebook_view(plan, language),
        "rounds": list(plan.board.rounds),
        "packing": chance.sample(prizes, len(prizes)),
        "cash": _cash(plan, language),
    }


def _cash(plan: Plan, language: Language) -> Cash | None:
    mode, board, _ = plan
    if not mode.fees:
        return None
    money = language.money_of(board)
    handing_out = msg(
        "Give each player {cash}. The rest is the bank's, which gives change.",
        cash=Amount(mode.starting_cash, board.unit),
    )
    return {
        "fees": list(map(money, mode.fees)),
        "purse": [money(note) for note, count in PURSE.items() for _ in range(count)],
        "handing_out": language.say(handing_out),
    }
