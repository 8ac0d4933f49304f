"""Which language the commands speak and read."""

import io
import json
import sys

import pytest

from dond.cli.board import ENCODING_HINT
from dond.cli.speaking import for_the_game
from dond.rules.message import msg
from dond.terminal.keywords import keywords
from dond.words.language import find_language

GERMAN = find_language("de")
BANKING = ("play", "Ann", "--banker", "Bo", "--board", "quick", "--seed", 1)


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "pt_BR"}, "pt"),
        ({"LC_MESSAGES": "pt_BR", "LC_ALL": "nl_BE@euro"}, "nl"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "es", "LC_ALL": "C"}, "en"),
        ({"LANG": "frp_FR"}, "en"),
    ],
)
def test_the_game_follows_the_locale_unless_it_is_told(system, variables, code):
    system(**variables)
    assert for_the_game(None).code == code
    assert for_the_game("it-CH").code == "it"


@pytest.mark.parametrize("lacked", ["ja", "enm", "frp"])
def test_a_language_that_dond_lacks_is_refused(dond, lacked):
    assert "en, de, es, fr, it, nl and pt" in dond("play", "--lang", lacked).error


def test_a_refusal_is_in_the_games_language(dond, tmp_path):
    missing = str(tmp_path / "gone.json")
    ran = dond("play", "--lang", "de", "--resume", "--save", missing)
    assert ran.error == GERMAN.say(msg("There is no save at {path}.", path=missing))
    assert "no save" not in ran.error


def test_so_is_the_hint_about_a_code_page(dond, tmp_path):
    (tmp_path / "one.csv").write_bytes("Käsekorb für Männer;5\n".encode("cp1252"))
    ran = dond("play", "--lang", "de", "--board", tmp_path / "one.csv")
    assert ran.error.endswith(GERMAN.say(ENCODING_HINT))


def test_piped_input_is_read_as_in_english(dond, system):
    system(LANG="de_DE")
    ran = dond(*BANKING, typed=["1", "2", "3", "4", "1.500", "1,500", "deal", "skip"])
    assert ran.code == 0
    assert "1.500\xa0$" in ran.out
    assert ran.out.count("„1.500“") == 1  # Refused.


def test_a_person_types_in_their_own_language(dond, monkeypatch):
    class Keyboard(io.StringIO):
        def isatty(self):
            return self is sys.stdin

    monkeypatch.setattr(io, "StringIO", Keyboard)
    own = keywords(GERMAN)
    typed = ["1", *[own["any"]] * 3, "1.500", "1.500", own["help"], own["deal"], own["skip"]]
    ran = dond(*BANKING, "--lang", "de", typed=typed)
    assert "1.500\xa0$" in ran.out
    assert f"  {own['quit']} " in ran.out
    assert "records" in ran.out


def test_reports_are_translated_for_a_person_and_not_for_a_program(dond, system, monkeypatch):
    asked = ("advise", "--board", "de", "--left", "1,000 250k", "--offer", "90,000")
    english, as_json = dond(*asked).out, json.loads(dond(*asked, "--json").out)
    system(LANG="de_DE")
    assert dond(*asked).out == english
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "125.500\xa0€" in dond(*asked).out
    assert json.loads(dond(*asked, "--json").out) == as_json
