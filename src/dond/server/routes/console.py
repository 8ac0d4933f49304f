"""The compère's cues."""

from typing import NotRequired

from dond.rooms.log import Entry, entry
from dond.rooms.play import check_open_for_moves
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.server.bodies import AtSeq
from dond.server.endpoints import ROOM, Call, endpoint


class Revealing(AtSeq):
    prize: NotRequired[int]


@endpoint("POST", f"{ROOM}/reveal", "organiser", body=Revealing)
async def reveal(call: Call) -> object:
    """Let a held reveal go, or with real boxes say which prize came out."""

    def decide(room: Room) -> list[Entry]:
        check_open_for_moves(room)
        room.check_seq(call.peek("seq"))
        (match, turn), prize = room.in_play(), call.body(Revealing).get("prize")
        if turn.seat is not None:
            raise Refusal("nothing_held", "No case is waiting to be revealed.")
        deck = room.decks.get(match.game.number)
        move = deck.reveal(turn) if deck else turn.move("reveal", prize)
        return [entry("move", move=move.given())]

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/ring", "organiser")
async def ring(call: Call) -> object:
    """Ring the phone on every screen. The offer that follows does not ring it again."""
    return await call.enter(entry("ring"))
