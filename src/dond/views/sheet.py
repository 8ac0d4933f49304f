"""The score sheet, and the other aids that are only shown when asked for."""

from typing_extensions import TypedDict

from dond.rooms.room import Room
from dond.views.scene import offer_views
from dond.views.schema import OfferView
from dond.words.events import result
from dond.words.language import Language


class Sheet(TypedDict):
    game: int
    gains: list[list[str]]  # By finished game, and then by seat.
    offers: list[OfferView]
    fees: list[str]
    earlier: list[str]


def score_sheet(room: Room, language: Language) -> Sheet:
    match = room.started()
    money, stakes = language.money_of(match.board), match.setup.mode.stakes(match.game)
    return {
        "game": match.game.number,
        "gains": [list(map(money, game.gains)) for game in match.games[: match.games_finished]],
        "offers": offer_views(match.game.offers, match.game, language),
        "fees": list(map(money, stakes.fees)) if stakes else [],
        "earlier": [language.say(result(m.setup, m.leaders, m.scores)) for m in room.past],
    }
