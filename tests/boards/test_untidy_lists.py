"""Model-written lists that the reader once got wrong, and their near neighbours."""
# ruff: noqa: E501

import pytest

from dond import DondError
from dond.boards import read_board

LISTS = [
    ("With thanks to,Up for grabs,RRP\nBell's Books,Atlas,£22\nCorner Cafe,Cream tea,£16\nAce Motors,Car valet,£55\nPetals,Bouquet,£30", {"Cream tea": 16, "Atlas": 22, "Bouquet": 30, "Car valet": 55}),
    ("Mrs Patel,Samosa platter,£25\nMr Jones,Bird box,£12\nDr Shah,Theatre tickets,£70\nMiss Green,Painting,£40", {"Bird box": 12, "Samosa platter": 25, "Painting": 40, "Theatre tickets": 70}),
    ("Name,Offering,Value\nAnn Lee,Tea set,5\nBo Fox,Big telly,300\nCy Orr,Pen,1", {"Pen": 1, "Tea set": 5, "Big telly": 300}),
    ("Gift Card,Valid until May,$25\nSpa Day,For two people,$90\nBig Teddy,Very soft,$12", {"Big Teddy": 12, "Gift Card": 25, "Spa Day": 90}),
    ("Prize,Value,,Prize,Value\nBadge,$1,,Skateboard,$60\nComic,$4,,Camera,$110\nCap,$13,,Console,$350", {"Badge": 1, "Comic": 4, "Cap": 13, "Skateboard": 60, "Camera": 110, "Console": 350}),
    ("Fair\nSmall prize,Value,Big prize,Value\nMug,5,Hamper,40\nPen,1,TV,300\nTotal,6,Total,340", {"Pen": 1, "Mug": 5, "Hamper": 40, "TV": 300}),
    ("Mug,£5,Hamper,£40\nPen,£1,TV,£300\nCap,£3,,", {"Pen": 1, "Cap": 3, "Mug": 5, "Hamper": 40, "TV": 300}),
    ("Prize,Value,Description,Cost\nMug,5,Blue,4\nPen,1,Red,1\nTV,300,Big,250", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("RAFFLE 2026\nWhisky ........ £32\nJigsaw ........ £8\nHair cut ...... £24\nBath bombs .... £5.50\n\nTickets £1 each or 6 for £5", {"Bath bombs": 5.5, "Jigsaw": 8, "Hair cut": 24, "Whisky": 32}),
    ("Tickets £1 each\n\nMug £5\nTickets £40\nTV £300", {"Mug": 5, "Tickets": 40, "TV": 300}),
    ("Prize,Value\nMug,5\nTV,300\nPen,1\n\nTarget,1000", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("Prize,Value\nKids,\nSlime,£3\nKite,£9\nLego,£27\nSubtotal,£39\nGrown-ups,\nPort,£14\nRoses,£21\nMassage,£48\nSubtotal,£83\nAll together,£122", {"Slime": 3, "Kite": 9, "Port": 14, "Roses": 21, "Lego": 27, "Massage": 48}),
    ("Mug £5 (was £8)\nTV £300 (RRP £350)\nDog grooming, value £35", {"Mug": 5, "Dog grooming": 35, "TV": 300}),
    ("Mug / £5\nPen / £1\nTV / £300", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("| Prize | Value |\n|---|---|\n| **Hoodie** | $40 |\n| Pen | $2 |\n| Lunch | **$25** |", {"Pen": 2, "Lunch": 25, "Hoodie": 40}),
    ("Mug - £5\nPen - £1\nTV - £300\n\nWith thanks to all\nSee you on Friday", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("Float:,50\nPrize,Value\nMug,5\nPen,1\nTV,300", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("Prize,Description,Value\n1,Mug,5\n2,Pen,1\n3,TV,300", {"Pen": 1, "Mug": 5, "TV": 300}),
    ("Mug,3\nPen,7\nCap,13\nHat,23\nBag,31\nKite,44\nTV,300", {"Mug": 3, "Pen": 7, "Cap": 13, "Hat": 23, "Bag": 31, "Kite": 44, "TV": 300}),
    ("Mug,Kitchen things,5\nPen,Office supplies,1\nTV,Home cinema,300", {"Pen": 1, "Mug": 5, "TV": 300}),
]  # fmt: skip


@pytest.mark.parametrize(("text", "prizes"), LISTS)
def test_each_prize_has_its_own_name_and_amount(text, prizes):
    board = read_board(text.encode(), "pasted")
    assert board.labels == tuple(prizes)
    assert board.amounts == tuple(100 * amount for amount in prizes.values())


@pytest.mark.parametrize("lacking", ["IPAD", "\nTBC"])
def test_a_prize_that_lacks_its_amount_is_not_taken_for_a_section(lacking):
    with pytest.raises(DondError, match=lacking.strip()):
        read_board(f"Mug - £5\nPen - £1\n{lacking}\nTV - £300".encode(), "pasted")


@pytest.mark.parametrize("text", ["1,50\n2,25\n3,75", "1,50 / 2,25 / 3,75"])
def test_prices_that_happen_to_count_up_are_prices(text):
    assert read_board(text.encode(), "pasted").amounts == (150, 225, 375)
