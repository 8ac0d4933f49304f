"""A match with its dealer and its computer players."""

from collections.abc import Mapping
from contextlib import suppress

from dond import record
from dond.autoplay import Arranged, automatic
from dond.bots import Bot
from dond.deck import Deck
from dond.rules.arguments import A_MATCH, expect
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.message import in_english
from dond.rules.moves import Move
from dond.rules.text import as_written


class Table:
    """Deals the cases, and plays on until a person is needed.

    `bots` are by seat. With a `seed` the shuffles are repeatable, and otherwise they are secure.
    """

    def __init__(
        self, match: Match, bots: Mapping[int, Bot] | None = None, seed: int | str | None = None
    ) -> None:
        expect(match, Match, A_MATCH)
        self.match = match
        self.bots = _by_seat(bots)
        self.seed = seed
        self.decks: dict[int, Deck] = {}
        if strangers := self.bots.keys() - range(len(match.players)):
            raise DondError(
                in_english("There is no seat {seat} for a bot to take.", seat=repr(strangers.pop()))
            )

    def play(self, move: Move | None = None) -> Match:
        """Make a person's move, if one is given, and every automatic move after it."""
        if move is not None:
            if self.match.turn and self.match.turn.seat is None:
                raise IllegalMove(in_english("Not now: the table is about to reveal a case."))
            self.step(move)
        while move := self.automatic_move():
            self.step(move)
        return self.match

    def record(self) -> str:
        """The match so far, as the text of a record file."""
        return record.to_text(record.to_json(self.match, self.decks))

    @property
    def deck(self) -> Deck:
        game = self.match.game
        if game.number not in self.decks:
            self.decks[game.number] = Deck.shuffled(game, self.seed)
        return self.decks[game.number]

    def automatic_move(self, no_choice: tuple[str, ...] = ()) -> Move | None:
        """`no_choice` is the moves that are made for a person who has no other."""
        if (turn := self.match.turn) is None:
            return None
        if turn.seat is None:
            arranged = Arranged(self.deck)
        else:
            arranged = Arranged(bot=self.bots.get(turn.seat), no_choice=no_choice)
        due = automatic(self.match, turn, arranged)
        return due.choose() if due else None

    def step(self, move: Move) -> None:
        self.match = self.match.play(move)


def _by_seat(bots: Mapping[int, Bot] | None) -> dict[int, Bot]:
    with suppress(TypeError, ValueError):
        seated = dict(bots or {})
        if all(bot is None or callable(bot) for bot in seated.values()):
            return seated
    why = in_english("The bots must be a dict of functions, by seat, not {value}.")
    raise DondError(why.given(value=as_written(bots)))
