import random
import re
from dataclasses import replace

import pytest
import typer

from dond import Computer, Match, Table, saves
from dond.terminal.pages import PAGES
from dond.terminal.screen import Screen
from dond.terminal.session import Session
from dond.words.language import Language
from tests.helpers import begin, random_move

ASIDES = ("?", *PAGES, "caution", "", "%", "999", "1", "1,5", "20?", "0?", "99999999")
KEYWORDS = {
    "any",
    "buy",
    "deal",
    "gamble",
    "keep",
    "no",
    "pass",
    "pay",
    "skip",
    "swap",
    "yes",
    "quit",
    "caution",
    *PAGES,
}


class Wordless(Language):
    """Each message is a mark and its values, so any word that is left came from elsewhere."""

    def _sentence(self, message, values):
        used = (values[name] for name in re.findall(r"\{(\w+)\}", message.english))
        return f"⟦{' '.join(used)}⟧"

    def _list(self, listed, texts):
        return " ".join(texts)


def typing(table, chance):
    """Every aside once at each kind of step, and otherwise legal moves."""
    tried = set()
    while True:
        turn = table.match.turn
        if turn is None:
            yield ""
        elif untried := [each for each in ASIDES if (turn.step, each) not in tried]:
            tried.add((turn.step, untried[0]))
            yield from (untried[0], "")  # On a terminal, a page waits for Enter.
        else:
            move = random_move(table.match, chance)
            if move.type in ("offer", "counter", "guess"):
                yield f"{'pay ' * bool(move.paid)}{move.amount / 100:.2f}"
            else:
                yield str(move.case or move.type.replace("_", " "))


def words_in(text, folder):
    text = re.sub(r"\x1b\[[\d;]*\w|\b[0-9a-f]{64}\b|\b20k\b", " ", text)
    return set(re.findall("[A-Za-z]+", re.sub(rf"{re.escape(str(folder))}\S*", "", text)))


@pytest.mark.parametrize(
    ("mode", "people", "live"),
    [
        ("show", 2, True),
        ("show", 8, False),
        ("cards", 2, False),
        ("duel", 2, False),
        ("kitty", 3, False),
    ],
)
def test_a_match_prints_no_word_from_outside_the_catalogue(
    mode, people, live, data_folder, monkeypatch, capsys
):
    setup = begin(mode, people, None if mode == "kitty" else "quick").setup
    names = tuple(f"李{seat}" for seat in range(people))
    match = Match.of(replace(setup, players=names, unnamed={0, 1} if mode == "show" else {1}))
    table = Table(match, {seat: Computer(seed=1) for seat in range(people) if seat != 1}, seed=1)
    answers = typing(table, random.Random(1))
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    monkeypatch.setattr("time.sleep", lambda _: None)
    monkeypatch.setattr(saves, "write", lambda *_: None)
    screen = Screen(fast=not live, language=Wordless())
    screen.live, screen.fast = live, not live
    Session(table, data_folder / "save.json", data_folder, screen).run()
    shown = capsys.readouterr().out
    assert table.match.finished
    assert "⟦" in shown
    assert words_in(shown, data_folder) <= KEYWORDS


def test_nor_does_stopping_but_for_the_command_that_goes_on(data_folder, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    table = Table(Match.of(replace(begin("duel", 2).setup, players=("李", "王"))))
    screen = Screen(fast=True, language=Wordless())
    with pytest.raises(typer.Exit):
        Session(table, data_folder / "saves/a.json", data_folder, screen).run()
    assert words_in(capsys.readouterr().out, data_folder) == {"any", "dond", "play", "resume"}
