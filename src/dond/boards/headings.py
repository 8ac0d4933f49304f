"""What a column holds, by the words of its heading."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from dond.sheets.currencies import currency
from dond.sheets.notation import Marks, read_marks, written


def words(text: str) -> list[str]:
    """In small letters and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+|#", "".join(c for c in letters if not unicodedata.combining(c)))


class Role(Enum):
    AMOUNTS = auto()
    UNITS = auto()
    DONORS = auto()
    OTHER = auto()
    NAMES = auto()


_COUNTED = "points pts punkte puntos sweets stars tokens tickets coins credits minutes"
# The first role with one of a heading's words is its role. Within a role, the surest come first.
_WORDS = {
    Role.AMOUNTS: words(f"""
        value values worth amount amounts amt rrp price prices cost costs money cash payout winnings
        score betrag wert kosten montant valeur valor importe monto precio preço valore importo
        prezzo bedrag waarde belopp värde beløb beløp værdi verdi kwota wartość cena částka hodnota
        summa arvo сумма стоимость цена 金额 金額 价值 价格 금액 {_COUNTED}
    """),
    Role.UNITS: words("currency unit units währung devise moneda valuta"),
    Role.DONORS: words("""
        donor donors sponsor sponsors donatedby givenby company business spender donateur donante
    """),
    Role.OTHER: words("""
        # no nr num number id box boxes case cases briefcase envelope position rank place index row
        order koffer nummer numéro boîte caja qty quantity count many stock left anzahl menge
        quantité cantidad note notes comment comments supplier category type date year age contact
        phone email ticket winner student question answer
    """),
    # Preis and prix are also prices: a column's cells show which.
    Role.NAMES: words("""
        label labels prize prizes item items gift gifts reward rewards award product donation what
        thing contents preis preise gewinn gewinne artikel prix lot cadeau premio premios regalo
        prijs pris vinst premie nagroda palkinto приз 奖品 賞品 景品 상품 description name
        names title nom nombre nome naam namn navn nazwa название bezeichnung libellé beschreibung
        descripción descrição descrizione omschrijving text
    """),
}
_SMALL = words("total list in of the per en each how approx approximate est estimated retail")
_KNOWN = frozenset(_SMALL).union(*_WORDS.values())
_STAND_IN = re.compile(
    r"tb[acd]|n/?a|nan|null|none|nil|zero|free|nothing|priceless|unknown|-?inf(inity)?|#\w.*|\W+",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


@lru_cache(maxsize=4096)
def _own_words(cell: str) -> tuple[str, ...]:
    """Without its unit, and parted where a program has joined them: prizeName or prizename."""
    parts = re.split(r"[\s_/]+|(?<=[a-z])(?=[A-Z])", _BRACKETS.sub(" ", cell))
    text = " ".join(words(" ".join(part for part in parts if not currency(part))))
    return tuple(part for word in text.replace(" by", "by").split() for part in _unjoined(word))


def _unjoined(word: str) -> tuple[str, ...]:
    halves = ((word[:at], word[at:]) for at in range(3, min(len(word) - 2, 12)))
    return next((pair for pair in halves if word not in _KNOWN and {*pair} <= _KNOWN), (word,))


def role(heading: str) -> Role | None:
    found = next((role for role in Role if {*_own_words(heading)} & {*_WORDS[role]}), None)
    return Role.AMOUNTS if heading_marks(heading).currency else found


def doubt(heading: str, role: Role) -> tuple[bool, int]:
    """The lower, the surer that this heads that role: Value before Cost, and both before Total."""
    own, known = _own_words(heading), _WORDS[role]
    return "total" in own, min((known.index(w) for w in own if w in known), default=len(known))


def is_heading(cell: str) -> bool:
    """Whether the cell has only such words as head a column, as Box of chocolates has not."""
    own = _own_words(cell)
    return _KNOWN.issuperset(own) if own else heading_marks(cell) != Marks()


def is_header(cells: Sequence[str], over_amounts: bool = False) -> bool:
    """Over a column of amounts, words in any language will do."""
    filled = [cell for cell in cells if cell]
    if any(map(_is_content, filled)):
        return False
    if len(filled) > 1:
        alike = over_amounts and len({cell[0].islower() for cell in filled}) == 1
        return alike or any(is_heading(cell) or role(cell) is Role.AMOUNTS for cell in filled)
    # Alone, Cash or Gift is a prize that lacks an amount.
    alone = re.sub(r"(?i)\b(cash|money|gift)\b", "", filled[0])
    return is_heading(alone) and role(alone) in (Role.NAMES, Role.AMOUNTS)


def _is_content(cell: str) -> bool:
    priced = written(cell) or re.search(r"[£$€][1-9]", cell)
    return bool(priced) or (is_stand_in(cell) and not is_heading(cell))


def heading_marks(cell: str) -> Marks:
    """The unit in Value (£), Betrag in EUR, Amount (£k) or Points."""
    counted = _COUNTED.split()
    for inside in _BRACKETS.findall(cell):
        text = re.sub("'?000s?$", "k", inside.strip().removeprefix("in "))
        marks = read_marks("", text) or read_marks(text[:1], text[1:].strip())
        if marks and (marks.word in counted or not {*words(marks.word)} & _KNOWN):
            return marks
    if re.search(r"\d", cell):
        return Marks()
    for part in re.findall(r"[^\s_/,:()]+", cell):
        if part.lower() in counted:
            return Marks(word=part.lower())
        if code := currency(part):
            return Marks(code)
    return Marks()


def is_stand_in(cell: str) -> bool:
    """What people and spreadsheets put where they have no amount."""
    return bool(_STAND_IN.fullmatch(cell))
