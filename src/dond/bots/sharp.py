"""The computer that plays to win the match, and not for the best average."""

from functools import lru_cache
from random import Random

import numpy as np

from dond.analysis.effort import FOR_A_MOVE
from dond.analysis.imagine import guess_scores
from dond.analysis.outlook import Aim, Outlook, lead, winning
from dond.analysis.payoffs import Floats
from dond.analysis.people import chance_of_deal
from dond.analysis.risks import Risk
from dond.analysis.standing import is_deciding, rivals_of
from dond.analysis.television import as_on_the_show
from dond.bots import Computer, holder
from dond.bots.characters import Character
from dond.bots.contestant import may_counter
from dond.rules.board import Board
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.modes import MODES
from dond.rules.moves import Move
from dond.rules.options import Options
from dond.rules.turn import Turn

SAMPLES = 120
FUTURES = 200
STEPS = 40
ASKS = 1.12


def play(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    assert turn.seat is not None
    if turn.step == "guess":
        return _guess(game, turn, character, chance)
    if turn.step in ("gamble", "last_box"):
        aim, taken = _aim(game, turn.seat), np.array(Risk.at(game, turn).scores(game), float)
        gains = aim(taken).mean() > aim(np.array([game.scores], float)).mean()
        return turn.move(turn.moves[0] if gains else "pass")
    outlook = Outlook(game, _aim(game, turn.seat), FOR_A_MOVE, STEPS)
    return _answer(outlook, turn) if turn.step == "answer" else _bank(outlook, turn)


def _answer(outlook: Outlook, turn: Turn) -> Move:
    assert turn.deal is not None
    game = outlook.game
    ask = as_on_the_show(turn.deal * ASKS, game.amounts_left, game.setup.board)
    may_ask = may_counter(game, turn) and ask > turn.deal
    best = outlook.deal(ask if may_ask else turn.deal)
    # Playing on is worth at least never dealing, which saves solving for most early offers.
    if best < outlook.keep.mean() or best < outlook.play_on:
        return turn.move("no_deal")
    return turn.move("counter", ask) if may_ask else turn.move("deal")


def _bank(outlook: Outlook, turn: Turn) -> Move:
    """The offer that gains most, given the chance that a person takes it."""
    game, left = outlook.game, outlook.game.amounts_left
    offers, never = outlook.deals.offers, float(outlook.keep.mean())
    taken = np.array([chance_of_deal(game.setup.board, left, offer) for offer in offers.tolist()])
    gains = taken * (outlook.deals.values.mean(0) - never)
    best = as_on_the_show(offers[gains.argmax()], left, game.setup.board)
    if turn.deal is None:
        return turn.move("offer", best)
    if outlook.deal(turn.deal) - never > max(0, gains.max()):
        return turn.move("deal")
    return turn.move("offer", game.offers[-2].amount)


def _guess(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    """By the average, until a guess is all that is left of the match."""
    assert turn.seat is not None
    by_average = holder.guess(game, turn, character, chance)
    if not (is_deciding(game) and game.deal is not None and True in turn.paid):
        return by_average
    aim, case = winning(game, turn.seat), turn.cases[0]
    moves = by_average, turn.move("pass"), turn.move("guess", turn.amounts[-1], paid=True)
    return max(moves, key=lambda move: aim(np.array(guess_scores(game, move, case), float)).mean())


def _aim(game: Game, seat: int) -> Aim:
    """The chance of winning the match. Where that is settled, the lead breaks the tie."""
    margin, rivals = lead(game, seat), rivals_of(game, seat)
    if not rivals or seat not in game.setup.mode.rivals(len(game.scores)):
        return margin
    scale = max(1, float(np.mean(game.setup.board.amounts)))
    if is_deciding(game):
        wins = winning(game, seat)
        return lambda scores: wins(scores) + 1e-4 * margin(scores) / scale
    futures = _futures(game)

    def aim(scores: Floats) -> Floats:
        best = scores[..., rivals[0], None] + futures[rivals[0]]
        for rival in rivals[1:]:
            np.maximum(best, scores[..., rival, None] + futures[rival], out=best)
        ahead = scores[..., seat, None] + futures[seat] - best
        # Softened, since the futures are only a sample.
        chance: Floats = (0.5 + 0.5 * np.tanh(ahead / (scale / 4))).mean(-1)
        return chance + 1e-4 * margin(scores) / scale

    return aim


def _futures(game: Game) -> Floats:
    """What each seat might gain in the games to come: a row for each seat."""
    setup, people = game.setup, len(game.scores)
    samples = _sample_games(setup.mode.name, people, setup.board, setup.options)
    chance, futures = np.random.default_rng(game.number), np.zeros((FUTURES, people))
    for number in range(game.number + 1, setup.games):
        banker, contestant = setup.mode.seating(people, number, game)
        game = game._replace(banker=banker, contestant=contestant)
        futures[:, [banker, contestant, *game.others]] += chance.choice(samples, FUTURES)
    return futures.T


@lru_cache(maxsize=32)
def _sample_games(mode: str, people: int, board: Board, options: Options) -> Floats:
    """The gains in games between television players: the Banker's, the contestant's, the rest's."""
    chosen = MODES[mode].by_name(options)
    start = Match.begin(mode, list(map(str, range(people))), board, chosen)
    chance, samples = Random(0), []
    for seed in range(SAMPLES):
        match, player = start, Computer(seed=seed)
        while not match.games_finished and (turn := match.turn):
            if "skip" in turn.moves:
                match = match.play(turn.move("skip"))
            elif turn.step == "unbox":
                match = match.play(turn.move("unbox", chance.choice(turn.outcomes)))
            elif turn.seat is None:
                match = match.play(turn.move("reveal", chance.choice(turn.prizes)))
            else:
                match = match.play(player(match))
        game = match.games[0]
        samples.append([game.gains[seat] for seat in (game.banker, game.contestant, *game.others)])
    return np.array(samples, float)
