"""A computer whose offers are the same in every Python, so that a game can be passed on."""

import hashlib
import math
import random
from statistics import NormalDist

from dond.bots import Computer


class Steady(Computer):
    def _chance(self, position: str) -> random.Random:
        return _Hashed(f"{self.seed}/{position}")


class _Hashed(random.Random):
    """The Banker's draws, from a chain of hashes. `uniform` is defined by `random`."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._hash = text.encode()

    def random(self) -> float:
        self._hash = hashlib.sha256(self._hash).digest()
        return (int.from_bytes(self._hash[:6]) + 0.5) / 2**48

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(NormalDist(mu, sigma).inv_cdf(self.random()))
