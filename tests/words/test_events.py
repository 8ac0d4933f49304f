import re
from dataclasses import replace

import pytest

from dond import Board, Match, load_board
from dond.rules.events import GameEnded
from dond.rules.modes import MODES
from dond.words import durations, events, signs, turns
from dond.words.language import ENGLISH
from dond.words.things import prize_name
from tests.helpers import Script, random_match
from tests.positions import begin, make, offer_due

say = ENGLISH.say
LINE_UPS = [("show", 2), ("show", 3), ("cards", 3), ("duel", 2), ("kitty", 4)]


def told(match):
    return [say(each) for each in events.tell(match)]


def seated(match, **changes):
    """The same match at its start, with other players or roles."""
    return Match.of(replace(match.setup, **changes))


def all_that_is_said(match, moves):
    for move in moves:
        game, turn = match.game, match.turn
        said = [each(game, turn) for each in (turns.prompt, turns.waiting, turns.consequence)]
        said += (each(game) for each in (turns.ringing, signs.progress, signs.own_case))
        said += signs.guessed(game), events.game_title(1, game), signs.who_leads(match)
        said += (signs.offer_heading(offer.kind, game) for offer in game.offers[-1:])
        match = match.play(move)
        said += events.tell(match)
        said += (events.ending(e.game).headline for e in match.events if isinstance(e, GameEnded))
        yield from filter(None, map(say, said))


@pytest.mark.parametrize(("mode", "people"), LINE_UPS)
def test_every_move_and_every_turn_has_a_sentence(mode, people):
    played = random_match(mode, people, seed=3)
    match = seated(played)
    for move in played.moves:
        assert say(turns.prompt(match.game, match.turn))[-1] in ".?"
        match = match.play(move)
        assert {sentence[-1] for sentence in told(match)} in ({"."}, {"!"}, {".", "!"})


def test_the_end_of_a_game_says_whether_the_deal_was_good_and_who_scored():
    match = make(offer_due(begin("cards", board="uk"), [100_000, 5_000_000]), "offer", 2_000_000)
    match = make(make(match, "deal"), "reveal", 18)
    assert told(match) == ["Card 1, Bo's own, holds £50,000.", "Ann scores £30,000 as Banker."]
    assert told(make(match, "reveal", 11)) == [
        "Card 22 holds £1,000.",
        "It turned out a bad deal: Bo took £20,000 for a card that held £50,000.",
        "Game 2 of 4. Ann plays, Bo banks.",
    ]


@pytest.mark.parametrize(
    ("mode", "unnamed", "seating"),
    [
        ("show", {0, 1}, "You play against the Banker"),
        ("show", {0}, "Bo plays against the Banker"),
        ("show", set(), "Bo plays against Ann"),
        ("duel", {1}, "You play, Ann banks"),
        ("duel", {0}, "Bo plays, you bank"),
    ],
)
def test_a_player_who_gave_no_name_is_spoken_of_by_their_role(mode, unnamed, seating):
    assert say(events.seating(seated(begin(mode), unnamed=unnamed).game)) == seating


@pytest.mark.parametrize(("mode", "people"), LINE_UPS)
def test_a_guest_called_you_or_banker_is_just_a_name(mode, people):
    played = random_match(mode, people, seed=3)
    guests = seated(played, players=("Banker", "You", *played.players[2:]))
    renamed = [
        re.sub(r"\bAnn\b", "Banker", re.sub(r"\bBo\b", "You", said))
        for said in all_that_is_said(seated(played), played.moves)
    ]
    assert list(all_that_is_said(guests, played.moves)) == renamed


@pytest.mark.parametrize(("mode", "people"), LINE_UPS)
def test_no_sentence_treats_a_role_as_a_name(mode, people):
    slip = re.compile(
        r"\bBo\b|You's|^You,|\bYou (is|\w+[^s]s|guesses)\b|[a-z,] You\b(?! (and|lead|win))"
    )
    for seed in range(4):
        played = random_match(mode, people, seed, "quick" if mode != "kitty" else None)
        match = seated(played, unnamed={0, 1} if mode == "show" else {1})
        for said in all_that_is_said(match, played.moves):
            assert not slip.search(said)
            assert not re.match("Banker [a-z]", said)


def test_one_box_is_not_boxes():
    match = Script("duel", 2, Board("tiny", "GBP", (1, 2, 3, 4, 5), (2, 1))).until("open")
    assert say(turns.prompt(match.game, match.turn)) == "Bo, open 2 boxes."
    match.until("open", round=2)
    assert say(turns.prompt(match.game, match.turn)) == "Bo, open 1 box."


@pytest.mark.parametrize(
    ("people", "length"),
    [
        (2, "about 6 minutes"),
        (5, "about 25 minutes"),
        (21, "about 2 hours"),
        (26, "about 2.5 hours"),
    ],
)
def test_a_length_is_rounded_as_one_would_say_it(people, length):
    plan = MODES["show"], people, load_board("us"), {}
    assert say(durations.length(*plan)) == length
    assert say(durations.how_long(*plan)) == f"This takes {length}."


def test_a_prize_is_named_by_its_label_and_amount():
    board = Board("mine", "GBP", (0, 50, 900_00), (1,), (None, None, "A bicycle"))
    names = [say(prize_name(board, prize)) for prize in range(3)]
    assert names == ["£0", "50p", "A bicycle (£900)"]
