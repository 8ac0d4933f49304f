"""What a caption is made of."""

from typing import Literal, NamedTuple, TypeAlias

from dond.rules.board import Board
from dond.rules.game import Game, Offer
from dond.rules.message import Message, Thing, Value, msg
from dond.words.things import offer_name, prize_name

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


def quoted(thing: Thing) -> Value:
    """Every prize and offer in a line comes through here."""
    # Translators: A prize's name inside a line, where it keeps its capital: “A bicycle”.
    return msg("“{label}”", label=thing.label) if thing.label else thing


def prize_said(board: Board, prize: int) -> Value:
    return quoted(prize_name(board, prize))


def offer_said(game: Game, offer: Offer) -> Value:
    return quoted(offer_name(game, offer))
