"""What a caption is made of."""

from typing import Literal, NamedTuple, TypeAlias

from dond.rules.message import Message, msg

Speaker: TypeAlias = Literal["banker", "host", "rule"]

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
