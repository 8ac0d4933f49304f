"""Another site that is open in the same browser cannot make a room, or act in one."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browser.screens import chromium
from tests.serving import refusal
from tests.web import database
from tests.web.client import pick

pytestmark = pytest.mark.slow

TRIES = """async ([api, code, token, move]) => {
    const post = (path, body, more) =>
        fetch(api + path, { method: "POST", body: JSON.stringify(body), ...more }).catch(() => {});
    const unasked = { mode: "no-cors" };
    await post("rooms", { mode: "duel" }, unasked);
    await post(`rooms/${code}/latecomers`, { name: "Eve", token: "e".repeat(22) }, unasked);
    await post(`rooms/${code}/moves`, move, { headers: { Authorization: `Bearer ${token}` } });
    const socket = new WebSocket(`${api.replace("http", "ws")}rooms/${code}/live`);
    return new Promise((done) => {
        socket.onmessage = () => done(true);
        socket.onerror = () => done(false);
    });
}"""


@pytest.fixture
def other_port(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield site.server_port
        site.shutdown()


def test_what_our_own_page_can_do_another_sites_cannot(calm, other_port):
    room = calm.room()

    def rooms():
        with database.opened(calm.folder) as opened:
            return opened.execute("SELECT count(*) FROM rooms").fetchone()[0]

    def tried_from(browser, url):
        with browser.new_context() as context:
            page, before = context.new_page(), rooms()
            page.goto(url)
            watched = page.evaluate(TRIES, [f"{calm.url}api/", room.code, room.tokens[1], pick()])
        return rooms() - before, room.view["latecomers"], room.view["seq"], watched

    urls = f"http://other.test:{other_port}/", f"http://127.0.0.1:{other_port}/", calm.url
    with chromium() as browser:
        *others, own = [tried_from(browser, url) for url in urls]
    assert others == [(0, [], 0, False)] * 2
    assert own == (1, ["Eve"], 1, True)


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "null"}, {"Origin": "http://rebound.net", "Host": "rebound.net"}],
    ids=["a sandboxed frame", "a public name pointed at this computer"],
)
def test_an_origin_that_proves_nothing_is_refused(calm, headers):
    answer = calm.http.post("api/rooms", json={"mode": "duel"}, headers=headers)
    assert refusal(answer) == (403, "other_site")
