"""Who can reach the server. The "network" here is 127.0.0.2 and 127.0.0.3, which are loopback."""

import signal
import socket
from contextlib import ExitStack

import httpx
import pytest
import segno

from dond.server.network import Address, Network, best_first
from tests.serving import Server, bearer, ok, refusal

ALONE = "Only this computer can reach this game."


@pytest.mark.parametrize(
    "adapter",
    ["docker0", "br-1f2e", "tun0", "utun3", "wg0", "tailscale0", "vEthernet (WSL)", "NordVPN"],
)
@pytest.mark.parametrize("wifi", ["wlan0", "wlp3s0", "en0", "Intel(R) Wi-Fi 6 AX201"])
def test_wifi_comes_before_a_cable_and_both_before_a_vpn_or_a_container(wifi, adapter):
    best = (
        Address("172.20.10.2", wifi),
        Address("10.0.0.7", "eth0"),
        Address("192.168.9.1", adapter),
    )
    assert best_first(best[::-1]) == list(best)


def test_a_home_network_comes_first_and_no_phone_is_sent_to_loopback_or_link_local():
    ips = "127.0.0.1", "169.254.3.4", "203.0.113.5", "10.0.0.7", "192.168.1.5"
    found = best_first([Address(ip, "eth0") for ip in ips])
    assert [each.ip for each in found] == ["192.168.1.5", "10.0.0.7", "203.0.113.5"]


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        (None, []),
        ("localhost", []),
        ("::1", []),
        ("0.0.0.0", ["http://192.168.1.5:80/"]),
        ("fd00::5", ["http://[fd00::5]:80/"]),
    ],
)
def test_it_offers_only_addresses_that_it_listens_on_and_says_so(host, urls):
    reach = Network(host, 80, given=["192.168.1.5"])
    assert list(reach.urls()) == urls
    assert (str(reach.who_can_reach()) == ALONE) == (not urls)


def test_a_server_that_was_given_a_host_is_not_opened_further(loopback):
    invite = loopback.room().organise("phones")
    assert (invite["can_open"], invite["ways"], invite["reach"]) == (False, [], ALONE)


@pytest.mark.slow
def test_the_organiser_opens_it_to_phones_and_chooses_an_address_and_a_restart_keeps_both(tmp_path):
    with Server(tmp_path / "rooms", "--address", "127.0.0.2", "--address", "127.0.0.3") as server:
        room = server.room(start=False)
        ways = [f"http://127.0.0.{last}:{server.port}/" for last in (2, 3)]

        def code_at(way):
            return ok(httpx.get(f"{way}api/rooms/{room.code}", trust_env=False))["code"]

        assert refusal(room.post("phones", None, room.tokens[0])) == (403, "not_organiser")
        from_elsewhere = bearer(room.organiser) | {"Host": "laptop.local"}
        ok(server.http.post(f"api/rooms/{room.code}/phones", headers=from_elsewhere))
        invite = ok(room.get("invite"))
        assert (invite["reach"], invite["can_open"]) == (ALONE, True)
        assert invite["way"] == "http://laptop.local/"  # Every screen shows the organiser's.
        room.organise("settings", {"address": ""})
        assert ok(room.get("invite"))["ways"] == []
        with pytest.raises(httpx.ConnectError):
            code_at(ways[0])

        invite = room.organise("phones")
        assert "network" in invite["reach"]
        assert [way["url"] for way in invite["ways"]] == ways
        assert (invite["join"]["url"], invite["tv"]) == (
            f"{ways[0]}{room.code}",
            f"{ways[0]}tv/{room.code}",
        )
        qr = segno.make_qr(invite["join"]["url"], error="m").matrix
        assert [row[4:-4] for row in invite["join"]["qr"][4:-4]] == [
            "".join(map(str, row)) for row in qr
        ]
        assert list(map(code_at, ways)) == [room.code] * 2
        assert room.organise("phones") == invite

        room.organise("settings", {"address": "http://elsewhere.invalid/"})
        assert ok(room.get("invite"))["way"] == ways[0]
        room.organise("settings", {"address": ways[1]})
        assert room.organise("passes")["url"].startswith(ways[1])

        assert f"Phones join at {ways[0]}{room.code}" in server.kill()
        server.start()
        assert code_at(ways[1]) == room.code
        assert ok(room.get("invite"))["way"] == ways[1]


@pytest.mark.slow
@pytest.mark.needs("Linux")
def test_a_whole_audience_can_connect_while_the_server_is_busy(tmp_path):
    with Server(tmp_path / "rooms", "--address", "127.0.0.2") as server, ExitStack() as stack:
        server.room(start=False).organise("phones")
        server.process.send_signal(signal.SIGSTOP)
        for _ in range(300):
            phone = stack.enter_context(socket.create_connection(("127.0.0.2", server.port), 5))
        server.process.send_signal(signal.SIGCONT)
        phone.sendall(b"GET /api/health HTTP/1.1\r\nHost: 127.0.0.2\r\n\r\n")
        phone.settimeout(30)
        assert phone.recv(12) == b"HTTP/1.1 200"
