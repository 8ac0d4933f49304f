"""The order in which a question's choices are shown.

Many files list the right answer first, so their order is kept only where a choice's meaning
needs it. Choices that have an order of their own are put into it, however they came.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from random import Random

_YES = re.compile(
    "true|yes|verdadero|sí|vrai|oui|wahr|richtig|ja|vero|sì|verdadeiro|sim|waar|juist"
)
_NO = re.compile("false|no|falso|faux|non|falsch|nein|não|onwaar|onjuist|nee")
_JOINING = re.compile(
    "and|or|both|only|n?either|nor|but|not|answers?|options?|are|correct"
    "|y|o|ni|solo|ambas|et|ou|und|oder|nur|e|ed|en|of|alleen"
)
_SUMMING_UP = re.compile(
    r"^(all|none|both|neither|any|either)( (of )?(the |these|them|those)?"
    r"(above|others|previous|preceding)?( answers| options| choices)?)?( (are|is) \w+)?$"
    r"|\b(of the above|las anteriores|los anteriores|as anteriores|das anteriores|ci-dessus"
    r"|ces réponses|réponses précédentes|genannten|precedenti|bovenstaande)\b"
)
_NUMBER = re.compile(
    r"([-−]?)([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:[.,]([0-9]+))?(?:/([1-9][0-9]*))?"
)


def shown_order(choices: Sequence[str], chance: Random) -> tuple[int, ...]:
    """Positions in `choices`."""
    plain = [choice.casefold().strip(" .!") for choice in choices]
    order = list(range(len(plain)))
    last = sorted((at for at in order if _SUMMING_UP.search(plain[at])), key=plain.__getitem__)
    rest = [at for at in order if at not in last]
    if ranks := _ranks([plain[at] for at in rest]):
        return (*sorted(rest, key=lambda at: (ranks[rest.index(at)], choices[at])), *last)
    in_the_middle = any(rest[0] < at < rest[-1] for at in last) if rest else False
    if in_the_middle or any(_names_others(text, len(plain)) for text in plain):
        return tuple(order)
    chance.shuffle(rest)
    return (*rest, *last)


def _ranks(texts: list[str]) -> Sequence[Fraction | int] | None:
    """True before false, letters by the alphabet, and numbers of one kind from the least."""
    if all(_YES.fullmatch(text) or _NO.fullmatch(text) for text in texts):
        return [bool(_NO.fullmatch(text)) for text in texts]
    if all(len(text) == 1 and text.isalpha() for text in texts):
        return [ord(text) for text in texts]
    numbers = [found for text in texts if (found := _NUMBER.search(text))]
    kinds = {_NUMBER.sub("#", text, count=1) for text in texts}
    return list(map(_value, numbers)) if len(numbers) == len(texts) and len(kinds) == 1 else None


def _value(number: re.Match[str]) -> Fraction:
    minus, units, decimals, over = number.groups()
    size = Fraction(f"{units.replace(',', '')}.{decimals or 0}") / int(over or 1)
    return -size if minus else size


def _names_others(text: str, choices: int) -> bool:
    """As "Both A and B" and "1 and 3 only" do."""
    words, names = re.findall(r"\w+", text), {*"abcdefgh"[:choices], *"12345678"[:choices]}
    named = [word for word in words if not _JOINING.fullmatch(word)]
    listed = len(named) < len(words) or not "".join(named).isdigit()
    return len(words) > 1 and bool(named) and listed and names.issuperset(named)
