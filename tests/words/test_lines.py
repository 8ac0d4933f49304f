"""What the Banker and the host say: true, fresh, and blind to every closed case."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import mean, median

import pytest

from dond import Computer, Match, load_board
from dond.bots.characters import CHARACTERS
from dond.rules.board import Board
from dond.rules.message import Amount, Thing
from dond.words.language import ENGLISH
from dond.words.lines import Cast, line_at
from dond.words.lines.banker import SCRIPTS
from dond.words.lines.history import History, Visit
from dond.words.lines.script import host
from tests.helpers import Script, begin, random_move

SWEETS = Board("Sweets", "sweets", (0, 100, 100, 200, 500, 500, 900, 2_000, 2_000), (3, 2, 1, 1))
LONG = Board("Long", "USD", tuple(100 * n * n for n in range(50)), (1,) * 48)
GAMES = [
    ("show", 2, "us", {"laps": 3}),
    ("show", 3, "uk", {"laps": 2, "counters": 2, "gamble": True, "last_box": "five"}),
    ("show", 2, "quick", {"laps": 4}),
    ("show", 2, SWEETS, {"laps": 4}),
    ("cards", 3, None, {}),
    ("duel", 2, None, {"laps": 2}),
    ("kitty", 3, None, {}),
]
TOPICS = {
    said.text: topic
    for script in (*SCRIPTS.values(), host.LINES)
    for topic, wordings in script.items()
    for said in wordings
}


def positions(match, seed, wild=False):
    """A computer banks, unless the offers are wild. The rest is random."""
    chance, banker = random.Random(seed), Computer(("television", "cautious", "bold")[seed % 3], 1)
    while turn := match.turn:
        banks = turn.step in ("offer", "haggle", "would_offer") and not wild
        match = match.play(banker(match) if banks else random_move(match, chance))
        yield match


def heard(match, seed, character="television", wild=False):
    """Each line as it goes up, with its position."""
    cast, last = Cast([character] * len(match.players)), None
    for now in positions(match, seed, wild):
        line = line_at(now, cast)
        if line and line != last and line.speaker != "rule":
            yield now, line
        last = line


@cache
def evenings():
    return [
        list(heard(begin(*game), seed, list(CHARACTERS)[seed % 4], wild=seed % 5 == 4))
        for game in GAMES
        for seed in range(20)
    ]


def bankers_claims(match):
    """Each topic's claim, and what each name in a line must stand for."""
    game, amounts = match.game, match.board.amounts
    *before, figure = game.offers
    left, offer, deal = [amounts[prize] for prize in figure.left], figure.amount, game.deal
    went = [amounts[each.prize] for each in game.opened if each.round == figure.round]
    earlier = [each for each in before if each.kind == "offer"]
    refused = [*{e.round: e.amount for e in earlier if e.round < figure.round}.values()]
    met = [
        g for g in match.games[:-1] if (g.banker, g.contestant) == (game.banker, game.contestant)
    ]
    visit = Visit.of(met[-1]) if met else Visit(None, None, "")
    top, low, gone = max(left), min(left), max(went, default=None)
    asked = before[-1].amount if before and before[-1].kind == "counter" else None
    names = {"offer": offer, "top": top, "low": low, "gone": gone, "deal": deal, "asked": asked}
    names |= {"won": visit.won, "forgone": visit.forgone, "own": game.own, "count": len(refused)}
    names |= {"refused": refused and refused[-1], "first": refused and refused[0]}
    names |= {"chance": left.count(top) / len(left), "share": offer / (mean(left) or 1)}
    return names, {
        "first": lambda: not earlier,
        "top_gone": lambda: gone == max(amounts) and gone not in left,
        "big_went": lambda: gone > top,
        "small_went": lambda: gone <= median(amounts),
        "up": lambda: offer > refused[-1],
        "down": lambda: offer < refused[-1],
        "fear": lambda: top > offer,
        "floor": lambda: low < offer and left.count(low) == 1,
        "under_mean": lambda: offer < mean(left),
        "over_mean": lambda: offer > mean(left),
        "two": lambda: len(left) == len(set(left)) == 2,
        "won_before": lambda: visit.won > visit.forgone,
        "lost_before": lambda: visit.won < visit.forgone,
        "again": lambda: len(left) == 2 and figure.round == 10 and earlier[-1].left == figure.left,
        "slim": lambda: top < max(amounts) / 50,
        "lonely": lambda: top > sum(left) - top,
        "trebled": lambda: offer >= 3 * refused[0],
        "most_below": lambda: len([each for each in left if each < offer]) > len(left) / 2,
        "half_above": lambda: len([each for each in left if each > offer]) >= len(left) / 2,
        "refusals": lambda: len(refused) == figure.round - 1,
        "own": lambda: deal is None,
        "went": lambda: went,
        "raised": lambda: earlier[-1].amount < offer < asked,
        "firm": lambda: offer == earlier[-1].amount < asked,
        "would_rise": lambda: offer > deal,
        "would_double": lambda: offer >= 2 * deal,
        "would_fall": lambda: offer < deal,
        "would_halve": lambda: offer <= deal / 2,
    }


def hosts_claims(match):
    game, amounts, rounds = match.game, match.board.amounts, match.board.rounds
    left, gone = game.amounts_left, amounts[game.opened[-1].prize]
    highs = range((len(amounts) + 1) // 2, len(amounts))
    last_three = [each.prize in highs for each in game.opened[-3:]]
    offers = [each.amount for each in game.offers if each.kind == "offer"]
    bargaining = match.turn.step in ("offer", "answer", "haggle")
    names = {"top": max(left), "low": min(left), "gone": gone, "offer": offers and offers[-1]}
    return names | {"prizes": list(left)}, {
        "top_goes": lambda: gone == max(amounts) > max(left),
        "bottom_goes": lambda: gone == min(amounts) < min(left),
        "three_low": lambda: last_three == [False] * 3,
        "three_high": lambda: last_three == [True] * 3,
        "top_three": lambda: left[-3:] == amounts[-3:] and game.to_open == 2,
        "no_lows": lambda: set(game.left) <= set(highs),
        "one_high": lambda: len(set(game.left) & set(highs)) == 1,
        "halfway": lambda: len(game.opened) * 2 == len(amounts),
        "brave": lambda: game.deal is None and offers[-1] > mean(amounts),
        "singly": lambda: set(rounds[game.round - 1 :]) == {1},
        "three_left": lambda: len(left) == 3 and game.to_open == 1,
        "finale": lambda: len(left) == 2 and len(offers) >= len(rounds) and not bargaining,
    }


def plain(value):
    value = value.amount if isinstance(value, Thing) else value
    if hasattr(value, "items"):
        return [plain(each) for each in value.items]
    return value if isinstance(value, int) else pytest.approx(value[0])


def test_every_line_is_true_of_its_position_and_every_topic_comes_up():
    topics = set()
    for match, (speaker, said) in (each for evening in evenings() for each in evening):
        names, claims = (bankers_claims if speaker == "banker" else hosts_claims)(match)
        topics.add(topic := TOPICS[said.text])
        assert claims[topic](), ENGLISH.say(said)
        # Every wording of it, so that the rarer ones are checked too.
        for text in (text for text in TOPICS if TOPICS[text] == topic):
            for name in re.findall(r"\{(\w+)\}", text):
                assert plain(said.values[name]) == names[name], (text, name)
    assert topics == set(TOPICS.values())


def test_no_line_comes_twice_in_three_games_running():
    for evening in evenings():
        said = [(match.game.number, line.said.text) for match, line in evening]
        for (one, text), (other, again) in combinations(said, 2):
            assert text != again or other - one >= 3


def test_no_two_lines_are_the_same_and_none_is_long_or_about_money():
    scripts = (*SCRIPTS.values(), host.LINES)
    lines = {id(said): said.text for each in scripts for three in each.values() for said in three}
    assert len(lines) == len(TOPICS) <= 220
    assert SCRIPTS.keys() == CHARACTERS.keys()
    for text in TOPICS:
        assert len(text) <= 85
        assert not re.search(r"money|dollar|pound|cash|\b(case|box|card)s?\b", text, re.I), text


@pytest.mark.parametrize(("mode", "people", "board"), [("kitty", 3, "us"), ("show", 2, "uk")])
def test_every_offer_of_a_computers_has_a_line(mode, people, board):
    for seed in range(40):
        for match in positions(begin(mode, people, board), seed):
            if match.turn and match.turn.step == "answer":
                opening = [each.round for each in match.game.offers].count(match.game.round) == 1
                line = line_at(match, Cast(["bold"] * people, History(seed)))
                assert not opening or line.speaker == "banker"


def test_on_the_longest_board_he_falls_silent_sooner_than_repeat_himself():
    script, said = Script("show", 2, LONG), []
    for round in range(1, 49):
        script.until("offer", round)
        script.match = script.match.play(Computer("television", 0)(script.match))
        said.append(line_at(script.match, Cast(["television", None])))
    texts = [line.said.text for line in said if line]
    assert 9 <= len(texts) == len(set(texts)) < 48
    assert said[-1].said.text in (each.text for each in SCRIPTS["television"]["two"])


def test_he_does_not_say_it_again_once_the_gamble_is_refused():
    script, cast = Script("show", 2, "quick", gamble=True), Cast(["television", None])
    script.deal(100)
    while "offer_gamble" not in script.until("would_offer").turn.moves:
        last = len(script.game.left) == 3
        script.play("offer", 150 if last else 100)
    assert script.game.offers[-1].amount == 150
    assert line_at(script.play("offer_gamble").match, cast) is None
    assert line_at(script.play("pass").match, cast) is None


def test_a_person_who_banks_has_no_words_put_in_their_mouth():
    speakers = {line.speaker for _, line in heard(begin("duel", 2), 0, character=None)}
    assert "host" in speakers
    assert "banker" not in speakers


def test_the_host_leaves_most_cases_alone():
    lines = [line for each in evenings()[:20] for _, line in each if line.speaker == "host"]
    cases = sum(len(game.opened) for each in evenings()[:20] for game in each[-1][0].games)
    assert 0.1 < len(lines) / cases < 0.35


def test_no_line_depends_on_a_closed_case():
    def lines(seed, rearrange):
        script, said = Script("show", 2), []
        random.Random(seed).shuffle(order := script.order)
        if rearrange:  # The contestant's case, and the one that is left to the end.
            order[0], order[25] = order[25], order[0]
        while script.turn.step != "swap":
            if script.turn.step == "offer":
                script.match = script.match.play(Computer("bold", seed)(script.match))
            else:
                script.dull_move()
            said.append(line_at(script.match, Cast(["bold", None])))
        return said, script.end_game().game.own_prize

    for seed in range(5):
        (said, held), (again, other) = lines(seed, False), lines(seed, True)
        assert held != other
        assert said == again
        assert sum(map(bool, said)) > 9


def solo_offer(history, board="us"):
    script = Script("show", 2, board)
    script.match = Match.of(replace(script.match.setup, unnamed=frozenset({0, 1})))
    script.until("offer").play("offer", 500_000)
    return ENGLISH.say(line_at(script.match, Cast(["television", None], history)).said)


def test_he_remembers_a_last_visit_but_not_one_for_other_stakes():
    visit = Visit(2_800_000, 100, "USD")
    assert solo_offer(History(3, visit)).startswith("You again. Last time you left with $28,000")
    assert solo_offer(History(3, visit), "uk") == "Other people say hello. I say £5,000."


def test_a_labelled_prize_is_called_by_its_label():
    board = replace(load_board("quick"), labels=(*[None] * 9, "A bicycle"))
    script = Script("show", 2, board).play("pick", 1).open(10).open(2).open(3)
    script.play("offer", 100)
    said = line_at(script.match, Cast(["television", None])).said
    assert ENGLISH.say(said).startswith("Farewell to “A bicycle”,")
    assert said.values["top"].amount == Amount(5_000_000, "USD")


@pytest.mark.parametrize("kept", [None, [], {"games": "3"}, {"last": {}}])
def test_a_history_that_cannot_be_read_is_forgotten(kept):
    assert History.from_json(kept) == History(0, None)
