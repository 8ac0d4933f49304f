"""What the web tests add to tests/serving.py."""

import json
import secrets

from websockets.sync.client import connect

from tests.serving import ok


def watch(room):
    return connect(room.socket_url, proxy=None, max_queue=None)


def heard(socket):
    return json.loads(socket.recv(timeout=20))


def settled(view):
    """The view without the parts that depend on when it was sent."""
    return {key: view[key] for key in view.keys() - {"frames", "cue", "wait", "clock"}}


def new_token():
    return secrets.token_hex(16)


def claim(room, secret):
    """Use a pass on a new device, and return that device's token."""
    token = new_token()
    ok(room.post("claims", {"secret": secret, "token": token}))
    return token


def pick(seq=0, **changes):
    """The body of a match's first move."""
    return {"seq": seq, "move": {"type": "pick", "seat": 1, "case": 1, **changes}}
