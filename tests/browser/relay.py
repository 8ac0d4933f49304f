"""A network between a browser and a server, on loopback, that can stall and close nothing."""

import socket
import threading
from contextlib import suppress


class Connection:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.deaf = self.mute = False  # The browser hears nothing, and is not heard.
        self.swallowed, self.hung_up = b"", False


class Relay:
    """What a stall swallows stays dead after it, as when a router has forgotten a connection."""

    def __init__(self, port):
        self._to, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port, self.connections = self._listener.getsockname()[1], []
        self._deaf = self._mute = False
        self._lock = threading.Lock()
        self.swallows = None  # A connection dies as it sends these bytes.
        _in_a_thread(self._accept)

    def stall(self, only_answers=False):
        with self._lock:
            self._deaf, self._mute = True, not only_answers
            for each in self.connections:
                each.deaf, each.mute = True, each.mute or self._mute

    def come_back(self):
        self._deaf, self._mute, self.swallows = False, False, None

    def holding(self, sent):
        """The connections on which these bytes were swallowed."""
        return [each for each in self.connections if sent in each.swallowed]

    def deliver_late(self, sent):
        """Gives the status of each answer."""
        statuses = []
        for each in self.holding(sent):
            with socket.create_connection(("127.0.0.1", self._to)) as late:
                late.sendall(each.swallowed)
                statuses.append(int(late.recv(100).split()[1]))
        return statuses

    def __enter__(self):
        return self

    def __exit__(self, *_):
        ends = [end for each in self.connections for end in (each.browser, each.server)]
        for end in self._listener, *ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        while True:
            browser, _ = self._listener.accept()
            new = Connection(browser, socket.create_connection(("127.0.0.1", self._to)))
            with self._lock:
                new.deaf, new.mute = self._deaf, self._mute
                self.connections.append(new)
            for end in new.browser, new.server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            _in_a_thread(self._carry_up, new)
            _in_a_thread(self._carry_down, new)

    def _carry_up(self, line):
        with suppress(OSError):
            while sent := line.browser.recv(65536):
                if self.swallows and self.swallows in sent:
                    line.deaf = line.mute = True
                if line.mute:
                    line.swallowed += sent
                else:
                    line.server.sendall(sent)
        line.hung_up = True
        if not line.mute:
            line.server.shutdown(socket.SHUT_WR)

    def _carry_down(self, line):
        while sent := line.server.recv(65536):
            if not line.deaf:
                line.browser.sendall(sent)
        if not line.deaf:
            line.browser.shutdown(socket.SHUT_WR)


def keep_six_alive(screen):
    """As many idle connections as a browser keeps, for a stall to kill."""
    screen.page.evaluate(
        """() => Promise.all([...Array(24)].map(async () => {
            await (await fetch("api/health", { cache: "no-store" })).text();
        }))"""
    )


def _in_a_thread(work, *args):
    def until_closed():
        with suppress(OSError):
            work(*args)

    threading.Thread(target=until_closed, daemon=True).start()
