import pytest

from dond import Match, load_board
from dond.words.events import tell
from dond.words.turns import prompt
from tests.helpers import random_match
from tests.positions import begin, make, offer_due


@pytest.mark.parametrize(("mode", "people"), [("show", 3), ("cards", 3), ("duel", 2), ("kitty", 4)])
def test_every_move_and_every_turn_has_a_sentence(mode, people):
    played = random_match(mode, people, seed=3)
    match = Match.begin(mode, played.players, played.board, played.options)
    for move in played.moves:
        assert prompt(match.game, match.turn)[-1] in ".?"
        match = match.play(move)
        assert {sentence[-1] for sentence in tell(match)} in ({"."}, {"!"}, {".", "!"})


def test_the_end_of_a_game_says_whether_the_deal_was_good_and_who_scored():
    match = make(offer_due(begin("cards", board="uk"), [100_000, 5_000_000]), "offer", 2_000_000)
    match = make(make(match, "deal"), "reveal", 18)
    assert tell(match) == ["Card 1, Bo's own, holds £50,000.", "Ann scores £30,000 as Banker."]
    assert tell(make(match, "reveal", 11)) == [
        "Card 22 holds £1,000.",
        "A bad deal: Bo took £20,000 for a card that held £50,000.",
        "Game 2 of 4. Ann plays, Bo banks.",
    ]


def test_you_and_the_banker_have_their_own_grammar():
    match = Match.begin("show", ["Banker", "You"], load_board("quick"))
    assert tell(match) == ["You play the Banker."]
    assert prompt(match.game, match.turn) == "Pick a case to keep as your own."
    assert tell(make(offer_due(match, [100, 1_000]), "offer", 500)) == ["The Banker offers $5."]
