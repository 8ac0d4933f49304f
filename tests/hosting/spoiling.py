"""Sound JSON, spoiled in one place."""

import json
import os

EXAMPLES = int(os.environ.get("DOND_EXAMPLES", "3"))  # How hard the fuzzing tests try.
VALUES = [
    *(None, True, False, 0, 1, -1, 2, 26, 1.0, 10**14, 10**400, float("nan"), float("inf")),
    *("", "1", "\ud800", "\n", "x" * 1000, "reveal", "offer", "guess", "kitty", "cards"),
    *([], [[]], [None], [1, 1], ["a", "b"], {}, {"type": []}, {"0": {}}),
]


def places(value):
    """Each container within a JSON value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoiled(text, chance):
    data = json.loads(text)
    by_key = {}  # So that the many moves do not crowd out the few other fields.
    for holder, key in places(data):
        by_key.setdefault(key if isinstance(key, str) else type(holder[key]), []).append(
            (holder, key)
        )
    holder, key = chance.choice(chance.choice(list(by_key.values())))
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = chance.choice(VALUES)
    content = bytearray(json.dumps(data).encode())
    if chance.random() < 0.1:
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)
