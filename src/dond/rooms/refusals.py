"""Why a room, or the service round it, says no."""

from typing import Literal, TypeAlias

from dond.rules.errors import DondError, IllegalMove
from dond.rules.message import Message

Code: TypeAlias = Literal[
    "no_token", "not_organiser", "not_your_seat", "not_playing", "no_pass", "other_site",
    "no_room", "no_route",
    "not_started", "started", "over", "paused", "voting", "stale", "too_late",
    "full", "name_taken", "too_few", "no_seat", "no_contestant", "empty_hat",
    "no_audience", "vote_closed", "dealt", "no_quiz", "no_question",
    "no_deal_yet", "nothing_held", "no_hints", "no_network",
    "too_large", "malformed", "illegal", "too_long",
    "too_many_rooms", "too_many_tries", "too_many_sockets", "room_used_up", "busy",
    "fault", "storage", "damaged", "coach",
]  # fmt: skip


class Refusal(DondError):
    def __init__(self, code: Code, message: Message | str) -> None:
        super().__init__(message)
        self.code = code


def code_of(error: DondError) -> Code:
    if isinstance(error, Refusal):
        return error.code
    return "illegal" if isinstance(error, IllegalMove) else "malformed"
