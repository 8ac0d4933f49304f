"""The server's own refusals are in the language that is asked for, on every route."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests import pseudo
from tests.schemas import operations
from tests.serving import ok


def test_each_refusal_keeps_its_code_and_changes_its_message(tmp_path):
    def code_of(content):
        error = json.loads(content)["error"]
        assert error["message"].startswith("⟦"), error
        return error["code"]

    with pseudo.pseudo_server(tmp_path / "data") as server:
        http, lang = server.http, f"?lang={pseudo.CODE}"
        for route in operations(ok(http.get("openapi.json"))):
            method, path = route.split()
            url = path.replace("{code}", "BCDF") + lang
            assert code_of(http.put(url).content) == "no_route"
            if path.endswith("/live"):
                with pytest.raises(InvalidStatus) as refused:
                    connect(f"ws{server.url[4:-1]}{url}", proxy=None)
                assert code_of(refused.value.response.body) == "no_room"
            elif "{code}" in path:
                assert code_of(http.request(method, url).content) == "no_room"
            elif method == "POST":
                assert code_of(http.post(url, content=b"{").content) == "malformed"
        assert code_of(http.get(f"no/such/page{lang}").content) == "no_route"
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET /api/health{lang} HTTP/1.1\r\nX: ".encode() + b"x" * 64_001)
            assert code_of(raw.makefile("rb").read().partition(b"\r\n\r\n")[2]) == "too_large"
