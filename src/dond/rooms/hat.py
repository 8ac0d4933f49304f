"""Who can be drawn, and what pasted names and ranges of tickets would add to them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dond.rooms.draw import MOST_IN_THE_HAT, Entrant
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError
from dond.rules.message import Message, msg, plural
from dond.rules.names import look, typed_name
from dond.rules.text import LONGEST_LABEL, quoted

_NUMBER = r"[0-9]{1,3},[0-9]{3}|[0-9]{1,9}"
# 1-250, Blue 101 to 200, A1-A50, 1-100 pink, or one ticket. A book's name may have a number too.
_TICKETS = re.compile(
    rf"(?P<book>[^,;]*?)(?<![0-9])(?P<first>{_NUMBER})"
    rf"(?:(?: ?(?:[-‐-―−]|\.\.+|to) ?| (?:al?|à|au|até|bis|tot|t/m) )"
    rf"(?P=book)?(?P<last>{_NUMBER})(?P<after> [^0-9,;]+)?)?",
    re.IGNORECASE,
)


class Pasted(NamedTuple):
    entrants: list[Entrant]
    taken: list[Message]
    left_out: list[Message]


def in_the_hat(room: Room) -> list[Entrant]:
    """Each once, however many ways they came in."""
    draw, out = room.draw, _had_their_turn(room)
    devices = {winner.entrant.device for winner in draw.winners}
    members = room.audience.members.values() if draw.audience else ()
    along = {look(m.name): Entrant(m.name, device=m.device) for m in members}
    return [
        entrant
        for key, entrant in {**draw.hat, **along}.items()
        if key not in out and not (entrant.device and entrant.device in devices)
    ]


def read_pasted(room: Room, text: str) -> Pasted:
    pasted, names = Pasted([], [], []), list[str]()
    seen, out = set(room.draw.hat), _had_their_turn(room)
    space = MOST_IN_THE_HAT - len(seen)
    for piece in _pieces(text):
        try:
            entrants = _entrants(piece, space)
        except Refusal:
            raise
        except DondError as error:
            # Translators: {reason} is a whole sentence.
            why = msg("Left out {text}. {reason}", text=quoted(piece), reason=error.message)
            pasted.left_out.append(why)
            continue
        space -= len(entrants)  # Repeats count too, or there would be no end to reading them.
        new = {key: e for e in entrants if (key := look(e.name)) not in seen and key not in out}
        seen.update(new)
        pasted.entrants.extend(new.values())
        if repeats := len(entrants) - len(new):
            again = plural(
                "{text}: left out {count} that is in the hat already, or has had a turn.",
                "{text}: left out {count} that are in the hat already, or have had a turn.",
                repeats,
            )
            pasted.left_out.append(again.given(text=quoted(piece)))
        if taken := [each.name for each in new.values()]:
            if entrants[0].ticket:
                pasted.taken.append(_took(_TOOK_TICKETS, taken))
            else:
                names += taken
    if names:
        pasted.taken.insert(0, _took(_TOOK_NAMES, names))
    return pasted


_TOOK_NAMES = plural("Added {count} name: {span}.", "Added {count} names: {span}.")
_TOOK_TICKETS = plural("Added {count} ticket: {span}.", "Added {count} tickets: {span}.")


def _took(said: Message, names: list[str]) -> Message:
    span = ", ".join(names) if len(names) < 4 else f"{names[0]} … {names[-1]}"
    return said.given(count=len(names), span=span)


def _had_their_turn(room: Room) -> set[str]:
    """Whoever was drawn, there or not, or has played, or will have a seat anyway."""
    matches = [each.match for each in room.past] + ([room.match] if room.match else [])
    guests = [s for s in (*room.seats[1:], *room.latecomers) if s.device not in room.organisers]
    names = {winner.entrant.name for winner in room.draw.winners}
    names.update(seat.name for seat in (*room.seats[:1], *guests))
    names.update(name for match in matches for name in match.players)
    return set(map(look, names))


def _pieces(text: str) -> Iterator[str]:
    """One to a line. Commas divide tickets or a lone line, but not a list's "Smith, Jo"."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    for line in lines:
        parts = [part.strip() for part in re.split("[,;]", line) if part.strip()]
        is_one_range = _is_range(line) and sum(map(_is_range, parts)) < 2  # 1-1,000, not 1-9,11-20.
        if is_one_range or not (len(lines) == 1 or all(map(_tickets, parts))):
            yield line
        else:
            yield from parts


def _tickets(piece: str) -> re.Match[str] | None:
    return _TICKETS.fullmatch(piece) if len(piece) <= LONGEST_LABEL else None


def _is_range(piece: str) -> bool:
    return bool((found := _tickets(piece)) and found["last"])


def _entrants(piece: str, space: int) -> list[Entrant]:
    found = _tickets(piece)
    if not (found and found["last"]):
        _check_space(1, space)
        return [Entrant(typed_name(piece), ticket=bool(found))]
    first, last = (found[end].replace(",", "") for end in ("first", "last"))
    numbers = range(int(first), int(last) + 1)
    if not numbers:
        raise DondError(msg("A range of tickets must begin with the lower number."))
    _check_space(len(numbers), space)
    book, after = found["book"], found["after"] or ""
    return [Entrant(typed_name(f"{book}{n:0{len(first)}}{after}"), True) for n in numbers]


def _check_space(wanted: int, space: int) -> None:
    if wanted > space:
        full = msg("The hat holds {most} names and tickets at most, so nothing was added.")
        raise Refusal("full", full.given(most=MOST_IN_THE_HAT))
