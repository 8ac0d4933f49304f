"""`?lang=` changes the sentences and the sums, and nothing else."""

import pytest

from dond.service import screens
from tests import pseudo
from tests.serving import ok
from tests.web.client import pick

GERMAN = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "An offer must be from {low} to {high}."
msgstr "Ein Angebot muss zwischen {low} und {high} liegen."

msgid "{name}, open {count} case."
msgid_plural "{name}, open {count} cases."
msgstr[0] "{name}, öffne einen Koffer."
msgstr[1] "{name}, öffne {count} Koffer."

msgid "{name}, pick a case to keep as your own."
msgstr "{Name}, wähle einen Koffer."
"""


@pytest.fixture(scope="module", autouse=True)
def languages(tmp_path_factory):
    folder = pseudo.write_locales(tmp_path_factory.mktemp("locales"))
    (folder / "de.po").write_text(GERMAN, encoding="utf-8")
    with pseudo.catalogues_in(folder):
        yield


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(without_words, value))
    return None if isinstance(value, str) else value


@pytest.mark.parametrize("code", ["de", "DE", "de-AT"])
def test_sentences_plurals_sums_and_errors_are_in_the_language(server, code):
    room = server.room(board="quick")
    view = ok(room.post(f"moves?lang={code}", pick(), room.tokens[1]))
    assert view["turn"]["prompt"] == "Bo, öffne 3 Koffer."
    assert view["board"]["rungs"][-1]["text"] == "100.000\xa0$"
    body = {"seq": room.until("offer")["seq"], "move": {"type": "offer", "seat": 0, "amount": -1}}
    assert room.post(f"moves?lang={code}", body, room.tokens[0]).json()["error"] == {
        "code": "illegal",
        "message": "Ein Angebot muss zwischen 0\xa0$ und 100.000\xa0$ liegen.",
    }


def test_a_language_that_dond_lacks_and_a_broken_message_are_in_english(server):
    room = server.room()

    def view(code):
        return ok(server.http.get(f"api/rooms/{room.code}", params={"lang": code}))

    assert view("xx") == view("") == view("../de") == room.view
    assert view("de")["turn"]["prompt"] == "Bo, pick a case to keep as your own."


def test_each_screen_has_its_own_language_and_a_view_is_made_once_for_each(server, monkeypatch):
    room, made = server.room("kitty", ["Ann", "Bo", "Cy"]), []
    english, marked, _ = (server.watch(room, code) for code in (None, pseudo.CODE, pseudo.CODE))
    render = screens.render
    monkeypatch.setattr(screens, "render", lambda *given: made.append(given) or render(*given))
    ok(room.post("moves", pick(), room.tokens[1]))
    assert len(made) == 2
    room.until(None)
    assert without_words(marked) == without_words(english)
    for theirs, ours in zip(marked[:-1], english, strict=False):
        assert theirs["turn"]["prompt"].startswith("⟦")
        assert [theirs["turn"][key] for key in ("step", "moves")] == [
            ours["turn"][key] for key in ("step", "moves")
        ]
