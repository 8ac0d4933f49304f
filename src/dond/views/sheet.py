"""The score sheet, and the other aids that are only shown when asked for."""

from typing_extensions import TypedDict

from dond.rooms.room import Room
from dond.views.calls import TallyView, tally_views
from dond.views.everyone import match_result
from dond.views.hall import for_the_hall
from dond.views.reports import Printed, evening, on_paper, scores
from dond.views.scene import gain_cells, offer_views
from dond.views.schema import OfferView
from dond.words.events import result
from dond.words.language import Language


class Sheet(TypedDict):
    game: int
    gains: list[list[str]]  # By finished game, and then by seat.
    offers: list[OfferView]
    fees: list[str]
    earlier: list[str]
    calls: list[TallyView]
    players: Printed | None  # In Everyone at once, in place of `gains`.
    evening: Printed | None  # Once two matches have counted.


class Earlier(TypedDict):
    results: list[str]  # One for each match before this one.
    current: bool  # Whether this one has begun.


def score_sheet(room: Room, language: Language) -> Sheet:
    match, language = room.started(), for_the_hall(room, language)
    money = language.money_of(match.board)
    return {
        "game": match.game.number,
        "gains": [gain_cells(game, language) for game in match.games[: match.games_finished]],
        "offers": offer_views(match.game.offers, match.game, language),
        "fees": list(map(money, match.setup.mode.fees)),
        "players": on_paper(scores(room, len(room.past)), room, language)
        if room.settings.everyone
        else None,
        "earlier": earlier_matches(room, language)["results"],
        "calls": tally_views(room),
        "evening": _evening(room, language),
    }


def _evening(room: Room, language: Language) -> Printed | None:
    table = evening(room)
    _place, _name, _points, *matches = table.heads
    return on_paper(table, room, language) if len(matches) > 1 else None


def earlier_matches(room: Room, language: Language) -> Earlier:
    told = (
        match_result(room, number) if match.setup.everyone else result(match)
        for number, (match, _) in enumerate(room.past)
    )
    say = for_the_hall(room, language).say
    return {"results": list(map(say, told)), "current": room.match is not None}
