from random import Random
from types import SimpleNamespace

import pytest

from dond.rooms import codes


def test_codes_have_no_vowel_digit_or_look_alike():
    made = [codes.new_code(4, Random(seed)) for seed in range(1_000)]
    assert {len(code) for code in made} == {4}
    assert set("".join(made)) == set(codes.LETTERS)
    assert not set(codes.LETTERS) & set("AEIOUY" + "LQV" + "0123456789")


def test_a_rude_code_is_drawn_again():
    drawn = iter("FCKR" + "BWTF" + "KXRT")
    assert codes.new_code(4, SimpleNamespace(choice=lambda _: next(drawn))) == "KXRT"


@pytest.mark.parametrize("typed", ["KXRT", "kx rt", " K-X-R-T\n", "kxrt."])
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.tidy(typed) == "KXRT"
