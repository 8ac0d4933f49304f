"""Limits, set above real use. docs/hosting.md states them."""

import time

HEAD = 64_000
UPLOADS = 100_000_000  # All the larger bodies that are in memory at once.
SOCKET_MESSAGE = 1_000
SOCKETS = 5_000
SOCKETS_IN_A_ROOM = 700
UNREAD = 1_000_000
NEW_ROOMS = 2_000, 2  # At once, and then each second.
WRONG_CODES = 300, 2
SILENCE = 300.0  # Seconds, for a connection that is not a WebSocket.
IDLE = 120.0  # Seconds before a room that nobody watches leaves memory.


class Allowance:
    """For each address, so many at once, and so many more each second."""

    def __init__(self, burst: int, each_second: float) -> None:
        self.burst, self.each_second = burst, each_second
        self._whole_at: dict[str, float] = {}  # When an address has its whole burst again.

    def is_spent(self, address: str) -> bool:
        owed = self._whole_at.get(address, 0) - time.monotonic()
        return owed * self.each_second > self.burst - 1

    def spend(self, address: str, times: int = 1) -> None:
        start = max(self._whole_at.get(address, 0), time.monotonic())
        self._whole_at[address] = start + times / self.each_second

    def forget_the_quiet(self) -> None:
        now = time.monotonic()
        self._whole_at = {address: at for address, at in self._whole_at.items() if at > now}
