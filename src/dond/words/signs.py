"""What stands on the stage while a game goes on: its signs, and how the match stands."""

from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.message import Amount, Message, all_of, msg
from dond.words.people import Voices, called, said_of
from dond.words.props import hidden_in
from dond.words.things import brief, taken

_OWN = Voices(msg("{name}'s <case>"), msg("Your <case>"))
_SOLD = Voices(msg("{name}'s <case>, sold for {amount}"), msg("Your <case>, sold for {amount}"))
_GUESSES = Voices(msg("{name} guesses {amount}"), msg("You guess {amount}"))
_OFFER_HEADINGS = {
    "offer": Voices(
        # Translators: The top line of a sign. An amount is under it.
        msg("{name} offers"),
        # Translators: The top line of a sign. An amount is under it.
        msg("You offer"),
        # Translators: The top line of a sign. An amount is under it.
        msg("The Banker offers"),
    ),
    "counter": Voices(
        # Translators: The top line of a sign. An amount is under it.
        msg("{name} asks for"),
        # Translators: The top line of a sign. An amount is under it.
        msg("You ask for"),
    ),
    "would_offer": Voices(
        # Translators: The top line of a sign. An amount is under it.
        msg("{name} would have offered"),
        # Translators: The top line of a sign. An amount is under it.
        msg("You would have offered"),
        # Translators: The top line of a sign. An amount is under it.
        msg("The Banker would have offered"),
    ),
}


def own_case(game: Game) -> Message:
    setup = game.setup
    if setup.everyone:
        return hidden_in(setup, msg("Everyone's <case>"))
    if game.deal is None:
        return said_of(setup, game.contestant, _OWN)
    return said_of(setup, game.contestant, _SOLD, amount=brief(taken(game)))


def guessed(game: Game) -> Message | None:
    """The guess that is waiting for its reveal."""
    if game.guess is None:
        return None
    amount = Amount(game.guess.amount, game.setup.board.unit)
    return said_of(game.setup, game.guess.seat, _GUESSES, amount=amount)


def offer_heading(kind: str, game: Game) -> Message:
    seat = game.contestant if kind == "counter" else game.banker
    return said_of(game.setup, seat, _OFFER_HEADINGS[kind])


_LEADS = Voices(msg("{name} leads."), msg("You lead."))


def progress(game: Game) -> Message:
    games, round, dealt = game.setup.games, game.round, game.deal is not None
    if games == 1:
        said = msg("Round {round}, after the deal") if dealt else msg("Round {round}")
    elif dealt:
        said = msg("Game {number} of {games} · Round {round}, after the deal")
    else:
        said = msg("Game {number} of {games} · Round {round}")
    return said.given(number=game.number + 1, games=games, round=round)


def who_leads(match: Match) -> Message | None:
    setup, leaders = match.setup, match.leaders
    if len(leaders) == len(setup.mode.rivals(len(match.players))):
        return msg("All level.") if len(leaders) > 1 else None
    if len(leaders) == 1:
        return said_of(setup, leaders[0], _LEADS)
    return msg("{names} lead.", names=all_of(called(setup, seat) for seat in leaders))
