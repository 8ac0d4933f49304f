"""Whole matches for PettingZoo, played by the engine itself."""

import operator
from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from dond.envs import layout
from dond.envs.boards import AnyBoard, board_and_mean
from dond.rules.arguments import expect
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.message import in_english
from dond.rules.modes import find_mode
from dond.rules.moves import Move
from dond.rules.text import as_written
from dond.table import Table
from dond.words.events import tell
from dond.words.language import ENGLISH

Seen: TypeAlias = dict[str, Any]
Action: TypeAlias = Any  # A number, a Move, or None once the match is over.


def match_env(mode: str, players: int, board: AnyBoard | None = None) -> AECEnv[str, Seen, Action]:
    """A match by the mode's default rules. Every seat is an agent, the Banker's too."""
    return OrderEnforcingWrapper(MatchEnv(mode, players, board))


class MatchEnv(AECEnv[str, Seen, Action]):
    def __init__(self, mode: str, players: int, board: AnyBoard | None) -> None:
        rules = find_mode(mode)
        expect(
            players,
            int | np.integer,
            in_english("The players must be a whole number, not {value}."),
        )
        rules.check_people(int(players))
        board, self._mean = board_and_mean(rules.board if board is None else board)
        self.metadata = {"name": f"dond_{mode}_v0", "render_modes": ["ansi"]}
        self.render_mode = "ansi"
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._start = Match.begin(mode, self.possible_agents, board)
        self._chance, _ = np_random()
        high = layout.highest_observation(self._start, self._mean)
        self._actions = layout.action_count(self._start.game)
        self.action_spaces = {agent: Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces: dict[str, Space[Any]] = {
            agent: Dict(observation=Box(0, high), action_mask=Box(0, 1, [self._actions], np.int8))
            for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        """It holds no secret."""
        return self._table.match

    def observation_space(self, agent: str) -> Space[Seen]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Action]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = int(self._chance.integers(2**63))
        else:
            self._chance, _ = np_random(seed)
        self._table = Table(self._start, seed=seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._begin_turn()

    def observe(self, agent: str) -> Seen:
        if agent not in self.possible_agents:
            raise DondError(in_english("There is no agent called {name}.", name=as_written(agent)))
        mask = np.zeros(self._actions, np.int8)
        mask[list(self._legal)] = agent == self.agent_selection
        seen = layout.observation(self.match, self.possible_agents.index(agent), self._mean)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: Action) -> None:
        if self.match.finished:
            self._was_dead_step(action)
            return
        before = self.match.scores
        after = self._table.play(self._move(action)).scores
        for agent, old, new in zip(self.agents, before, after, strict=True):
            self.rewards[agent] = (new - old) / self._mean
        self._cumulative_rewards[self.agent_selection] = 0
        self._accumulate_rewards()
        self._begin_turn()

    def render(self) -> str:
        """The whole match so far, in words."""
        matches = accumulate(self.match.moves, Match.play, initial=self._start)
        return "\n".join(ENGLISH.say(said) for match in matches for said in tell(match))

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this beside `render`."""

    def _begin_turn(self) -> None:
        turn = self.match.turn
        self.terminations = dict.fromkeys(self.agents, turn is None)
        self.agent_selection = self.agents[turn.seat or 0 if turn else 0]
        self._legal = layout.legal_moves(self.match.game, turn) if turn else {}

    def _move(self, action: Action) -> Move:
        if isinstance(action, Move):
            return action
        try:
            return self._legal[operator.index(action)]
        except (KeyError, TypeError):
            why = in_english("The action_mask of {name} does not allow the action {value} now.")
            agent, value = self.agent_selection, as_written(action)
            raise IllegalMove(why.given(name=agent, value=value)) from None
