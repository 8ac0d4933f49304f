"""`dond/Show-v0`: Gymnasium's two interfaces to the same solo games."""

from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from dond.analysis.payoffs import Floats
from dond.envs.boards import AnyBoard
from dond.envs.solo import Flags, Observation, SoloGames
from dond.rules.errors import DondError, IllegalMove
from dond.rules.message import in_english
from dond.rules.text import as_written


class ShowEnv(Env[Observation, ArrayLike]):
    def __init__(self, board: AnyBoard = "us", render_mode: None = None) -> None:
        self._game = SoloGames(board, 1)
        self._playing = False
        self.observation_space, self.action_space = _observations(self._game), Discrete(2)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game.shuffle(np.ones(1, bool), self.np_random)
        self._playing = True
        return self._game.offer()[0], {}

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("No game is being played: call reset.")
        rewards, over = self._game.answer(_deals(action, ()).reshape(1))
        self._playing = not over[0]
        return self._game.offer()[0], float(rewards[0]), bool(over[0]), False, {}


class ShowVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    def __init__(self, num_envs: int, board: AnyBoard = "us", render_mode: None = None) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            why = in_english("The number of games must be a whole number from 1, not {value}.")
            raise DondError(why.given(value=as_written(num_envs)))
        self.num_envs = int(num_envs)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self._games = SoloGames(board, self.num_envs)
        self._over: Flags | None = None
        self.single_observation_space = _observations(self._games)
        self.single_action_space = Discrete(2)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise DondError(
                in_english("These games are reset all together, so there is no reset_mask.")
            )
        super().reset(seed=seed)
        self._games.shuffle(np.ones(self.num_envs, bool), self.np_random)
        self._over = np.zeros(self.num_envs, bool)
        return self._games.offer(), {}

    def step(self, actions: ArrayLike) -> tuple[Observation, Floats, Flags, Flags, dict[str, Any]]:
        if (afresh := self._over) is None:
            raise ResetNeeded("No game is being played: call reset.")
        rewards, over = self._games.answer(_deals(actions, (self.num_envs,)))
        # A game that ended at the last step spends this one on its shuffle.
        self._games.shuffle(afresh, self.np_random)
        self._over = over & ~afresh
        return self._games.offer(), rewards * ~afresh, self._over.copy(), np.zeros_like(over), {}


def _observations(games: SoloGames) -> Box[Any]:
    board = games.board
    high = [board.top / games.mean, len(board.rounds), *[1] * len(board.amounts)]
    return Box(0, np.array(high, np.float32))


def _deals(actions: ArrayLike, shape: tuple[int, ...]) -> Flags:
    given = np.asarray(actions)
    if given.shape != shape:
        why = in_english("A step takes actions in the shape {shape}, not {value}.")
        raise IllegalMove(why.given(shape=str(shape), value=str(given.shape)))
    deals: Flags = np.asarray(given == 1)
    if (wrong := given[deals == (given == 0)]).size:
        why = in_english("An action is 0 for no deal or 1 for deal, not {value}.")
        raise IllegalMove(why.given(value=as_written(wrong.item(0))))
    return deals
