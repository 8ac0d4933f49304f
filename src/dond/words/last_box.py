"""What the last box holds, in words."""

from dond.rules.game import Game
from dond.rules.message import Message, msg, msg_in
from dond.words.people import Voices, said_of
from dond.words.things import if_bought

_SIGNS = {
    "double": msg_in("the last box", "Double"),
    "bonus": msg_in("the last box", "Bonus"),
    "same": msg_in("the last box", "Money back"),
    "half": msg_in("the last box", "Half"),
    "nothing": msg_in("the last box", "Nothing"),
}
_BOUGHT = Voices(
    # Translators: {sign} is what is written in the box, such as "Double".
    msg('The last box says "{sign}". {name} has {amount}.'),
    msg('The last box says "{sign}". You have {amount}.'),
)


def sign(outcome: str) -> Message:
    return _SIGNS[outcome]


def opened(game: Game) -> Message:
    assert game.outcome is not None
    amount = if_bought(game, game.outcome)
    if game.bought:
        said = said_of(game.setup, game.contestant, _BOUGHT)
    else:
        said = msg('The last box says "{sign}". Buying it would have left {amount}.')
    return said.given(sign=sign(game.outcome), amount=amount)
