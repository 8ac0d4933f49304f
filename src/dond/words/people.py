"""Players in sentences. "You" and "Banker" are the two names with a grammar of their own."""

from collections.abc import Iterable, Sequence

from dond.rules.text import listed

YOU = "You"
BANKER = "Banker"

_IRREGULAR = {"are": "is", "guess": "guesses"}


def subject(name: str) -> str:
    return "The Banker" if name == BANKER else name


def within(name: str) -> str:
    """The name in the middle of a sentence."""
    return {YOU: "you", BANKER: "the Banker"}.get(name, name)


def whose(name: str) -> str:
    return "your" if name == YOU else f"{within(name)}'s"


def does(name: str, verb: str, *, first: bool = True) -> str:
    """Ann picks, or You pick."""
    if name != YOU:
        verb = _IRREGULAR.get(verb) or f"{verb}s"
    return f"{subject(name) if first else within(name)} {verb}"


def told(name: str, order: str) -> str:
    """Ann, pick a case."""
    return order[0].upper() + order[1:] if name == YOU else f"{name}, {order}"


def together(players: Sequence[str], seats: Iterable[int], verb: str) -> str:
    """Ann leads, or Ann and Bo lead."""
    names = [players[seat] for seat in seats]
    return does(names[0], verb) if len(names) == 1 else f"{listed(names)} {verb}"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 'es' if thing.endswith('x') else 's'}"
