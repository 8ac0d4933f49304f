"""What a caption is made of."""

from typing import Literal, NamedTuple, TypeAlias

from dond.rules.board import Board
from dond.rules.message import Amount, Message, Value, msg
from dond.rules.money import Money

Speaker: TypeAlias = Literal["banker", "host", "rule"]
# Three wordings of each topic. Games take them in turn, so none comes twice in three games.
Script: TypeAlias = dict[str, tuple[Message, Message, Message]]

SPEAKERS: dict[Speaker, Message] = {
    "banker": msg("Banker"),
    # Translators: The show's presenter. It stands before what they say.
    "host": msg("Host"),
    # Translators: It stands before a rule of the game, which is told when it first matters.
    "rule": msg("Rule"),
}


class Line(NamedTuple):
    speaker: Speaker
    said: Message


class Remark(NamedTuple):
    """Something true, before it has a wording."""

    topic: str
    values: dict[str, Value]

    def worded(self, script: Script, games: int) -> Message:
        wordings = script[self.topic]
        return wordings[games % len(wordings)].given(**self.values)


def sum_said(board: Board, amount: Money) -> Value:
    """Every amount in a line comes through here."""
    return Amount(amount, board.unit)


def prize_said(board: Board, prize: int) -> Value:
    if label := board.label(prize):
        # Translators: A prize's name inside a line, where it keeps its capital: “A bicycle”.
        return msg("“{label}”", label=label)
    return sum_said(board, board.amounts[prize])
