"""What one device holds in a room. It is asked for apart, since the view is everyone's."""

from typing_extensions import TypedDict

from dond.analysis.standing import turns_to_come
from dond.rooms.room import Room
from dond.views.audience import MemberView, member_view
from dond.views.calls import CallerView, caller_view
from dond.views.quiz import OwnAnswer, own_answer
from dond.words.language import Language


class HeldSeat(TypedDict):
    seat: int
    to_come: str
    standing: str | None


class Me(TypedDict):
    organiser: bool
    seats: list[HeldSeat]
    latecomer: str | None
    member: MemberView | None
    caller: CallerView | None  # If they have no part in this game, and may call its offers.
    answer: OwnAnswer | None  # Of someone who plays in a quiz.


def holdings(room: Room, device: str, language: Language) -> Me:
    return {
        "organiser": device in room.organisers,
        "seats": [_held(room, seat, language) for seat in room.seats_of(device)],
        "latecomer": next((each.name for each in room.latecomers if each.device == device), None),
        "member": member_view(room, device, language),
        "caller": caller_view(room, device),
        "answer": own_answer(room, device),
    }


def _held(room: Room, seat: int, language: Language) -> HeldSeat:
    to_come = turns_to_come(room.match.game, seat) if room.match and room.turn else []
    standing = room.seats[seat].standing
    return {
        "seat": seat,
        "to_come": " ".join(map(language.say, to_come)),
        "standing": None if standing is None else language.money_of(room.plan.board)(standing),
    }
