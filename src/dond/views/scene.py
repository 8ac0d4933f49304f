"""The board, and a game at one moment."""

from collections.abc import Mapping

from dond.analysis.standing import need
from dond.deck import Deck
from dond.rules.board import Board
from dond.rules.game import Game, Offer
from dond.rules.match import leaders
from dond.rules.modes.mode import Mode
from dond.views.schema import BoardView, KittyView, OfferView, Scene
from dond.words.events import offer_heading, own_case, seating
from dond.words.money import money_of
from dond.words.people import does
from dond.words.props import is_british, prop
from dond.words.turns import progress


def board_view(board: Board, mode: Mode) -> BoardView:
    money = money_of(board)
    return {
        "name": board.name,
        "rungs": [
            {"text": money(amount), "label": board.label(prize)}
            for prize, amount in enumerate(board.amounts)
        ],
        "look": "uk" if is_british(board) else "us",
        "prop": prop(mode, board),
    }


def scene(game: Game, decks: Mapping[int, Deck]) -> Scene:
    money, deck = money_of(game.setup.board), decks.get(game.number)
    ahead = leaders(game)
    level = len(ahead) == len(game.setup.mode.rivals(len(game.scores)))
    return {
        "game": game.number,
        "round": game.round,
        "heading": progress(game),
        "seating": seating(game),
        "banker": game.banker,
        "contestant": game.contestant,
        "own": game.own,
        "whose": own_case(game),
        "closed": list(game.closed),
        "opened": list(game.opened),
        "offers": _offers(game),
        "figures": len(game.offers),
        "deal": None if game.deal is None else money(game.deal),
        "scores": list(map(money, game.scores)),
        "gains": list(map(money, game.gains)),
        "leaders": [] if level else list(ahead),
        "need": need(game),
        "kitty": _kitty(game),
        "fingerprint": deck.fingerprint if deck else None,
    }


def _offers(game: Game) -> list[OfferView]:
    """Each round's last word from the Banker, and a counter that is waiting for one."""
    shown = list({each.round: each for each in game.offers if each.kind != "counter"}.values())
    if game.offers and game.offers[-1].kind == "counter" and game.offers[-1].round == game.round:
        shown.append(game.offers[-1])
    return [offer_view(each, game) for each in shown]


def offer_view(offer: Offer, game: Game) -> OfferView:
    return {
        "round": offer.round,
        "kind": offer.kind,
        "heading": offer_heading(offer, game),
        "text": money_of(game.setup.board)(offer.amount),
        "label": offer.label,
    }


def _kitty(game: Game) -> KittyView | None:
    stakes, money, guess = game.setup.mode.stakes(game), money_of(game.setup.board), game.guess
    if stakes is None:
        return None
    guessed = ""
    if guess:
        guessed = f"{does(game.setup.players[guess.seat], 'guess')} {money(guess.amount)}"
    return {
        "text": money(game.kitty),
        "fee": money(stakes.fees[game.round - 1]),
        "holders": list(stakes.holders),
        "may_spend": list(map(money, stakes.may_spend)),
        "guess": guessed,
    }
