"""kill -9 at random moments, while rooms play as fast as they can."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.hosting.servers import local
from tests.serving import ok, plain_move

TABLES = 6


class Table:
    """Plays duel after duel, and remembers each move that the server acknowledged."""

    def __init__(self, server):
        self.server, self.room = server, None
        self.acknowledged = {}  # By room's code, and then by position in the record.
        self.playing = threading.Event()

    def play_until_killed(self):
        try:
            while True:
                self.room = self.room or self.server.room(board="quick")
                self.finish_match()
                self.room = None
        except httpx.TransportError:
            pass
        finally:
            self.playing.set()

    def finish_match(self):
        room, view = self.room, self.room.view
        while turn := view["turn"]:
            # With no take-back or rematch, a move's seq is its position in the record.
            seq, move = view["seq"], {**plain_move(turn), "seat": turn["seat"]}
            view = ok(room.post("moves", {"seq": seq, "move": move}, room.tokens[turn["seat"]]))
            self.acknowledged.setdefault(room.code, {})[seq] = move
            self.playing.set()

    def lost(self, codes):
        for code in codes:
            answer = self.server.http.get(f"api/rooms/{code}/record")
            stored = answer.json().get("moves", [])
            for seq, move in self.acknowledged.get(code, {}).items():
                if stored[seq : seq + 1] != [move]:
                    yield code, seq


def lost_moves(folder, kills, seed, start=local):
    """How many moves were acknowledged, and how many of those were missing after a restart."""
    chance, lost = random.Random(seed), set()
    with start(folder) as server, ThreadPoolExecutor(TABLES) as threads:
        tables = [Table(server) for _ in range(TABLES)]
        for _ in range(kills):
            playing = [threads.submit(table.play_until_killed) for table in tables]
            try:
                for table in tables:
                    assert table.playing.wait(60)
                time.sleep(chance.uniform(0, 0.5))
            finally:
                server.process.kill()
            for each in playing:
                each.result()
            server.restart()
            for table in tables:
                table.playing.clear()
                # Now, since playing on would make a lost move again.
                if table.room and (missing := set(table.lost([table.room.code]))):
                    lost |= missing
                    table.room = None
        for table in tables:
            lost.update(table.lost(table.acknowledged))
    return sum(len(moves) for table in tables for moves in table.acknowledged.values()), len(lost)
