"""Today's game, challenges, and the games that are a device's own."""

import hashlib
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from dond import record
from dond.rooms import challenges
from dond.rooms.challenges import Challenge, Solo
from dond.rooms.seeds import Seed
from tests.serving import bearer, ok, plain_move, refusal

DAY = "2026-12-25"
SWEETS = {"name": "Бонбон", "unit": "sweets", "amounts": [0, 100, 500, 9_000], "rounds": [1, 1]}


def seeded(server, **dealing):
    room = server.room("show", (), start=False)
    room.organise("solo", dealing)
    return room


def ordinary(server, character="television", **plan):
    room = server.room("show", (), start=False, **plan)
    room.organise("computers", {"character": character})
    room.organise("own-seat")
    room.organise("start")
    return room


def play(server, room):
    """Lowest case first, and no deal. Gives every view that was sent."""
    room.tokens = [None, room.organiser]
    with server.watching(room) as heard:
        while turn := room.view["turn"]:
            if turn["seat"] == 1:
                room.move(**plain_move(turn))
            else:
                server.wait(5)
    return heard


def own(room, token=None, match=0):
    return ok(room.get(f"own-games?match={match}", token or room.organiser))["games"]


def offers(room):
    return [offer.amount // 100 for offer in room.match.game.offers]


def order(room):
    return ok(room.get("record"))["shuffles"][0]["order"]


def test_a_days_cases_and_offers_never_change(server):
    """If this fails, people on different releases no longer play the same game."""
    room = seeded(server, day=DAY)
    play(server, room)
    assert " ".join(map(str, order(room))) == (
        "23 12 11 14 8 21 5 17 2 22 1 16 10 19 0 9 13 25 18 7 24 3 20 4 6 15"
    )
    assert offers(room) == [16000, 36000, 86000, 100000, 84000, 138000, 116000, 172000, 273000]


def test_a_days_cases_are_as_the_manual_says():
    number, left = int(hashlib.sha256(f"dond/day/{DAY}".encode()).hexdigest(), 16), [*range(26)]
    for prize in Seed.of_day(DAY).deck(26).order:
        number, at = divmod(number, len(left))
        assert left.pop(at) == prize


def test_the_top_prize_is_in_every_case_about_as_often():
    days = [
        f"{year}-{month:02}-{day:02}"
        for year in range(2027, 2035)
        for month in range(1, 13)
        for day in range(1, 29)
    ]
    homes = Counter(Seed.of_day(day).deck(26).order.index(25) for day in days)
    expected = len(days) / 26
    assert sum((homes[case] - expected) ** 2 / expected for case in range(26)) < 52.6  # p = 0.001


@pytest.mark.parametrize("cases", [3, 22, 26, 50])
def test_any_shuffle_has_a_seed(cases):
    chance = Random(cases)
    for _ in range(50):
        shuffle, mood = chance.sample(range(cases), cases), chance.getrandbits(40)
        seed = Seed.of_game(shuffle, mood)
        assert (list(seed.deck(cases).order), seed.mood(cases)) == (shuffle, mood)


@pytest.mark.parametrize(
    "plan",
    [{}, {"board": "uk"}, {"board": SWEETS, "options": {"counters": 1}, "character": "bold"}],
)
def test_a_challenge_deals_an_ordinary_game_again(server, plan):
    first = ordinary(server, **plan)
    play(server, first)
    [mine] = own(first)
    told = ok(server.http.post("api/challenge", json={"challenge": mine["challenge"].lower()}))
    assert told == {"id": mine["id"], "won": first.view["scores"][1]}
    second = seeded(server, challenge=mine["challenge"])
    server.restart()
    play(server, second)
    assert second.match == first.match
    assert own(second)[0]["id"] == mine["id"]


def test_a_challenge_from_a_days_game_is_that_game(server):
    first = seeded(server, day=DAY)
    play(server, first)
    second = seeded(server, challenge=own(first)[0]["challenge"])
    play(server, second)
    assert (own(second)[0]["id"], second.match) == (DAY, first.match)


def test_nothing_tells_of_a_seed_until_its_game_has_ended(server):
    room = ordinary(server)
    assert own(room) == []
    views = json.dumps(play(server, room))
    [game] = own(room)
    seed = Challenge.read(game["challenge"]).solo.seed
    for secret in game["challenge"], f"{seed.number:x}", str(seed.number), str(seed.mood(26)):
        assert secret not in views
    room.organise("rematch", {})
    assert (own(room), own(room, match=1)) == ([game], [])
    room.organise("end")
    assert own(room, match=1) == []


def test_a_rematch_is_an_ordinary_game(server):
    room = seeded(server, day=DAY)
    play(server, room)
    todays = order(room)
    room.organise("rematch", {})
    play(server, room)
    assert order(room) != todays
    assert own(room, match=1)[0]["id"] != DAY


def test_nobody_else_plays_a_seeded_game_and_it_is_not_dealt_twice(server):
    room = seeded(server, day=DAY)
    pick = {"seq": 0, "move": {"type": "pick", "seat": 1, "case": 1}}
    for path, body, code in [
        ("hand", {"name": "You", "character": "sharp"}, "not_your_seat"),
        ("hand", {"name": "Banker"}, "not_your_seat"),
        ("moves-for", pick, "not_your_seat"),
        ("solo", {"day": DAY}, "started"),
    ]:
        assert refusal(room.post(path, body, room.organiser))[1] == code
    play(server, room)
    assert (
        refusal(room.post("take-back", {"seq": room.view["seq"]}, room.organiser))[1] == "too_late"
    )
    room.organise("rematch", {"lobby": True})
    assert refusal(room.post("solo", {"day": DAY}, room.organiser))[1] == "started"


@pytest.mark.parametrize("day", ["", "25/12/2026", "2026-13-01", "2026-12-25\n", "2026-1-5"])
def test_a_day_must_be_a_date(server, day):
    room = server.room("show", (), start=False)
    assert "A day is written" in room.post("solo", {"day": day}, room.organiser).text


def test_a_damaged_challenge_gets_a_sentence(server):
    code = Challenge(Solo.of_day(DAY), 100).code
    cut = [code[:length] for length in range(len(code))]
    mistyped = [code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(len(code) - 1)]
    for damaged in *cut, *mistyped, f"{code}AAAA", "ЮЮЮ":
        answer = server.http.post("api/challenge", json={"challenge": damaged})
        assert refusal(answer) == (422, "malformed")
        assert "damaged or cut short" in answer.text


def test_a_newer_challenge_says_so(server, monkeypatch):
    solo = Solo.of_day(DAY)
    codes = [Challenge(solo._replace(seed=Seed(7), banker="newcomer"), 0).code]
    with monkeypatch.context() as later:
        later.setattr(challenges, "VERSION", 2)
        codes.append(Challenge(solo, 0).code)
    for code in codes:
        assert "newer dond" in server.http.post("api/challenge", json={"challenge": code}).text


def test_a_game_is_its_contestants_own_unless_the_device_is_shared(server):
    room = server.room("duel", board=SWEETS)
    room.until(None)
    games = [own(room, token) for token in room.tokens]
    assert [[game["game"] for game in each] for each in games] == [[1], [0]]
    [second], [first] = games
    assert first["id"] != second["id"]
    assert first["challenge"] is None
    assert record.from_json(first["record"]).games_finished == 1
    assert own(room) == []
    for name in "Ann", "Bo":
        room.organise("hand", {"name": name})
    assert own(room) == []


def test_what_was_stored_opens(server):
    sample = json.loads(
        (Path(__file__).parents[1] / "data/release-2/export-record.json").read_text("utf-8")
    )
    [(code, lines)] = sample["rooms"].items()
    ok(server.http.post("api/imports", json={"code": code, "lines": lines}))
    token = sample["kept"][f"room.{code}"]["token"]
    [again] = ok(server.http.get(f"api/rooms/{code}/own-games", headers=bearer(token)))["games"]
    assert (again["id"], again["won"]) == (DAY, 50_000_000)
    games = [game for key, game in sample["kept"].items() if key.startswith("game.")]
    assert len(games) == 3
    for game in games:
        room = seeded(server, challenge=game["challenge"])
        play(server, room)
        assert (own(room)[0]["id"], own(room)[0]["won"]) == (game["id"], game["won"])
        assert "record" not in game or room.match == record.from_json(game["record"])


def test_caution_is_measured_from_a_kept_games_review(server):
    room = seeded(server, day=DAY)
    play(server, room)
    [game] = own(room)
    assert (game["beat"], game["dealt"], game["offers"]) == (True, False, 9)
    clues = ok(server.http.post("api/review", json=game["record"]))["clues"]
    said = ok(server.http.post("api/coach/caution", json={"board": "us", "games": [clues] * 20}))
    assert said["sentences"][1].startswith("You are bolder")


def test_sums_are_worded(server):
    sums = [{"amount": 150_000, "unit": "USD"}, {"amount": 100, "unit": "sweets"}]
    assert ok(server.http.post("api/sums", json={"sums": sums})) == {"texts": ["$1,500", "1 sweet"]}
