"""What Windows and macOS are documented to do, acted out here."""

import asyncio
import errno
import os
import socket
import sys
import time
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import ifaddr
import pytest

from dond import DondError, disk
from dond.server import database, network, running, windows


@pytest.mark.parametrize(("mend", "survives"), [(windows.keep_accepting, True), (None, False)])
def test_a_failed_accept_closes_only_asyncios_own_listener(mend, survives):
    """The loop is the real one, with a stand-in for the completion port under it."""

    def accept(listener):
        future = loop.create_future()
        if outcomes:
            outcomes.pop(0)(future)
        return future

    async def serve():
        hangs_up = Mock(connection_made=lambda transport: met.append(transport.close()))
        server = await loop.create_server(lambda: hangs_up, sock=listener)
        while not met and listener.fileno() != -1:
            await asyncio.sleep(0)
        still_open = listener.fileno() != -1
        server.close()
        await asyncio.sleep(0)
        return still_open

    met = []
    outcomes = [
        lambda future: future.set_exception(OSError(64, "The network name is no longer available")),
        lambda future: future.set_result((Mock(), ("127.0.0.1", 1))),
    ]
    port = Mock(accept=accept)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        closing(BaseProactorEventLoop(mend(port) if mend else port)) as loop,
    ):
        assert (loop.run_until_complete(serve()), bool(met)) == (survives, survives)


@pytest.mark.parametrize("number", [10013, errno.EACCES])
def test_a_reserved_port_suggests_another(monkeypatch, number):
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(number, "forbidden")))
    with pytest.raises(DondError, match=r"Port 2226 is reserved .* with --port"):
        running._listen("127.0.0.1", 2226)


@pytest.mark.parametrize(
    "vpn",
    [
        ("Ethernet 2", "TAP-Windows Adapter V9"),
        ("Local Area Connection", "Wintun Userspace Tunnel"),
        ("ProtonVPN", "Network Adapter"),
        ("Office", "A driver that nobody has heard of"),
    ],
)
@pytest.mark.parametrize(
    "wifi", [("Wi-Fi", "Qualcomm QCA9377"), ("Беспроводная сеть", "Realtek 8821CE 802.11ac NIC")]
)
def test_an_adapter_is_judged_by_its_name_and_its_drivers(monkeypatch, wifi, vpn):
    adapters = [
        ifaddr.Adapter("{GUID}", driver, [ifaddr.IP(ip, 24, name)])
        for ip, (name, driver) in (("192.168.9.2", vpn), ("172.20.10.2", wifi))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    ways = network.Network("0.0.0.0", 80).urls()
    assert next(iter(ways.items())) == ("http://172.20.10.2:80/", wifi[0])


@pytest.fixture
def antivirus(monkeypatch):
    """It has every file open until so many seconds have been slept."""
    slept = []

    def refusing(change, seconds):
        def patched(*arguments, **options):
            if sum(slept) < seconds and not str(arguments[-1]).endswith(".tmp"):
                raise PermissionError(errno.EACCES, "Access is denied")
            return change(*arguments, **options)

        return patched

    def scan(seconds):
        slept.clear()
        monkeypatch.setattr(Path, "replace", refusing(Path.replace, seconds))
        monkeypatch.setattr(Path, "unlink", refusing(Path.unlink, seconds))

    monkeypatch.setattr(time, "sleep", slept.append)
    return scan


def test_a_save_and_its_removal_wait_for_an_antivirus(antivirus, tmp_path):
    antivirus(seconds=2)
    disk.write_atomically(tmp_path / "save", "new")
    assert (tmp_path / "save").read_text() == "new"
    antivirus(seconds=2)
    disk.remove(tmp_path / "save")
    assert not list(tmp_path.iterdir())


def test_a_refusal_that_lasts_is_a_sentence_and_leaves_the_old_save(antivirus, tmp_path):
    (tmp_path / "save").write_text("old")
    antivirus(seconds=60)
    with pytest.raises(DondError, match="save cannot be written: access is denied"):
        disk.write_atomically(tmp_path / "save", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.needs("Linux")
@pytest.mark.parametrize(("system", "way"), [("linux", "fsync"), ("darwin", 51)])
def test_a_save_syncs_its_file_and_once_that_is_in_place_its_folder(
    monkeypatch, tmp_path, system, way
):
    path, synced = tmp_path / "save", []

    def sync(descriptor, way="fsync"):
        synced.append((way, os.fstat(descriptor).st_ino, path.exists()))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "fsync", sync)
        patch.setitem(sys.modules, "fcntl", Mock(fcntl=sync, F_FULLFSYNC=51))
        disk.write_atomically(path, "new")
    assert synced == [(way, path.stat().st_ino, False), (way, tmp_path.stat().st_ino, True)]


def test_sqlite_is_told_to_flush_the_drives_cache(tmp_path):
    with closing(database.Database(tmp_path)) as opened:
        assert opened._writer.execute("PRAGMA fullfsync").fetchone() == (1,)
