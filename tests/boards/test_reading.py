"""What the reader says that it took, and how a person corrects it."""

import pytest

from dond import DondError
from dond.boards.reading import Corrections, read_prizes


def read(text, **corrections):
    return read_prizes(text.encode(), "pasted", Corrections(**corrections))


def prizes(reading):
    return [(row["label"], row["amount"]) for row in reading.draft["rows"]]


def notes(reading):
    return " ".join(map(str, reading.notes))


RAFFLE = "Donor,Item,Cost,Value\nAl,TV,20,40\nBo,Mug,1,4\nCy,Wine,6,10\n,Raised,,54\n,Target,,500"


def test_the_notes_say_what_was_taken_and_left_out():
    reading = read(RAFFLE)
    assert prizes(reading) == [("Mug", "4"), ("Wine", "10"), ("TV", "40")]
    assert reading.donors == ["Bo", "Cy", "Al"]
    assert [line.counts for line in reading.lines] == [False, True, True, True, False, False]
    assert list(map(str, reading.notes)) == [
        'The names are from column "Item".',
        'The amounts are from column "Value".',
        'The donors are from column "Donor".',
        'Column "Cost" is left out.',
        'Row 5, ",Raised,,54", is left out as a total.',
        'Row 6, ",Target,,500", is left out because it is below the total.',
    ]


def test_rows_are_put_in_and_out():
    reading = read(RAFFLE, taken=frozenset({4}), left_out=frozenset({1}))
    assert [name for name, _ in prizes(reading)] == ["Mug", "Wine", "Raised", "Target"]


def test_columns_are_chosen():
    reading = read(RAFFLE, names="donor", amounts="3", left_out=frozenset({4, 5}))
    assert prizes(reading) == [("Bo", "1"), ("Cy", "6"), ("Al", "20")]
    assert prizes(read("A,9\nB,5\nC,7", amounts="0")) == [("A", "1"), ("B", "2"), ("C", "3")]


def test_a_row_that_cannot_be_read_stops_the_board_but_not_the_rest():
    text = "Mug,£5\nHamper,TBC\nPen,£1\nTV,$9\nCar,£900"
    reading = read(text)
    assert prizes(reading) == [("Pen", "1"), ("Mug", "5"), ("Car", "900")]
    assert [line.number for line in reading.lines if line.counts and line.why] == [2, 4]
    with pytest.raises(DondError, match=r"Row 2.*TBC"):
        reading.board()
    assert read(text, left_out=frozenset({1, 3})).board().amounts == (100, 500, 90_000)


@pytest.mark.parametrize(
    ("text", "count", "says"),
    [
        ("Mug,5\nWine,10\nHamper,40\nKitty,55", 3, "as a total"),
        ("Mug,5\nWine,10\nHamper,15\n,30", 3, "as a total"),
        ("Mug,5\nWine,10\nHamper,15\nFood total,30", 3, "as a total"),
        ("Mug,5\nWine,10\nHamper,15\nTotal raised,99\nFloat,20", 3, "below the total"),
        ("Total,16\nMug,5\nWine,10\nPen,1", 3, "as a total"),
        ("A,1\nB,4\nTotal,5\nC,7\nD,9\nTotal,16", 4, "as a total"),
        ("Mug,5\nWine,10\nHamper,15\nTV,30", 4, "taken as a prize"),
        ("100\n200\n300\n600\n1000", 5, "taken as a prize"),
        ("Prize,Qty\nA,1\nB,1\nC,2\nD,4", 4, "no amounts"),
    ],
)
def test_a_sum_is_a_total_or_chance_and_the_note_says_which(text, count, says):
    reading = read(text)
    assert len(reading.board().amounts) == count
    assert says in notes(reading)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Mug, £5\n£1\nHamper, £40\n£1,200", (None, "Mug", "Hamper", None)),
        ("£1\n£10\nMug, £5\n£20\n£1,000", (None, "Mug", None, None, None)),
        ("Mug, £5\n£10 book token\nHamper, £40", ("Mug", "£10 book token", "Hamper")),
        ("£10 book token\nMug - £5\nHamper - £40", ("Mug", "£10 book token", "Hamper")),
        ("£10 Book Token\n£5 Mug\n£40 M&S hamper", ("Mug", "£10 Book Token", "M&S hamper")),
        ("Pizza\n£10 book token\nCar", ("Pizza", "£10 book token", "Car")),
        ("Prize,Donor\nTV (£40),Al\nWine (£10),Bo\nMug (£3),Cy", ("Mug", "Wine", "TV")),
        ("Nagrada;Vrednost\nC;300\nB;20\nA;1", ("A", "B", "C")),
        ("Place,Prize\n2,TV\n1,Car\n3,Mug", ("Mug", "TV", "Car")),
    ],
)
def test_names(text, labels):
    assert read(text).board().labels == labels


def test_what_follows_an_amount_is_noted_and_may_name_the_donor():
    reading = read("Hamper - £40 (donated by the grocer)\nWine £10 (red)\nMug £3")
    assert reading.donors == ["", "", "the grocer"]
    assert notes(reading) == 'The names leave out "donated by the grocer" and "red".'


@pytest.mark.parametrize("unread", ["tbc", "#REF!", "£0"])
def test_a_total_is_seen_past_a_row_that_adds_nothing(unread):
    reading = read(f"Paris,£1200\nHamper,£85\nMug,£5\nFootball,{unread}\nRaised so far,£1290")
    assert "Raised so far" not in [label for label, _ in prizes(reading)]
    assert "as a total" in notes(reading)
