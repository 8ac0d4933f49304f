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
_OPERATOR = re.compile(r"[-+−×÷*^=<>]")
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
    if in_the_middle or any(_names_others(at, choices) for at in order):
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


def _names_others(at: int, choices: Sequence[str]) -> bool:
    """As "Both A and B" does. Among pairs of numbers, "3 and 4" is just one more."""
    places = {name: n for n in range(min(len(choices), 8)) for name in ("abcdefgh"[n], str(n + 1))}
    named = _listed(choices[at])
    if not named or not places.keys() >= named:
        return False
    others = {places[name] for name in named}
    return at not in others and not all(_listed(choices[other]) for other in others)


def _listed(choice: str) -> set[str]:
    """The letters or numbers in a choice that only lists some."""
    words = re.findall(r"\w+", choice.casefold())
    named = [word for word in words if not _JOINING.fullmatch(word)]
    is_a_number = len(named) == len(words) and "".join(named).isdigit()
    is_algebra = choice.islower() and _OPERATOR.search(choice)
    if len(words) < 2 or is_a_number or is_algebra:
        return set()
    return set(named) if all(len(word) == 1 or word.isdigit() for word in named) else set()
