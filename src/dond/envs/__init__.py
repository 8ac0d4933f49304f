"""The game for learning agents. Importing this registers `dond/Show-v0` with Gymnasium."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'dond.envs needs Gymnasium and PettingZoo, which are dond\'s extra "envs". '
        'In a clone of dond, run: pip install ".[envs]"',
        name=error.name,
    ) from error

from dond.envs.matches import match_env
from dond.envs.solo import optimum

__all__ = ["match_env", "optimum"]

gymnasium.register(
    "dond/Show-v0",
    entry_point="dond.envs.show:ShowEnv",
    vector_entry_point="dond.envs.show:ShowVectorEnv",
)
