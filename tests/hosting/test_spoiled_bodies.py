"""Schemathesis seldom makes a sound board or record, so these begin with one and spoil it."""

import json
import random

import pytest

from tests.hosting.spoiling import EXAMPLES, spoiled
from tests.serving import ok, refusal

pytestmark = pytest.mark.slow

BOARD = {
    "name": "Fair",
    "unit": "sweets",
    "amounts": [0, 100, 200, 500, 10_000],
    "rounds": [2, 1],
    "labels": [None, "Mug", None, None, "Bike"],
}
ROWS = [{"label": "Mug", "amount": amount} for amount in ("1", "2", "5k", "50p")]
SETTINGS = {"title": "Fair", "colour": "#112233", "timer": 0, "address": "", "dealer": "deck"}
BODIES = {
    "rooms": {"mode": "duel", "board": BOARD, "options": {"counters": 1}, "settings": SETTINGS},
    "quizzes/check": {
        "format": "dond-quiz",
        "version": 1,
        "title": "Sums",
        "questions": [{"text": "1 + 1?", "choices": ["2", "3"], "right": ["2"]}],
    },
    "boards/preview": {"name": "Fair", "unit": "£", "rows": ROWS, "rounds": "1, 1"},
    "boards/print": {"mode": "cards", "board": BOARD},
    "rules": {"mode": "kitty"},
    "coach/board": {"board": BOARD},
    "coach/advice": {"board": BOARD, "gone": [0, 1], "offer": "20", "sure": 2_000},
    "coach/caution": {"board": BOARD, "games": [[[0.2, True]]]},
    "review": None,
}


@pytest.mark.parametrize("route", BODIES)
def test_the_answer_is_a_success_or_a_422(calm, route):
    def played():
        room = calm.room(board=BOARD)
        room.until(None)
        return room.get("record").text

    chance, sound = random.Random(route), json.dumps(BODIES[route]) if BODIES[route] else played()
    assert ok(calm.http.post(f"api/{route}", content=sound))
    for _ in range(EXAMPLES * 10):
        answer = calm.http.post(f"api/{route}", content=(body := spoiled(sound, chance)))
        if answer.is_error:
            assert refusal(answer)[0] == 422, body
        elif route == "rooms":
            assert calm.http.get(f"api/rooms/{answer.json()['code']}").is_success, body


def test_a_sure_amount_too_large_for_a_float(calm):
    body = BODIES["coach/advice"] | {"sure": 10**400}
    assert refusal(calm.http.post("api/coach/advice", json=body)) == (422, "malformed")
