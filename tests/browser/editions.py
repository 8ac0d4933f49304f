"""The editions with no server, built, and a plain file host for the site."""

import functools
import json
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.screens import ROOT  # noqa: F401 (it puts scripts on the path)


@functools.cache
def ingredients():
    from web.editions import ingredients

    return ingredients()


def build_file(folder):
    from web.editions import write_file

    write_file(folder / "dond.html", *ingredients())
    return (folder / "dond.html").as_uri()


def build_site(folder, more_styles=b""):
    from web.editions import write_site

    script, styles, *rest = ingredients()
    write_site(folder, script, styles + more_styles, *rest)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Quiet, directory=folder)) as host:
        threading.Thread(target=host.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def exported(screen, button="Export everything"):
    with screen.page.expect_download() as saving:
        screen.button(button).last.click()
    return json.loads(saving.value.path().read_bytes())


def bring_in(screen, everything):
    """Gives what the page says of it."""
    file = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(everything).encode()}
    screen.page.locator("footer [type=file]").set_input_files(file)
    said = screen.page.locator("dialog").inner_text()
    screen.tap("Close")
    return said
