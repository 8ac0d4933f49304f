"""Whatever has a label is called by it, and a room can keep its value from the hall."""

import json
import re
from random import Random

import pytest
from rich.console import Console

from dond.rooms import automatic
from dond.rooms.commands import Caller, matches, seats, votes
from dond.rooms.commands import play as playing
from dond.rooms.schedule import Moment
from dond.rules.board import Board
from dond.rules.money import whole
from dond.terminal import pages
from dond.terminal.story import story_picture
from dond.views.leaderboard import leaderboard
from dond.views.me import holdings
from dond.views.room import render
from dond.views.sheet import score_sheet
from dond.words.language import ENGLISH
from dond.words.things import won_in
from tests.helpers import Script
from tests.rooms.driving import ask

NAMES = ("Mug", "Pen", "Hat", "Cake", "Lamp", "Spa day", "Bicycle", "Paris")
VALUES = (7, 13, 29, 61, 137, 311, 709, 1_201)
GIFTS = Board("gifts", "GBP", tuple(map(whole, VALUES)), (2, 2, 1, 1), NAMES)
MONEY = re.compile(r"£[\d,.]*\d|\b\d+p\b")
BESIDE_ITS_LABEL = re.compile(rf"({'|'.join(NAMES)}|Hamper \d+) \(£[\d,]+\)")


def evening(seed, options, computer=False, **settings):
    """All that the hall is sent in a random game, in which a person labels every offer."""
    chance = Random(seed)
    caller, plan = Caller("boss", chance), matches.make_plan("show", GIFTS, options)
    room = matches.open_room("KXRT", caller, plan, **settings)[-1].room
    if computer:
        room = ask(room, seats.add_computer, "sharp" if seed % 2 else "television")
    for name in ("Bo",) if computer else ("Ann", "Bo"):
        room = ask(room, seats.take_seat, name, by=name)
    if room.settings.audience:
        room = ask(room, votes.play_along, "Cy", by="Cy")
    entries = matches.start(room, caller)
    while True:
        steps = automatic.follow(room, entries, chance)
        moment, room = Moment.of(room, 0).after(steps, 0, None), steps[-1].room
        view = json.loads(render(moment, ENGLISH))
        asked = score_sheet(room, ENGLISH), holdings(room, "Cy", ENGLISH)
        yield room, [view, *asked, leaderboard(room, ENGLISH)]
        if not (turn := room.turn):
            return
        if ballot := room.audience.open_ballot:
            room = ask(room, votes.vote, ballot.number, chance.random() < 0.3, by="Cy")
            entries = votes.close_vote(room, caller, ballot.number, None)
            continue
        kind = chance.choice([*turn.moves, *["no_deal"] * ("no_deal" in turn.moves)])
        move = turn.move(kind, chance.choice(turn.cases) if kind in ("pick", "open") else None)
        if kind == "offer":
            label = None if computer else f"Hamper {room.seq}"
            move = turn.move(kind, whole(chance.randrange(800, 900)))._replace(label=label)
        entries = playing.move_for(room, caller, room.seq, move)


def texts(sent, path=""):
    """Each string, with the keys that lead to it. A value beside its label is left out."""
    if isinstance(sent, dict):
        for key, each in sent.items():
            if not (key == "text" and sent.get("label")):
                yield from texts(each, f"{path}/{key}")
    elif isinstance(sent, list):
        for each in sent:
            yield from texts(each, path)
    elif isinstance(sent, str):
        yield path, sent


@pytest.mark.parametrize("options", [{}, {"gamble": True}])
def test_no_thing_is_called_by_its_bare_value(options):
    sums = re.compile("/(scene/scores|bargain|mean|scale|summary)")
    ends = set()
    for seed in range(12):
        moments = list(evening(seed, options, audience=seed % 2 == 0 and not options))
        room = moments[-1][0]
        for _, sent in moments:
            for path, text in texts(sent):
                bare = set(MONEY.findall(BESIDE_ITS_LABEL.sub("", text))) - {"£0"}
                assert not bare or sums.search(path), (path, text)
        ends.add(won_in(room.match.game).dealt)
        console = Console(width=200, record=True)
        console.print(story_picture(room.match.game, 200, ENGLISH))
        for page in pages.scores, pages.offers, pages.opened:
            console.print(page(room.match, ENGLISH))
        assert not MONEY.search(BESIDE_ITS_LABEL.sub("", console.export_text()))
    assert ends == {True, False}


@pytest.mark.parametrize("options", [{}, {"gamble": True, "last_box": "five"}])
def test_hidden_values_are_in_nothing_that_the_hall_is_sent(options):
    for seed in range(12):
        audience = seed % 2 == 0 and not options
        for _, sent in evening(seed, options, hide_values=True, hints=True, audience=audience):
            assert not MONEY.search(json.dumps(sent, ensure_ascii=False))
            assert not sent[0]["hints"]
            assert not sent[-1]["charts"]


def test_an_offer_of_money_is_still_said_and_the_banker_lets_nothing_slip():
    lines = 0
    for seed in range(12):
        for _, sent in evening(seed, {}, computer=True, hide_values=True):
            for path, text in texts(sent):
                for value in VALUES:
                    counting = path.endswith("count_up")
                    assert counting or f"£{value:,}" not in MONEY.findall(text), (path, text)
                assert not re.search("%|secret", text), text
            view = sent[0]
            lines += bool(view["line"] and view["line"]["speaker"] == "banker")
            if view["turn"] and view["turn"]["step"] == "answer":
                assert f"£{view['turn']['deal'] // 100}" in view["turn"]["prompt"]
    assert lines


def test_a_hidden_picture_shows_only_which_bar_is_taller():
    *_, (_, (view, *_)) = evening(1, {}, hide_values=True)
    heights = sorted({bar["height"] for bar in view["frames"][-1]["ending"]["story"]})
    assert heights == [rank / len(heights) for rank in range(1, len(heights) + 1)]


def test_standing_firm_keeps_the_label():
    script = Script("show", 2, GIFTS, counters=1).until("offer")
    match = script.match
    match = match.play(match.turn.move("offer", whole(50))._replace(label="Chocolates"))
    for kind, amount in ("counter", 90), ("offer", 50), ("deal", 50):
        match = match.play(match.turn.move(kind, whole(amount)))
    script.match = match
    assert won_in(script.end_game().game) == ("Chocolates", whole(50), True)
