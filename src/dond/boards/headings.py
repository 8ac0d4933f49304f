"""The words of a list that are no prize: headings, titles and totals."""

import re
import unicodedata
from collections.abc import Sequence

from dond.sheets.currencies import currency
from dond.sheets.notation import Marks, read_marks, written


def _set(words: str) -> tuple[str, ...]:
    return tuple(_words(words))


def _words(text: str) -> list[str]:
    """In small letters and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+|#", "".join(c for c in letters if not unicodedata.combining(c)))


_COUNTED = _set("points pts punkte puntos sweets stars tokens tickets coins credits minutes")
_AMOUNT = _COUNTED + _set("""
    amount amounts amt value values worth price prices cost costs money cash rrp payout winnings
    score betrag wert kosten montant valeur valor importe monto precio preço valore importo prezzo
    bedrag waarde belopp värde beløb beløp værdi verdi kwota wartość cena částka hodnota summa arvo
    сумма стоимость цена 金额 金額 价值 价格 금액
""")
# Best first. Preis and prix are also prices: a column's cells show which.
_LABEL = _set("""
    label labels prize prizes item items gift gifts reward rewards award product what thing
    contents preis preise gewinn gewinne artikel prix lot cadeau premio premios regalo prijs
    pris vinst premie nagroda palkinto приз 奖品 賞品 景品 상품 name names title
    nom nombre nome naam namn navn nazwa название bezeichnung libellé description beschreibung
    descripción descrição descrizione omschrijving text
""")
_NUMBER = _set("""
    # no nr num number id box boxes case cases briefcase envelope card position rank place index
    row order koffer nummer numéro boîte caja qty quantity count stock anzahl menge quantité
""")
_UNIT = _set("currency unit units währung devise moneda valuta")
_NOTES = _set("note notes comment comments sponsor donor donated supplier category type date")
_OTHER = _set("total in of the by per en each approx approximate est estimated retail list")
_KNOWN = frozenset(_AMOUNT + _LABEL + _NUMBER + _UNIT + _NOTES + _OTHER)
_LISTS = frozenset(_LABEL + _set("list of the amount amounts value values")) - {"gift"}

_TOTAL = _set("""
    total totals subtotal sum average mean summe gesamt gesamtsumme gesamtwert gesamtbetrag
    insgesamt zwischensumme totaal totale totalt somme suma razem итого всего 合计 合計 总计 합계
""")
_WITH_TOTAL = _set("""
    grand sub overall all of the in prize prizes value amount cost worth money fund pot budget
    points général
""")
_STAND_IN = re.compile(
    r"tb[acd]|n/?a|nan|null|none|nil|zero|free|nothing|priceless|unknown|-?inf(inity)?|#\w.*|\W+",
    re.IGNORECASE,
)
_TITLE = re.compile(r"^#+ |:$|\b(prizes|prize (list|board)|deal or no deal)\b", re.IGNORECASE)
_YEAR = re.compile(r"(^|[^\d\W]\W*\s)20[1-4]\d$")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def _own_words(cell: str) -> list[str]:
    """A heading's words, without its unit."""
    parts = re.split(r"[\s_/]+", _BRACKETS.sub(" ", cell))
    return _words(" ".join(part for part in parts if not currency(part)))


def is_heading(cell: str) -> bool:
    """Whether the cell has only such words as head a column, as Box of chocolates has not."""
    words = _own_words(cell)
    return _KNOWN.issuperset(words) if words else heading_marks(cell) != Marks()


def is_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    if any(map(written, filled)):
        return False
    if len(filled) == 1:
        return _heads_alone(filled[0])
    if any(is_stand_in(cell) and not is_heading(cell) for cell in filled):
        return False
    return any(is_heading(cell) or heads_amounts(cell) for cell in filled)


def _heads_alone(cell: str) -> bool:
    """Prize or Value (£), but not Cash or Gift card, which are prizes that lack an amount."""
    if is_total(cell) or not is_heading(cell):
        return False
    return heads_list(cell) or heads_amounts(re.sub("(?i)cash|money", "", cell))


def heads_amounts(cell: str) -> bool:
    words = _own_words(cell)
    return bool({*words} & {*_AMOUNT} or heading_marks(cell).currency)


def heads_numbers(cell: str) -> bool:
    """Box numbers, places and quantities: figures that are not what a prize is worth."""
    return bool({*_own_words(cell)} & {*_NUMBER}) and not heads_amounts(cell)


def heads_list(cell: str) -> bool:
    """Whether the cell could head a list of names."""
    words = _own_words(cell)
    return bool(words) and _LISTS.issuperset(words)


def heads_notes(cell: str) -> bool:
    return bool({*_own_words(cell)} & {*_NOTES})


def heads_units(cell: str) -> bool:
    return " ".join(_words(cell)) in _UNIT


def label_rank(cell: str) -> int:
    """The lower, the surer that this heads the prizes' names."""
    words = _own_words(cell)
    unknown = len(_LABEL) + is_heading(cell)
    return min((_LABEL.index(word) for word in words if word in _LABEL), default=unknown)


def heading_marks(cell: str) -> Marks:
    """The unit in Value (£), Betrag in EUR, Amount (£k) or Points."""
    for inside in _BRACKETS.findall(cell):
        text = re.sub("'?000s?$", "k", inside.strip().removeprefix("in "))
        marks = read_marks("", text) or read_marks(text[:1], text[1:].strip())
        if marks and (marks.word in _COUNTED or not {*_words(marks.word)} & _KNOWN):
            return marks
    if re.search(r"\d", cell):
        return Marks()
    for part in re.findall(r"[^\s_/,:()]+", cell):
        if part.lower() in _COUNTED:
            return Marks(word=part.lower())
        if code := currency(part):
            return Marks(code)
    return Marks()


def is_total(cell: str) -> bool:
    """Total or Grand total (£), but not Total Recall DVD."""
    words = {*_own_words(cell)}
    return bool(words & {*_TOTAL}) and words <= {*_TOTAL, *_WITH_TOTAL}


def is_stand_in(cell: str) -> bool:
    """What people and spreadsheets put where they have no amount."""
    return bool(_STAND_IN.fullmatch(cell))


def is_title(text: str) -> bool:
    """Whether the text says by itself that it is a title."""
    return bool(_TITLE.search(text))


def ends_in_year(text: str) -> bool:
    return bool(_YEAR.search(text))
