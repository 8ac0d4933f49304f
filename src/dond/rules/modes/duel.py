"""The US board game for two (D1, D2): the shared flow with nothing added."""

from collections.abc import Mapping
from typing import ClassVar

from dond.rules.message import msg
from dond.rules.modes.mode import Mode


class Duel(Mode):
    name = "duel"
    title = msg("The duel")
    summary = msg("The US board game for two. Take turns as Banker, haggle hard, and win the most.")
    people = range(2, 3)
    defaults: ClassVar[Mapping[str, object]] = {"counters": 5, "laps": 1}
