"""The flow that every mode shares: pick, open, offer, answer and finish (G3 to G10)."""

from dataclasses import dataclass

from dond.rules.game import Game, Offer, Opened, Step
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.turn import Turn


@dataclass(frozen=True)
class Pick:
    """G3."""

    def turn(self, game: Game) -> Turn:
        return Turn("pick", game.contestant, ("pick",), game.closed)

    def play(self, game: Game, move: Move) -> Game:
        closed = _without(game.closed, move.case)
        return game._replace(own=move.case, closed=closed, step=Open())


@dataclass(frozen=True)
class Open:
    """G4, and the skip of G10."""

    def turn(self, game: Game) -> Turn:
        moves = ("open",) if game.deal is None else ("open", "skip")
        return Turn("open", game.contestant, moves, game.closed)

    def play(self, game: Game, move: Move) -> Game:
        if move.case is None:
            return game.then(reveal_own(game))
        return game.then(game.setup.mode.before_reveal(game, Reveal(move.case)))


@dataclass(frozen=True)
class Reveal:
    """The dealer shows a case that was opened in a round (G4)."""

    case: int

    def turn(self, game: Game) -> Turn:
        return Turn("reveal", None, ("reveal",), (self.case,), game.left)

    def play(self, game: Game, move: Move) -> Game:
        if game.to_open > 1:
            return _reveal(game, move, game.round, Open())
        offer = MakeOffer() if game.deal is None else game.setup.mode.would_offer(game)
        return _reveal(game, move, game.round, offer)


@dataclass(frozen=True)
class MakeOffer:
    """G5."""

    def turn(self, game: Game) -> Turn:
        return Turn("offer", game.banker, ("offer",), high=game.setup.board.top)

    def play(self, game: Game, move: Move) -> Game:
        return _offer(game, move, game.setup.options.counters)


@dataclass(frozen=True)
class Answer:
    """G6, and the contestant's side of G7."""

    offer: Money
    counters: int

    def turn(self, game: Game) -> Turn:
        top = game.setup.board.top
        if self.counters and self.offer < top:
            moves = ("deal", "no_deal", "counter")
            return Turn(
                "answer", game.contestant, moves, low=self.offer + 1, high=top, deal=self.offer
            )
        return Turn("answer", game.contestant, ("deal", "no_deal"), deal=self.offer)

    def play(self, game: Game, move: Move) -> Game:
        if move.type != "counter":
            return _end_bargaining(game, move)
        assert move.amount is not None
        counter = Offer(game.round, move.amount, "counter", game.left)
        step = Haggle(move.amount, self.counters - 1)
        return game._replace(offers=(*game.offers, counter), step=step)


@dataclass(frozen=True)
class Haggle:
    """The Banker's side of G7."""

    counter: Money
    counters: int

    def turn(self, game: Game) -> Turn:
        moves = ("deal", "offer", "no_deal")
        return Turn("haggle", game.banker, moves, high=game.setup.board.top, deal=self.counter)

    def play(self, game: Game, move: Move) -> Game:
        if move.type == "offer":
            return _offer(game, move, self.counters)
        return _end_bargaining(game, move)


@dataclass(frozen=True)
class Swap:
    """G8."""

    def turn(self, game: Game) -> Turn:
        return Turn("swap", game.contestant, ("keep", "swap"), game.closed)

    def play(self, game: Game, move: Move) -> Game:
        if move.type == "swap":
            assert game.own is not None
            game = game._replace(own=game.closed[0], closed=(game.own,), swapped=game.own)
        return game.then(game.setup.mode.after_swap(game))


@dataclass(frozen=True)
class WouldOffer:
    """The offer that would have come (G10)."""

    def turn(self, game: Game) -> Turn:
        return Turn("would_offer", game.banker, ("offer", "pass"), high=game.setup.board.top)

    def play(self, game: Game, move: Move) -> Game:
        if move.amount is not None:
            offer = Offer(game.round, move.amount, "would_offer", game.left, move.label)
            game = game._replace(offers=(*game.offers, offer))
        return play_out(game)


@dataclass(frozen=True)
class ClosingReveal:
    """The contestant's case, and then the other if only one is closed (G8, G9)."""

    case: int

    def turn(self, game: Game) -> Turn:
        return Turn("reveal", None, ("reveal",), (self.case,), game.left)

    def play(self, game: Game, move: Move) -> Game:
        last = game.setup.mode.after_last_reveal(game)
        if self.case != game.own:
            return _reveal(game, move, None, last)
        other = ClosingReveal(game.closed[0]) if len(game.closed) == 1 else last
        game = _reveal(game, move, None, other)
        return game.setup.mode.score_case(game, game.setup.board.amounts[game.opened[-1].prize])


def reveal_own(game: Game) -> Step:
    assert game.own is not None
    return ClosingReveal(game.own)


def play_out(game: Game) -> Game:
    """G10: the next of the rounds that remain after a deal, or the contestant's case."""
    return _next_round(game) if _rounds_remain(game) else game.then(reveal_own(game))


def _rounds_remain(game: Game) -> bool:
    return game.round < len(game.setup.board.rounds)


def _next_round(game: Game) -> Game:
    to_open = game.setup.board.rounds[game.round]
    return game._replace(round=game.round + 1, to_open=to_open, step=Open())


def _offer(game: Game, move: Move, counters: int) -> Game:
    assert move.amount is not None
    offer = Offer(game.round, move.amount, "offer", game.left, move.label)
    return game._replace(offers=(*game.offers, offer), step=Answer(move.amount, counters))


def _end_bargaining(game: Game, move: Move) -> Game:
    """With a deal (G9), or with none."""
    mode = game.setup.mode
    if move.amount is not None:
        return mode.after_deal(mode.score_deal(game._replace(deal=move.amount), move.amount))
    return _next_round(game) if _rounds_remain(game) else mode.after_last_offer(game)


def _reveal(game: Game, move: Move, round: int | None, step: Step | None) -> Game:
    assert move.case is not None
    assert move.prize is not None
    opened = Opened(move.case, move.prize, round)
    game = game._replace(
        closed=game.closed if move.case == game.own else _without(game.closed, move.case),
        left=_without(game.left, move.prize),
        opened=(*game.opened, opened),
        to_open=game.to_open - 1 if round else 0,
        step=step,
    )
    return game.setup.mode.score_reveal(game, opened)


def _without(items: tuple[int, ...], item: int | None) -> tuple[int, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
