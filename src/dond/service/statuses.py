"""The HTTP status of each refusal. Programs may rely on both."""

from dond.rooms.refusals import Code

_BY_STATUS: dict[int, tuple[Code, ...]] = {
    401: ("no_token",),
    403: ("not_organiser", "not_your_seat", "not_playing", "no_pass", "other_site"),
    404: ("no_room", "no_route"),
    409: (
        *("not_started", "started", "over", "paused", "voting", "stale", "too_late"),
        *("full", "name_taken", "too_few", "no_seat", "no_contestant", "empty_hat"),
        *("no_audience", "vote_closed", "dealt", "no_quiz", "no_question"),
        *("no_deal_yet", "nothing_held", "no_hints", "no_network"),
    ),
    413: ("too_large",),
    422: ("malformed", "illegal", "too_long"),
    429: ("too_many_rooms", "too_many_tries", "too_many_sockets", "room_used_up", "busy"),
    500: ("fault",),
    503: ("storage", "damaged", "coach"),
}
STATUS: dict[Code, int] = {code: status for status, codes in _BY_STATUS.items() for code in codes}
