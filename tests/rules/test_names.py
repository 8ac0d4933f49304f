import pytest

from dond import DondError, Match, load_board
from dond.rules.names import looks_taken, typed_name

FAMILY, WALES = (
    "👨\u200d👩\u200d👧",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
)
PERSIAN = "علی\u200cرضا"


@pytest.mark.parametrize(
    "name",
    [FAMILY, WALES, PERSIAN, "❤\ufe0f\u200d🔥", "👩🏽\u200d🚀", "ශ්\u200dරී", "Zoë", "Ａｎｎ", "?"],
)
def test_what_belongs_in_a_name_stays(name):
    assert typed_name(name) == name


@pytest.mark.parametrize(
    "twin",
    [
        *("ann lee", " Ann   Lee ", "Ann\u2003Lee", "Ａｎｎ Ｌｅｅ", "𝐀nn Lee", "Ann \u200b Lee"),
        *(f"An{unseen}n Lee" for unseen in "\u200b\u200c\u200d\u200e\u2060\xad\ufeff\ufe0f\u034f"),
        *(f"Ann Lee{unseen}" for unseen in "\u3164\u2800\uffa0\U000e0061\u180e"),
    ],
    ids=ascii,
)
def test_names_that_look_the_same_count_as_one(twin):
    assert looks_taken(typed_name(twin), ["Ann Lee"])
    assert looks_taken("Ann Lee", [twin])  # As the first release may have stored it.


@pytest.mark.parametrize(
    ("one", "other"), [("Zoë", "Zoe"), ("Ann Lee", "AnnLee"), (FAMILY, "👨👩👧"), (WALES, "🏴")]
)
def test_names_that_look_different_are_two(one, other):
    assert not looks_taken(typed_name(one), [other])


@pytest.mark.parametrize(
    "blank", ["\u200b", "\u3164", "\u2800 \u2800", "\u200d", "\u0301", "\ufe0f"], ids=ascii
)
def test_a_name_must_show_something(blank):
    with pytest.raises(DondError):
        typed_name(blank)


def test_a_match_still_takes_the_names_that_the_first_release_did():
    names = ("Ann", "A\u200bnn", "\u3164")
    assert Match.begin("cards", names, load_board("uk")).players == names
