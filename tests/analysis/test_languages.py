"""In the pseudo-language, any English from outside the catalogue stands out."""

import random
import re

import pytest
from babel.messages.pofile import read_po

from dond import record
from dond.views import coach
from dond.words.translation import Translation
from tests import pseudo
from tests.helpers import begin, random_move


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    with (pseudo.write_locales(tmp_path_factory.mktemp("po")) / "cy.po").open("rb") as file:
        return Translation(pseudo.CODE, read_po(file, pseudo.CODE))


def english_in(texts):
    return set(re.findall("[A-Za-z]{2,}", " ".join(texts))) - {"Ann", "Bo", "Cy", "US"}


@pytest.mark.parametrize(
    ("mode", "people", "board"), [("show", 3, "quick"), ("cards", 2, "quick"), ("kitty", 3, "us")]
)
def test_hints_and_reviews_are_translated(language, mode, people, board):
    match, chance, texts = begin(mode, people, board), random.Random(1), []
    while turn := match.turn:
        texts += coach.hinted(match.game, turn, None, language)["sentences"]
        match = match.play(random_move(match, chance))
    content = record.to_text(record.to_json(match)).encode()
    reviewed = coach.reviewed(content, match.length - 1, None, language)
    texts += (
        reviewed["summary"],
        reviewed["answer"],
        reviewed["judged_for"],
        *reviewed["games"],
        *reviewed["players"],
    )
    texts += (each[part] for each in reviewed["decisions"] for part in ("verdict", "reasons"))
    texts += (each["words"] for each in reviewed["steps"])
    assert not english_in(texts)


@pytest.mark.parametrize(("gone", "offer"), [(1, ""), (3, ""), (3, "20000"), (3, "90000"), (9, "")])
def test_advice_is_translated(language, gone, offer):
    board = begin("show", 2, "quick").board
    answer = coach.coaching(board, range(gone), offer, None, language)
    texts = [answer[part] for part in ("why", "people", "small_print")]
    texts.append(coach.toss(board, language)["question"])
    assert not english_in([*texts, *(text for fact in answer["facts"] for text in fact.values())])
