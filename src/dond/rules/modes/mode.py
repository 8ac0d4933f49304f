"""What a mode may change in the shared flow. The defaults are the clauses of every mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from dond.rules.arguments import A_BOARD, expect
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.flow import Reveal, Swap, WouldOffer, reveal_own
from dond.rules.game import Game, Opened, Setup, Step
from dond.rules.message import Message, msg, plural
from dond.rules.money import Money
from dond.rules.options import TWISTS, Options, choose, twists
from dond.rules.text import is_taken, player_name, quoted


class Stakes(NamedTuple):
    """What a game with a kitty adds to the screen."""

    holders: tuple[int | None, ...]  # By case, from case 1. None is the centre.
    may_spend: tuple[Money, ...]  # By seat.
    free_prize: Money  # For a right free guess.


@dataclass(frozen=True)
class Mode:
    name: ClassVar[str]
    title: ClassVar[Message]
    summary: ClassVar[Message]
    people: ClassVar[range]
    board: ClassVar[str] = "us"
    any_board: ClassVar[bool] = True
    defaults: ClassVar[Mapping[str, object]]  # The options that the mode has.
    starting_cash: ClassVar[Money] = 0
    fees: ClassVar[tuple[Money, ...]] = ()  # For a paid guess, by round from round 1.
    kittys_cards: ClassVar[tuple[Money, ...]] = ()  # The amounts that win the kitty.
    seconds_a_case: ClassVar[int] = 14  # With its share of the offers, to say how long a match is.
    uses_cards: ClassVar[bool] = False

    def set_up(self, players: Sequence[str], board: Board, chosen: Mapping[str, object]) -> Setup:
        if not isinstance(players, list | tuple):
            raise DondError(msg("The players must be a list of names."))
        self.check_people(len(players))
        names: list[str] = []
        for name in map(player_name, players):
            if is_taken(name, names):
                why = msg("Two players are called {name}: names must differ.", name=quoted(name))
                raise DondError(why)
            names.append(name)
        expect(board, Board, A_BOARD)
        self.check_board(board)
        return Setup(self, tuple(names), board, self.options(chosen))

    def check_people(self, people: int) -> None:
        if people not in self.people:
            raise DondError(self._is_for().given(mode=self.name, players=people))

    def _is_for(self) -> Message:
        fewest, most = self.people[0], self.people[-1]
        if fewest == most:
            return plural(
                "The mode {mode} is for {count} player, not {players}.",
                "The mode {mode} is for {count} players, not {players}.",
                most,
            )
        why = msg("The mode {mode} is for {fewest} to {most} players, not {players}.")
        return why.given(fewest=fewest, most=most)

    def options(self, chosen: Mapping[str, object]) -> Options:
        return choose(self.name, self.defaults, chosen)

    def by_name(self, options: Options) -> dict[str, object]:
        """Those of the options that the mode has, as a record keeps them."""
        written = (name for name in self.defaults if name not in TWISTS or name in twists(options))
        return {name: getattr(options, name) for name in written}

    def check_board(self, board: Board) -> None:
        """Refuse a board that the mode cannot be played on."""

    # Who plays

    def games(self, people: int, options: Options) -> int:
        return people * options.laps

    def seating(self, people: int, number: int, last: Game | None) -> tuple[int, int]:
        """G11: the Banker and the contestant of a game."""
        return number % people, (number + 1) % people

    def rivals(self, people: int) -> range:
        """The seats that can win."""
        return range(people)

    @property
    def has_own_banker(self) -> bool:
        """Whether seat 0 only ever banks."""
        return 0 not in self.rivals(self.people[0])

    # The steps that a mode adds

    def before_game(self, game: Game) -> Game:
        return game

    def before_reveal(self, game: Game, reveal: Reveal) -> Step:
        return reveal

    def after_deal(self, game: Game) -> Game:
        return game.then(reveal_own(game))

    def would_offer(self, game: Game) -> Step:
        return WouldOffer()

    def after_last_offer(self, game: Game) -> Game:
        return game.then(Swap())

    def after_swap(self, game: Game) -> Step:
        return reveal_own(game)

    def after_last_reveal(self, game: Game) -> Step | None:
        return None

    # Scoring

    def score_deal(self, game: Game, amount: Money) -> Game:
        """G9: a deal is scored at once."""
        return game.pay("bank", game.contestant, amount, "deal")

    def score_case(self, game: Game, amount: Money) -> Game:
        """G8: with no deal, the contestant wins what their case holds."""
        return game.pay("bank", game.contestant, amount, "case") if game.deal is None else game

    def score_reveal(self, game: Game, opened: Opened) -> Game:
        return game

    def stakes(self, game: Game) -> Stakes | None:
        return None
