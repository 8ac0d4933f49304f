"""Amounts as people read them and type them."""

import pytest
from babel.numbers import list_currencies

from dond.rules.errors import DondError
from dond.words.language import ENGLISH
from dond.words.money import money, read_amount

WRITTEN = [
    (0, "GBP", "£0"),
    (1, "GBP", "1p"),
    (50, "GBP", "50p"),
    (100, "GBP", "£1"),
    (1_500_50, "GBP", "£1,500.50"),
    (1, "USD", "$0.01"),
    (1_000_000_00, "USD", "$1,000,000"),
    (20_00, "EUR", "€20"),
    (20_00, "CAD", "CA$20"),
    (20_00, "CHF", "CHF 20"),
    (20_00, "XOF", "F\u202fCFA 20"),
    (20_00, "sweets", "20 sweets"),
    (1_00, "sweets", "1 sweet"),
    (1_50, "sweets", "1.50 sweets"),
    (1_00, "class", "1 class"),
    (3_00, "Gold coins", "3 Gold coins"),
    (3_00, "ＸＰ", "3 ＸＰ"),
    (3_00, "m²", "3 m²"),
    (3_00, "k", "3 k"),
    (1_00, "10p coins", "1 10p coin"),
]


@pytest.mark.parametrize(("amount", "unit", "text"), WRITTEN)
def test_an_amount_is_written_as_people_write_it_and_can_be_typed_back(amount, unit, text):
    assert money(amount, unit) == text
    assert read_amount(text, unit) == amount


def test_a_loss_has_its_minus_in_front():
    assert (money(-5_000_00, "USD"), money(-50, "GBP")) == ("-$5,000", "-50p")


@pytest.mark.parametrize(
    ("text", "unit", "amount"),
    [
        ("20000", "GBP", 20_000_00),
        (" 20,000\n", "GBP", 20_000_00),
        ("20 000", "GBP", 20_000_00),
        ("20\u00a0000", "GBP", 20_000_00),
        ("20'000", "CHF", 20_000_00),
        ("２０ｋ", "JPY", 20_000_00),
        ("£20k", "GBP", 20_000_00),
        ("£ 20 K", "GBP", 20_000_00),
        ("20 grand", "GBP", 20_000_00),
        ("20k pounds", "GBP", 20_000_00),
        ("1.5m", "GBP", 1_500_000_00),
        ("1.234k", "GBP", 1_234_00),
        ("50p", "GBP", 50),
        (".5", "GBP", 50),
        ("5.", "GBP", 5_00),
        ("19.99", "USD", 19_99),
        ("25¢", "USD", 25),
        ("usd 5", "USD", 5_00),
        ("$5", "CAD", 5_00),
        ("20 €", "EUR", 20_00),
        ("1 euro", "EUR", 1_00),
        ("1 cent", "EUR", 1),
        ("20 SEK", "SEK", 20_00),
        ("20k sek", "SEK", 20_000_00),
        ("2k sweets", "sweets", 2_000_00),
        ("1,000,000,000,000", "USD", 10**14),
        ("1,5", "GBP", 1_50),
        ("2,50", "GBP", 2_50),
        ("1.000,50", "GBP", 1_000_50),
        ("1,00,000", "INR", 100_000_00),
        ("20.000", "EUR", 20_000_00),
        ("1,5 Mio. €", "EUR", 1_500_000_00),
        ("1.125m", "EUR", 1_125_000_00),
        ("1e5", "GBP", 100_000_00),
        ("05", "GBP", 5_00),
        ("1 000,000", "GBP", 1_000_000_00),
        ("1'000 000", "CHF", 1_000_000_00),
        ("usd.5", "USD", 50),
        ("Fr.5", "CHF", 5_00),
        ("5 sweets", "sweet", 5_00),
    ],
)
def test_a_typed_amount_is_read(text, unit, amount):
    assert read_amount(text, unit) == amount


def test_k_and_m_are_thousands_and_millions_in_every_currency():
    # SEK and BAM are among the many whose signs end in one of those letters.
    readings = {(read_amount("20k", unit), read_amount("2m", unit)) for unit in list_currencies()}
    assert readings == {(20_000_00, 2_000_000_00)}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, "not an amount") for text in ("", "lots", "£", "k", "nan", "5 apples")),
        *((text, "not an amount") for text in ("£50p", "5-10", "10²", "1½", "9" * 5_000)),
        *((text, "two ways") for text in ("20.000", "1 5", "1,5,10", "1000,000", "20,0000")),
        *((text, "below zero") for text in ("-5", "£-5", "−£5")),
        *((text, "another currency") for text in ("$5", "5€", "50c")),
        *((text, "smallest step is 1p") for text in ("0.5p", "1.2345")),
        ("1,000,000,000,000.01", "more than any prize"),
    ],
    ids=lambda value: value[:24],
)
def test_an_amount_that_cannot_be_read_one_way_is_refused_with_the_reason(text, why):
    with pytest.raises(DondError) as refusal:
        read_amount(text, "GBP")
    assert why in ENGLISH.say(refusal.value.message)


UNITS = """
    boxes/box, pennies/penny, cookies/cookie, glasses/glass, peaches/peach, tomatoes/tomato,
    prizes/prize, gold coins/gold coin, chocolates/chocolate, bonus, class, XP
"""
# The rules were not fitted to these, so they show how a new unit fares.
CLASSROOM_UNITS = """
    merits/merit, Dojo Points/Dojo Point, marbles/marble, raffle tickets/raffle ticket,
    pom-poms/pom-pom, lollies/lolly, gummies/gummy, candies/candy, trophies/trophy, rubies/ruby,
    smileys/smiley, keys/key, badges/badge, rosettes/rosette, homework passes/homework pass,
    paintbrushes/paintbrush, wishes/wish, sandwiches/sandwich, torches/torch, crosses/cross,
    foxes/fox, superheroes/superhero, dinos/dino, flamingoes/flamingo, horseshoes/horseshoe,
    houses/house, buses/bus, cheeses/cheese, praises/praise, extra lives/extra life, leaves/leaf,
    high fives/high five, gloves/glove, emojis/emoji, bees/bee, clues/clue, quizzes/quiz,
    Galleons/Galleon, GOLD STARS/GOLD STAR, DVDs/DVD, comics/comic,
    minutes of golden time/minute of golden time, packets of crisps/packet of crisps,
    days off/day off, goes on the iPad/go on the iPad, jelly babies/jelly baby,
    gingerbread men/gingerbread man, warm fuzzies/warm fuzzy, squishies/squishy, stuffies/stuffie,
    koalas/koala, walruses/walrus, teacher's treats/teacher's treat, pts/pt, mins/min, recess, fish,
    popcorn, karma, gold, HP, Robux, citrus, kindness, progress, status
"""


@pytest.mark.parametrize(
    ("units", "misspelled"),
    [(UNITS, set()), (CLASSROOM_UNITS, {"stuffies", "walruses"})],
    ids=["common", "classroom"],
)
def test_one_of_a_unit_is_singular_and_can_be_typed_back(units, misspelled):
    forms = [each.strip().split("/") for each in units.split(",")]
    ones = {each[0]: f"1 {each[-1]}" for each in forms}
    assert {unit for unit, one in ones.items() if money(100, unit) != one} <= misspelled
    for unit in ones:
        assert money(200, unit) == f"2 {unit}"
        assert [read_amount(money(amount, unit), unit) for amount in (100, 200)] == [100, 200]
