"""The board, and a game at one moment."""

from collections.abc import Container, Sequence

from dond.analysis.standing import need
from dond.deck import Deck
from dond.rooms.pace import tension
from dond.rules.board import Board
from dond.rules.game import Game, Offer
from dond.rules.match import leaders
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.views.hall import cell
from dond.views.schema import BoardView, KittyView, OfferView, Rung, Scene
from dond.words.events import seating
from dond.words.language import Language
from dond.words.props import KITTYS_CARD, is_british, prop
from dond.words.signs import guessed, offer_heading, own_case, progress
from dond.words.things import gain_name, last_words, offer_name, prize_name, taken

# Translators: an offer's label, when the computer names it for a person.
STOOD_IN = msg("the computer's figure")


def board_view(board: Board, mode: Mode, language: Language) -> BoardView:
    return {
        "name": board.name,
        "rungs": [_rung(board, prize, mode, language) for prize in range(len(board.amounts))],
        "look": "uk" if is_british(board) else "us",
        "prop": prop(mode, board),
    }


def _rung(board: Board, prize: int, mode: Mode, language: Language) -> Rung:
    amount = board.amounts[prize]
    rung: Rung = {"text": language.figure(prize_name(board, prize)), "label": board.label(prize)}
    if amount in mode.kittys_cards:
        rung["kitty"] = language.say(KITTYS_CARD)
    return rung


def scene(
    game: Game, language: Language, deck: Deck | None = None, stood_in: Container[int] = ()
) -> Scene:
    """`stood_in` is the rounds whose figure the computer named for a person."""
    say, money = language.say, language.money_of(game.setup.board)
    ahead = leaders(game)
    level = len(ahead) == len(game.setup.mode.rivals(len(game.scores)))
    return {
        "game": game.number,
        "games": game.setup.games,
        "round": game.round,
        "heading": say(progress(game)),
        "seating": say(seating(game)),
        "banker": game.banker,
        "contestant": game.contestant,
        "own": game.own,
        "whose": say(own_case(game)),
        "closed": list(game.closed),
        "opened": [each[:] for each in game.opened],  # Plain tuples serialise far sooner.
        "offers": offer_views(_figures_shown(game), game, language, stood_in),
        "figures": len(game.offers),
        "deal": None if game.deal is None else cell(taken(game), language),
        "scores": list(map(money, game.scores)),
        "gains": gain_cells(game, language),
        "leaders": [] if level else list(ahead),
        "need": language.aside(need(game)),
        "tension": tension(game),
        "kitty": _kitty(game, language),
        "fingerprint": deck.fingerprint if deck else None,
    }


def gain_cells(game: Game, language: Language) -> list[str]:
    return [cell(gain_name(game, seat), language) for seat in range(len(game.scores))]


def _figures_shown(game: Game) -> list[Offer]:
    """Each round's last word from the Banker, and a counter that is waiting for one."""
    shown = last_words(game)
    if game.offers and game.offers[-1].kind == "counter" and game.offers[-1].round == game.round:
        shown.append(game.offers[-1])
    return shown


def offer_views(
    offers: Sequence[Offer], game: Game, language: Language, stood_in: Container[int] = ()
) -> list[OfferView]:
    say, names = language.say, [offer_name(game, each) for each in offers]
    headings = {kind: say(offer_heading(kind, game)) for kind in {each.kind for each in offers}}
    return [
        {
            "round": round,
            "kind": kind,
            "heading": headings[kind],
            "name": cell(name, language),
            "text": language.figure(name),
            "label": say(STOOD_IN) if kind == "would_offer" and round in stood_in else name.label,
        }
        for (round, _, kind, _, _), name in zip(offers, names, strict=True)
    ]


def _kitty(game: Game, language: Language) -> KittyView | None:
    stakes, money = game.setup.mode.stakes(game), language.money_of(game.setup.board)
    if stakes is None:
        return None
    return {
        "text": money(game.kitty),
        "fee": money(game.setup.mode.fees[game.round - 1]),
        "holders": list(stakes.holders),
        "may_spend": list(map(money, stakes.may_spend)),
        "guess": language.say(guessed(game)),
    }
