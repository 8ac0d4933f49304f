"""dond/Show-v0, single and vectorised, and its optimum."""

import subprocess
import sys
from functools import cache
from itertools import permutations

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from dond import Board, DondError, IllegalMove, Match, Table, load_board, typical_offer
from dond.analysis.bankers import find_banker
from dond.analysis.payoffs import Payoff
from dond.analysis.solver import solve
from dond.deck import Deck
from dond.envs import optimum

# The checks complain by warnings. One about a resource may be from an earlier test's garbage.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")

SMALL = Board("small", "USD", [1, 5, 5, 40, 300, 1_000], [2, 1, 1])  # Here rounding matters.
BOARDS = [
    *map(load_board, ["us", "uk", "quick"]),
    SMALL,
    Board("least", "USD", [0, 0, 700], [1]),
    Board("most", "USD", [at**4 for at in range(50)], [20, 20, 8]),
]
every_board = pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)


def many(count, board="us"):
    return gymnasium.make_vec(
        "dond/Show-v0", num_envs=count, vectorization_mode="vector_entry_point", board=board
    )


class Stacked:
    """A generator whose first shuffle puts each game's prizes in these cases."""

    def __init__(self, cases):
        self.cases = np.array(cases)

    def permuted(self, rows, **_):
        return self.cases[: len(rows)]


def play(env, policy, seed=None):
    """The reward of each first game."""
    seen, _ = env.reset(seed=seed)
    won, playing = np.zeros(env.num_envs), np.ones(env.num_envs, bool)
    while playing.any():
        seen, rewards, over, _, _ = env.step(policy(seen))
        won += rewards * playing
        playing &= ~over
    return won


@every_board
def test_gymnasium_s_own_checks(board):
    check_env(gymnasium.make("dond/Show-v0", board=board).unwrapped)


@every_board
def test_the_engine_gives_the_same_offers_and_winnings(board):
    chance, prizes, mean = np.random.default_rng(1), len(board.amounts), np.mean(board.amounts)
    env = gymnasium.make("dond/Show-v0", board=board)

    def banker(match):
        return match.turn.move("offer", typical_offer(board, match.game.amounts_left))

    for deal_in in [*range(1, len(board.rounds) + 2)] * 4:
        cases = chance.permutation(prizes)
        env.unwrapped.np_random = Stacked([cases])
        seen, _ = env.reset()
        table = Table(Match.begin("show", ["Banker", "Ann"], board), {0: banker})
        table.decks[0] = Deck(tuple(cases.argsort().tolist()), "")
        match, rewards, over = table.play(table.match.turn.move("pick", 1)), [], False
        while turn := match.turn:
            kind, game = turn.moves[0], match.game
            if turn.step == "answer":
                flags = [int(prize in game.left) for prize in range(prizes)]
                assert seen.tolist() == pytest.approx([turn.deal / mean, game.round, *flags])
                assert not over
                kind = "deal" if game.round == deal_in else "no_deal"
                seen, reward, over, _, _ = env.step(int(kind == "deal"))
                rewards.append(reward)
            match = table.play(turn.move(kind, turn.cases[-1] if kind == "open" else None))
        assert over
        assert rewards == [0] * (len(rewards) - 1) + [match.scores[1] / mean]


def test_shuffles_that_agree_on_what_is_open_look_the_same():
    shuffles = np.array(list(permutations(range(6))))
    env = many(len(shuffles), SMALL)
    env.unwrapped.np_random = Stacked(shuffles)
    seen, info = env.reset()
    for closed in 4, 3, 2, 2:  # The last is the observation that comes with the end.
        looks = {}
        for cases, row in zip(shuffles, seen, strict=True):
            opened = np.where(cases < closed, -1, cases).tobytes()
            assert looks.setdefault(opened, row.tolist()) == row.tolist()
        assert len(looks) < len(shuffles)
        assert info == {}
        seen, _, _, _, info = env.step(np.zeros(len(shuffles), int))


def test_the_vector_resets_as_gymnasium_s_own_does():
    ours = many(1, "quick")
    theirs = gymnasium.make_vec("dond/Show-v0", 1, vectorization_mode="sync", board="quick")
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    for actions in np.random.default_rng(1).binomial(1, 0.2, (200, 1)):
        assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)


def test_each_game_of_a_vector_goes_its_own_way():
    env, chance = many(50, "quick"), np.random.default_rng(1)
    (before, _), ended = env.reset(seed=1), np.zeros(50, bool)
    for deals in chance.random((40, 50)) < 0.2:
        seen, rewards, over, cut, _ = env.step(deals)
        assert seen in env.observation_space
        assert (over == ~ended & (deals | (before[:, 1] == 5))).all()
        assert (seen[:, 1] == np.where(ended, 1, before[:, 1] + ~over)).all()
        assert (seen[~ended, 2:] <= before[~ended, 2:]).all()
        assert rewards[over & deals] == pytest.approx(before[over & deals, 0])
        assert not rewards[~over].any()
        assert not cut.any()
        before, ended = seen, over


def test_a_seed_repeats_and_the_shuffles_are_fair():
    def never(seed):
        return play(many(20_000, "quick"), lambda seen: np.zeros(len(seen), int), seed)

    assert (never(1) == never(1)).all()
    assert (never(1) != never(2)).any()
    assert np.unique(never(1), return_counts=True)[1] == pytest.approx([2_000] * 10, rel=0.07)


@pytest.mark.parametrize(("risk", "wealth"), [(0, 0), (0.5, 0), (1, 0), (2, 0.1), (-1, 0)])
def test_over_every_shuffle_the_best_policy_attains_the_optimum_and_none_beats_it(risk, wealth):
    shuffles, mean = list(permutations(range(6))), np.mean(SMALL.amounts)
    env = many(len(shuffles), SMALL)
    env.unwrapped.np_random = Stacked(shuffles)

    def utility(reward):
        return (
            np.log(wealth + reward) if risk == 1 else (wealth + reward) ** (1 - risk) / (1 - risk)
        )

    @cache
    def solved(left):
        keep = utility(np.array(left) / mean)
        payoff = Payoff(keep, lambda offers: utility(offers.round() / mean))
        return solve(left, find_banker(SMALL), payoff)

    @cache
    def playing_on(left):
        """The same by plain recursion, so that the solver is not its own judge."""
        if len(left) == 2:
            return np.mean([utility(amount / mean) for amount in left])
        later = [left[:at] + left[at + 1 :] for at in range(len(left))]
        return np.mean(
            [max(utility(typical_offer(SMALL, each) / mean), playing_on(each)) for each in later]
        )

    def best(seen, worth=solved):
        lefts = [tuple(np.compress(row[2:], SMALL.amounts).tolist()) for row in seen]
        return utility(seen[:, 0]) > list(map(worth, lefts))

    target = utility(optimum(SMALL, risk=risk, wealth=wealth))
    assert utility(play(env, best)).mean() == pytest.approx(target, rel=1e-9)
    others = [lambda seen: best(seen, playing_on)]
    others += [lambda seen, at=at: seen[:, 1] == at for at in range(1, 5)]
    others += [lambda seen, at=at: seen[:, 0] > at for at in (0.1, 0.3, 1, 2)]
    others += [lambda seen, at=at: best(seen) ^ (seen[:, 1] == at) for at in range(1, 4)]
    assert max(utility(play(env, policy)).mean() for policy in others) <= target + 1e-12


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: gymnasium.make("dond/Show-v0", board="mars"), 'no board or file called "mars"'),
        (lambda: many(2, 7), "name or its file's path, not 7"),
        (lambda: many(2, Board("nil", "USD", [0, 0, 0], [1])), "a prize must be above 0"),
        (lambda: many(0), "from 1, not 0"),
        (lambda: many(2).reset(options={"reset_mask": np.ones(2, bool)}), "no reset_mask"),
        (lambda: optimum(BOARDS[-1]), "up to 26 cases, not 50"),
        (lambda: optimum(risk="high"), 'a number, not "high"'),
        (lambda: optimum(risk=float("nan")), "from -10 to 20"),
        (lambda: optimum(wealth=-1), "0 or more, not -1"),
        (lambda: optimum(BOARDS[-2], risk=1), "give some wealth"),
    ],
)
def test_a_bad_argument(call, said):
    with pytest.raises(DondError, match=said):
        call()


@pytest.mark.parametrize("action", [2, -1, 0.5, "deal", None])
def test_a_bad_action_changes_nothing(action):
    one, two = gymnasium.make("dond/Show-v0").unwrapped, many(2)
    for env, bad, good in (one, action, 0), (two, np.array([1, action], object), [0, 0]):
        env.reset(seed=1)
        with pytest.raises(IllegalMove, match=f'0 for no deal or 1 for deal, not "?{action}'):
            env.step(bad)
        with pytest.raises(IllegalMove, match="shape"):
            env.step([0, 0, 0])
        assert (env.step(good)[0][..., 1] == 2).all()


def test_no_step_without_a_game():
    with pytest.raises(ResetNeeded):
        many(1).step([0])
    env = gymnasium.make("dond/Show-v0")
    env.reset()
    env.step(1)
    with pytest.raises(ResetNeeded):
        env.step(1)


@pytest.mark.slow
@pytest.mark.parametrize("missing", ["gymnasium", "pettingzoo"])
def test_without_the_extra_it_says_what_to_install(missing):
    code = f"import sys; sys.modules['{missing}'] = None; import dond.envs"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ended.stderr.strip().endswith('pip install ".[envs]"')
