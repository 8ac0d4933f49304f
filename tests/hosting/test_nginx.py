"""Behind a real nginx, under a sub-path, with the manual's own configuration."""

import socket
import subprocess
from contextlib import suppress

import httpx
import pytest
import segno

from tests.browser.players import Player, set_up
from tests.browser.screens import PHONE
from tests.hosting.browsing import on_screens
from tests.hosting.servers import example, local
from tests.serving import eventually, ok, refusal

pytestmark = [pytest.mark.slow, pytest.mark.needs("nginx")]

AROUND = """
daemon off; master_process off; pid nginx.pid; error_log nginx.log;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    server { listen 127.0.0.1:%d; %s }
}
"""


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """A server whose test client goes through nginx. Its `url` is the public one."""
    from setup_env import find_program

    program, folder = find_program("nginx"), tmp_path_factory.mktemp("nginx")
    assert program, "nginx is not installed: scripts/test installs it."
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
        public = f"http://party.test:{port}/dond/"
        server = local(folder / "data", "--public-url", public)
    location = example("location ").replace(":2226/", f":{server.port}/")
    (folder / "nginx.conf").write_text(AROUND % (port, location))
    server.url, server.http.base_url = public, f"http://127.0.0.1:{port}/dond/"

    def is_up():
        assert nginx.poll() is None, (folder / "nginx.log").read_text()
        with suppress(httpx.ConnectError):
            return server.http.get("api/health").is_success

    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]
    with server, subprocess.Popen(command) as nginx:
        try:
            eventually(is_up)
            yield server
        finally:
            nginx.terminate()
    assert "Traceback" not in server.log.read_text()


@pytest.mark.long
def test_a_phone_follows_the_qr_code_and_plays_while_a_television_watches(proxied):
    def play(open_screen):
        stage = open_screen(proxied.url.rstrip("/"))
        set_up(stage, "The television game", Board="Quick: 10 prizes")
        stage.tap("Invite phones")
        link = f"{proxied.url}{stage.code}"
        stage.page.get_by_label(f"QR code for {link}", exact=True).wait_for()

        phone = open_screen(link, PHONE)
        phone.page.get_by_label("Your name").fill("Ann")
        phone.tap("Join")
        stage.button("Remove Ann").wait_for()
        stage.tap("Start")
        Player(phone, long_games=0).play_match()
        stage.page.wait_for_selector("dond-stage[data-state=over]", state="attached")
        assert proxied.replay(stage.code).finished

        television = open_screen(f"{proxied.url}tv/{stage.code}")
        television.page.wait_for_selector("dond-stage[data-state=over]", state="attached")
        assert television.page.url == f"{proxied.url}#/tv/{stage.code}"

    on_screens(play)


@pytest.mark.long
def test_links_and_qr_codes_have_the_public_address_whatever_the_request_says(proxied):
    room = proxied.room()
    invite, issued = ok(room.get("invite")), room.organise("passes")
    assert invite["tv"] == f"{proxied.url}tv/{room.code}"
    for link, path in (invite["join"], room.code), (issued, f"#/{room.code}/{issued['secret']}"):
        assert link["url"] == proxied.url + path
        drawn = segno.make_qr(link["url"], error="m").matrix_iter(border=4)
        assert link["qr"] == ["".join(map(str, row)) for row in drawn]


def test_a_large_file_gets_through_to_the_servers_own_limit(proxied):
    answer = proxied.http.post("api/review?game=x", content=b" " * 4_000_000)
    assert refusal(answer) == (422, "malformed")


@pytest.mark.needs("127.0.0.2")
def test_each_visitor_has_an_allowance_of_their_own_and_cannot_claim_anothers(proxied):
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.3")
    with httpx.Client(base_url=proxied.http.base_url, transport=elsewhere) as guesser:
        claims = ({"X-Forwarded-For": f"192.0.2.{number % 250}"} for number in range(1000))
        assert 429 in (guesser.get("api/rooms/AAAA", headers=each).status_code for each in claims)
    assert "was refused to 127.0.0.3" in proxied.log.read_text()
    assert refusal(proxied.http.get("api/rooms/AAAA")) == (404, "no_room")
