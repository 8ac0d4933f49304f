"""Text lists, as people type and save them."""

import json

import pytest

from dond import DondError, load_board
from dond.boards import LARGEST_TEXT, read_board
from dond.record import board_to_json

THREE = ("GBP", (50, 500, 120_000), ("Pen", "Mug", "Big TV"))


def read(text):
    return read_board(text.encode(), "pasted")


def prizes(board):
    return board.unit, board.amounts, board.labels


@pytest.mark.parametrize(
    "text",
    [
        'Mug,£5\nBig TV,"£1,200"\nPen,50p',
        "Mug, £5\nBig TV, £1,200\nPen, 50p",
        '"Mug" , "£5" \n"Big TV" , "£1,200"\n"Pen" , "50p"',
        "£5;Mug\n£1,200;Big TV\n50p;Pen",
        "Mug\t\t£5\nBig TV\t£1,200\nPen\t\t50p",
        "| Prize | Value |\n|---|--:|\n| Mug | £5 |\n| Big TV | £1,200 |\n| Pen | 50p |",
        "```csv\nPrize,Value\nMug,£5\nBig TV,£1200\nPen,50p\n```",
        "sep=~\nMug~£5\nBig TV~£1,200\nPen~50p",
        "Box  Prize    Value\n1    Mug      £5\n2    Big TV   £1,200\n3    Pen      50p",
        "Mug      £      5.00\nBig TV   £  1,200.00\nPen      £      0.50",
        "Mug  £5\nBig TV £1,200\nPen   50p",
        "Mug - £5\nBig TV – £1,200\nPen — 50p",
        "Mug  -  £5\nBig TV  -  £1,200\nPen  -  50p",
        "Mug-£5\nBig TV- £1,200\nPen - 50p",
        "Mug: £5\nBig TV:£1,200\nPen = 50p",
        "Mug ..... £5\nBig TV .. £1,200\nPen ..... 50p",
        "Mug (£5)\nBig TV (£1,200)\nPen (50p)",
        "Mug worth £5\nBig TV worth £1,200\nPen worth 50p",
        "£5 Mug\n£1,200 Big TV\n50p Pen",
        "£5 - Mug\n£1,200: Big TV\n50p (Pen)",
        "- Mug £5\n- Big TV £1,200\n- Pen 50p",
        "•\tMug: £5\n•\tBig TV: £1,200\n•\tPen: 50p",
        "1. Mug - £5\n2. Big TV - £1,200\n3) Pen - 50p",
        "1 Mug £5\n2 Big TV £1,200\n3 Pen 50p",
        "Box 1: Mug - £5\nBox 2: Big TV - £1,200\nBox 3: Pen - 50p",
        "Mug £5, Big TV £1,200, Pen 50p",
        "Mug £5; Big TV £1,200; Pen 50p",
        "Mug\tBig TV\tPen\n£5\t£1,200\t50p",
        "Prize,Mug,Big TV,Pen\nValue (£),5,1200,0.5",
        "Prize Value (£)\nMug 5\nBig TV 1200\nPen 0.5",
        "Prize,Value in GBP\nMug,5\nBig TV,1.2e3\nPen,.5",
        "Prize,Value (pence)\nMug,500\nBig TV,120000\nPen,50",
        "Prize,Value (£k)\nMug,0.005\nBig TV,1.2\nPen,0.0005",
        "Prize,Value\n,GBP\nMug,5\nBig TV,1200\nPen,0.5",
        "Prize,Amount,Currency\nMug,5,GBP\nBig TV,1200,GBP\nPen,0.5,GBP",
        "Thing,Cost to us\nMug,GBP 5\nBig TV,1200 GBP\nPen,0.5",
        ",,,\n,Prize,,Value\n\n,Mug,,£5\n,,,\n,Big TV,,£1200\n,Pen,,50p\n,,,",
        "2,Mug,£5\n3,Big TV,1200\n1,Pen,0.5",
        "Mug,2,£5\nBig TV,1,£1200\nPen,9,50p",
        "Box,Donor,Prize,Qty,Value\n7,Al,Mug,1,£5\n9,Bo,Big TV,1,1200\n4,Cy,Pen,1,0.5",
        "Prize,Value\nMug,£5\nPrize,Value\nBig TV,£1200\nPen,50p",
        "Rows,3\nBy,Ann\n\nPrize,Value\nMug,£5\nBig TV,£1200\nPen,50p",
        "No.,Prize,Value\n1,Mug,£5\n2,Big TV,£1200\n3,Pen,50p\nTOTAL,,£1205.50",
        "Mug,£5\nBig TV,£1200\nPen,50p\n,£1205.50",
        "Prize;Value;Note\n-;-;\nMug;£5;\nBig TV;£1200;\nPen;50p;\n;;checked",
        "Mug - £5\nBig TV - £1,200\nPen - 50p\n-----\nGrand total: £1,205.50",
        'Prize,Value\n\x1b[1mMug\x1b[0m\0,£５\n"Big\nTV",£1200\n\u200ePen\xa0,50p',
    ],
)
def test_layouts(text):
    assert prizes(read(text)) == THREE


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    text = end.join(["Café;2,50 €", "Crêpe;4 €", "Vélo;1.000 €"])
    board = read_board(text.encode(encoding), "list")
    assert prizes(board) == ("EUR", (250, 400, 100_000), ("Café", "Crêpe", "Vélo"))


@pytest.mark.parametrize(
    ("text", "unit", "amounts"),
    [
        ("1\n2,5\n1.000", "points", [1, 2.5, 1000]),
        ("1\n1.000\n1.000.000", "points", [1, 1000, 1_000_000]),
        ("1\n5\n1,000", "points", [1, 5, 1000]),
        ("1,000\n2,000\n3,000", "points", [1000, 2000, 3000]),
        ("5 €\n1.000 €\n2.500 €", "EUR", [5, 1000, 2500]),
        ("5,-\n1 000,50 €\n2\u202f500\xa0€", "EUR", [5, 1000.5, 2500]),
        ("CHF 5.–\nFr. 1'000\nCHF 2’500.50", "CHF", [5, 1000, 2500.5]),
        ("₹500\nRs. 1,00,000\n1 crore", "INR", [500, 100_000, 10_000_000]),
        ("$5\n$10 CAD\nCA$20", "CAD", [5, 10, 20]),
        ("Value (SGD)\n$5\n$10\n$20", "SGD", [5, 10, 20]),
        ("50c\n€1\n1,5 Mio. €", "EUR", [0.5, 1, 1_500_000]),
        ("5 zł\n10 zł\n20 PLN", "PLN", [5, 10, 20]),
        ("5 kr\n10 kr\n20 kr", "kr", [5, 10, 20]),
        ("1 sweet\n2 sweets\n3 sweets", "sweets", [1, 2, 3]),
        (
            "Bag: 5 house points\nJar 20 house points\nTub 9 house points",
            "house points",
            [5, 9, 20],
        ),
        ("Prize,Stars\nA,1\nB,5\nC,9", "stars", [1, 5, 9]),
        ("Box,Amount\n1,500\n2,10\n3,75", "points", [10, 75, 500]),
        ("5 Mug\n10 Hamper\n300 TV", "points", [5, 10, 300]),
        ("MUG 5\nPEN 1\nCUP 3", "points", [1, 3, 5]),
        ("1 5 10 1,000", "points", [1, 5, 10, 1000]),
        ("1,5,10,100", "points", [1, 5, 10, 100]),
        ("$1,$5,$1,000", "USD", [1, 5, 1000]),
        ("Amounts: $1, $5, $1,000, and $25k", "USD", [1, 5, 1000, 25_000]),
        ("1 € 2,50 € 10 €", "EUR", [1, 2.5, 10]),
        ("£1,\n£5,\n£10", "GBP", [1, 5, 10]),
        ("£1 £5 £10\n£50 £100 £500", "GBP", [1, 5, 10, 50, 100, 500]),
        ("Mug,5\nPrize,Value\nTV,300\nPen,1\nCar,9", "points", [1, 5, 9, 300]),
        ("KWD 1.250\nKWD 5\nKWD 1,000", "KWD", [1.25, 5, 1000]),
        ("Prize,Value (BHD)\nA,1.250\nB,2.500\nC,10.000", "BHD", [1.25, 2.5, 10]),
        ("[1, 5.5, 10]", "points", [1, 5.5, 10]),
        ('{"name": "Fair", "unit": "GBP", "amounts": [1, 5, 10]}', "GBP", [1, 5, 10]),
        ('{"Mug": 5, "Pen": "£1", "TV": 300}', "GBP", [1, 5, 300]),
        ("1\n2\n3\n6", "points", [1, 2, 3, 6]),
    ],
)
def test_amounts(text, unit, amounts):
    board = read(text)
    assert (board.unit, [amount / 100 for amount in board.amounts]) == (unit, amounts)


@pytest.mark.parametrize(
    "label",
    [
        "Total Recall DVD",
        "Box of chocolates",
        "Gift card",
        "Cash",
        "Value pack",
        "2 cinema tickets",
        "PlayStation 5",
        "£10 voucher",
        "Tea, coffee and cake",
        '32" TV',
    ],
)
@pytest.mark.parametrize("layout", ["{};£{}", "{} - £{}", "{} £{}", "£{1} {0}"])
def test_a_prize_stays_a_prize(label, layout):
    labels = (label, "Mug", "Hamper", label)
    text = "\n".join(layout.format(name, place) for place, name in enumerate(labels, 5))
    assert prizes(read(text)) == ("GBP", (500, 600, 700, 800), labels)


@pytest.mark.parametrize(
    "labels",
    [
        ("Box of chocolates", "Total Recall DVD", "Gift card", "Prize"),
        ("Gift card", "Cash", "Car"),
        ("Mug", "2 cinema tickets", "PlayStation 5", "Weekend away"),
        ("Wine, red", "Wine, white", "Mug"),
    ],
)
def test_names_alone_are_ranked_in_order(labels):
    ranks = tuple(100 * (place + 1) for place in range(len(labels)))
    assert prizes(read("\n".join(labels))) == ("points", ranks, labels)
    assert read("\n".join(("Prize", *labels))).labels == labels


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Summer fair,\nPrize,Value\nA,1\nB,2\nC,3", "Summer fair"),
        ("Prizes\nPrize,Value\nA,1\nB,2\nC,3", "Prizes"),
        ("Summer fair 2026\n\nA 1\nB 2\nC 3", "Summer fair 2026"),
        ("Summer fair\n£1\n£2\n£3", "Summer fair"),
        ("Summer fair\n1 2 3", "Summer fair"),
        ("Summer fair\n- A: 1\n- B: 2\n- C: 3", "Summer fair"),
        ("# Class 4\nA 1\nB 2\nC 3", "Class 4"),
        ("Raffle prizes\nA - 1\nB - 2\nC - 3", "Raffle prizes"),
        ("Summer fair\n\nA\nB\nC", "Summer fair"),
        ("A\n\nB\n\nC", "pasted"),
        ("Exported: 2026-02-08\n\nPrize,Value\nA,1\nB,2\nC,3", "pasted"),
        (",Values\nPrize,Value\nA,1\nB,2\nC,3", "pasted"),
        ("Summer fair;\nValue\n1\n2\n3", "Summer fair"),
    ],
)
def test_titles(text, name):
    board = read(text)
    assert (board.name, board.amounts) == (name, (100, 200, 300))


@pytest.mark.parametrize(
    ("text", "row", "says"),
    [
        ("Mug;5\nTV;1.234\nPen;1", 2, "two ways"),
        ("Mug;2,50\nTV;1,000\nPen;1", 2, "two ways"),
        ("Mug 5\nPlayStation 5 300\nPen 1", 2, "two ways"),
        ("1,5\n2,25\n3,75", 1, "one number or two"),
        ("Prize,Value\nMug,5\nTV,1,200\nPen,1", 3, "one number or two"),
        ("Prize,Value,Notes\nMug,5,blue\nTV,1,200\nPen,1,", 3, "or two"),
        ("Prize,Value,Notes\nMug,5,\nTV,1,200\nPen,1,", 3, "one number or two"),
        ("Mug,£5\nTV,£1,200\nPen,£1", 2, "one number or two"),
        ("Mug,5\nFine,-5\nPen,1", 2, "below zero"),
        ("Mug,£5\nFine,(£5)\nPen,£1", 2, "below zero"),
        ("Mug £5\nFine -£5\nPen £1", 2, "below zero"),
        ("Mug - 5\nFine - -5\nPen - 1", 2, "below zero"),
        ("5\n−5\n1", 2, "below zero"),
        ("Hamper\nMug - £5\nTV - £300\nPen - £1", 1, "no amount"),
        ("Hamper,\nMug,5\nTV,300\nPen,1", 1, "no amount"),
        ("Gift card,\nMug,5\nTV,300\nPen,1", 1, "no amount"),
        ("Fair 2026\nMug 5\nTV 300\nPen 1", 1, "no amount"),
        ("Mug £5\nPlayStation 5\nPen £1", 2, "no amount"),
        ("£1\n£5 - £10\n£20", 2, "no amount"),
        ("Prize,Value\nMug,\nTV,\nPen,", 2, "no amount"),
        ("Box,Prize,Value\n1,Mug,5\n2,,\n3,Pen,1\n4,TV,9", 3, "no amount"),
        ("Mug,5%\nTV,10%\nPen,1%", 1, "no amount"),
        ("Gift card,TBC\nMug,5\nTV,300\nPen,1", 1, "write a number"),
        ("Hamper,lots\nMug,5\nTV,300\nPen,1", 1, "write a number"),
        ("Mug,5\nTV,NaN\nPen,1", 2, "write a number"),
        ("Mug,5\nWine,2 bottles\nPen,1", 2, "write a number"),
        ("Mug,5\nTV,10²\nPen,1", 2, "write a number"),
        ("Mug;5\nTV;1,23,4\nPen;1", 2, "grouped oddly"),
        ("Mug,5\nTV,0.125\nPen,1", 2, "finer"),
        ("Mug,5\nTV,1e30\nPen,1", 2, "more than any"),
        ("Prize,Value (€)\nMug,5\nTV,£300\nPen,1", 3, "one unit"),
        (f"Mug,5\n{'x' * 201},3\nPen,1", 2, "shorten"),
    ],
)
def test_a_doubt_names_its_row(text, row, says):
    with pytest.raises(DondError, match=says) as refusal:
        read(text)
    assert str(refusal.value).startswith(f'Row {row}, "{text.splitlines()[row - 1][:60]}')


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "no prizes"),
        (b"Prize,Value\n", "no prizes"),
        (b"1\n2", "3 to 50 prizes, and this has 2"),
        (b"5\n" * 51, "this has 51"),
        (b"5\n" * 400_000, "400,000 rows"),
        (b"5" * (LARGEST_TEXT + 1), "over 1 MB"),
        (b"1," * 400_000, "too long"),
        (b"1,5,10,1,000", "grouped oddly"),
        (b"%PDF-1.7\na\nb\nc", "not a list"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a list"),
        (b'{"name": ', "JSON is damaged"),
        (b"[]", "no prizes"),
        (b'{"amounts": [1, 5, 10], "rounds": [1]}', 'no "name"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list(content, says):
    with pytest.raises(DondError, match=says):
        read_board(content, "list")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json_is_read_as_in_a_record(encoding):
    board = load_board("uk")
    text = json.dumps(board_to_json(board) | {"colour": "red"})
    assert read_board(text.encode(encoding), "other") == board
