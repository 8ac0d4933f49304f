"""What the prizes are hidden in. The rules call them all cases.

Case, box and card differ in gender by language. So a message with <case>, <Case> or <cases> in it
stands for three whole messages in the catalogue, and `hidden_in` chooses one.
"""

from functools import cache
from typing import Literal, TypeAlias

from dond.rules.board import Board
from dond.rules.game import Setup
from dond.rules.message import Message, msg
from dond.rules.modes.mode import Mode

Prop: TypeAlias = Literal["case", "box", "card"]

PROPS: dict[Prop, str] = {"case": "cases", "box": "boxes", "card": "cards"}
# Translators: A note beside each of the two amounts that win the kitty.
KITTYS_CARD = msg("Wins the kitty")


def is_british(board: Board) -> bool:
    return board.unit == "GBP"


def prop(mode: Mode, board: Board) -> Prop:
    return "card" if mode.uses_cards else "box" if is_british(board) else "case"


def hidden_in(setup: Setup, message: Message) -> Message:
    if "<" not in message.text:
        return message
    kind, many = prop(setup.mode, setup.board), message.plural
    return Message(
        naming(message.text, kind), message.values, many and naming(many, kind), message.context
    )


@cache
def naming(text: str, kind: Prop) -> str:
    text = text.replace("<cases>", PROPS[kind])
    return text.replace("<case>", kind).replace("<Case>", kind.title())
