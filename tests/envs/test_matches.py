"""Whole matches through PettingZoo."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

from dond import Board, Computer, DondError, IllegalMove, Match, Move, Table, load_board
from dond.deck import Deck
from dond.envs import layout, match_env

# The checks complain by warnings. One about a resource may be from an earlier test's garbage.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")

every_mode = pytest.mark.parametrize(
    ("mode", "players"), [("show", 3), ("cards", 2), ("cards", 4), ("duel", 2), ("kitty", 5)]
)


def choose(mask, chance):
    """At random, but seldom a deal or a skip, so that games go deep."""
    weights = mask * np.array([20, 1, 1, 1, 1, 5, 1, 0.1, *[0.5] * (len(mask) - 8)])
    return chance.choice(len(mask), p=weights / weights.sum())


def as_documented(action, match):
    """The move that docs/agents.md gives for an action."""
    turn, left, amounts = match.turn, match.game.amounts_left, match.board.amounts
    if action < 8:
        kinds = "no_deal", "deal", "keep", "swap", "offer_swap", "pass", "flip", "skip"
        return turn.move(kinds[action])
    if action < 49:
        kind = "counter" if turn.step == "answer" else "offer"
        return turn.move(kind, sum(left) * (action - 8) // (20 * len(left)))
    run, at = divmod(action - 49, len(amounts))
    if run == 0:
        return turn.move("pick" if turn.step == "pick" else "open", at + 1)
    return turn.move("guess", amounts[at], paid=run == 2)


@every_mode
def test_pettingzoo_s_own_checks(mode, players):
    api_test(match_env(mode, players))
    seed_test(lambda: match_env(mode, players), num_cycles=50)


@every_mode
def test_a_table_with_the_same_seed_plays_the_same_match(mode, players):
    env, chance = match_env(mode, players), np.random.default_rng(1)
    env.reset(seed=5)
    table = Table(Match.begin(mode, env.agents, env.match.board), seed=5)
    start, totals = table.match.scores, dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        totals[agent] += reward
        assert seen in env.observation_space(agent)
        assert over == table.match.finished
        action = None if over else choose(seen["action_mask"], chance)
        if not over:
            assert agent == f"player_{table.match.turn.seat}"
            table.play(as_documented(int(action), table.match))
        env.step(action)
    assert env.match == table.match
    won = np.subtract(table.match.scores, start) / np.mean(table.match.board.amounts)
    assert list(totals.values()) == pytest.approx(won)


def test_the_mask_is_what_the_rules_allow_at_every_step():
    chance, steps = np.random.default_rng(2), set()
    to_a_swap_and_a_deal = {(0, "answer"): 0, (0, "offer_swap"): 4, (1, "answer"): 1}
    for mode, players, course in ("cards", 4, to_a_swap_and_a_deal), ("kitty", 3, {}):
        env = match_env(mode, players)
        env.reset(seed=2)
        while turn := (match := env.match).turn:
            mask = env.last()[0]["action_mask"]
            if turn.step not in steps or chance.random() < 0.05:
                assert mask.tolist() == [is_legal(action, match) for action in range(len(mask))]
                assert not env.observe(f"player_{(turn.seat + 1) % players}")["action_mask"].any()
            steps.add(turn.step)
            env.step(course.get((match.game.number, turn.step), choose(mask, chance)))
    assert steps == set(layout.STEPS)


def is_legal(action, match):
    try:
        return bool(match.play(as_documented(action, match)))
    except IllegalMove:
        return False


@every_mode
def test_shuffles_that_agree_on_what_is_open_look_the_same(mode, players, monkeypatch):
    def until_the_second_offer(order):
        monkeypatch.setattr(Deck, "shuffled", lambda *_: Deck(tuple(order), str(order)))
        env, shown = match_env(mode, players), []
        env.reset(seed=order[0])
        while True:
            shown.append([*map(env.observe, env.agents), env.last(), dict(env.infos), env.render()])
            if (env.match.game.round, env.match.turn.step) == (2, "answer"):
                return shown
            legal = env.last()[0]["action_mask"].nonzero()[0]
            env.step(legal[0 if env.match.turn.step in ("pick", "answer") else -1])

    order = list(range(22 if mode == "cards" else 26))  # The highest cases are opened.
    shown = until_the_second_offer(order)
    assert data_equivalence(shown, until_the_second_offer(order[10::-1] + order[11:]), exact=True)
    assert not data_equivalence(shown, until_the_second_offer(order[::-1]))


def test_the_observation_is_laid_out_as_documented(monkeypatch):
    monkeypatch.setattr(Deck, "shuffled", lambda *_: Deck((0, 1, 2, 3), ""))
    env = match_env("duel", 2, Board("four", "USD", [0, 100, 100, 200], [1, 1]))
    env.reset()
    for action in 50, 49, 8 + 6, 8 + 15:  # Pick 2, open 1, offer 30%, and counter 75%.
        env.step(action)
    assert env.observe("player_1")["observation"].tolist() == pytest.approx([
        0, 0, 0, 0, 0, 0, 1, 0, 0, 0,  # The step.
        1, 1, 0, 1, 0,  # The game, the round, cases to open, counters, and no deal yet.
        0, 1, 0.4, 0, 0,  # The deal, the table, the last offer, the fee and the kitty.
        0, 0,  0, 1,  1, 0,  1, 0,  0, 1,  # Scores, you, the mover, the Banker, the contestant.
        0, 1, 1, 1,  # Prizes left.
        0, 0, 1, 1,  0, 1, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0,  # Closed, own, in question, held.
    ])  # fmt: skip


def test_a_holder_sees_the_stakes():
    env = match_env("kitty", 4)
    env.reset(seed=1)
    env.step(49)
    env.step(49 + 20)
    seen = env.observe("player_3")["observation"]
    dollars = seen[18:24] * np.mean(load_board("us").amounts) / 100
    assert dollars == pytest.approx([5_000, 5_000, *[1_125_000] * 4])
    in_question, held = seen[-52:].reshape(2, 26)
    assert (in_question.argmax(), held.tolist()) == (20, [0] * 13 + [1] * 13)


def test_resets_after_a_seed_repeat_and_differ():
    def matches():
        env, computer = match_env("show", 2, "quick"), Computer(seed=1)
        for seed in 1, None, None:
            env.reset(seed=seed)
            while env.match.turn:
                env.step(computer(env.match))
            yield tuple(each.prize for each in env.match.game.opened)

    assert list(matches()) == list(matches())
    assert len(set(matches())) == 3


@pytest.mark.parametrize("action", [0, -1, 999, 49.0, "pick", None, [49], Move("pick", 0, 1)])
def test_an_illegal_action_changes_nothing(action):
    env = match_env("duel", 2)
    env.reset()
    with pytest.raises(IllegalMove, match="player_1"):
        env.step(action)
    env.step(49)
    assert env.match.moves == (Move("pick", 1, 1),)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("poker", 2), 'no mode called "poker"'),
        (("duel", 3), "for 2 players, not 3"),
        (("show", -1), "2 to 41 players, not -1"),
        (("kitty", 10**12), "3 to 6 players"),
        (("show", ["Ann", "Bo"]), "a whole number"),
        (("kitty", 3, "uk"), "the us board"),
        (("show", 2, "mars"), "no board or file"),
    ],
)
def test_a_bad_argument(arguments, said):
    with pytest.raises(DondError, match=said):
        match_env(*arguments)
