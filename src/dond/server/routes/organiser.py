"""What only the organiser can do."""

from dond.record import board_to_json
from dond.rooms import matches, seating, spare_key
from dond.rooms.log import Entry, entry
from dond.rooms.room import Room
from dond.server import bodies
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.routes.contract import check_not_a_reveal, moved, planned
from dond.server.routes.guests import Done


@endpoint("POST", f"{ROOM}/plan", "organiser", body=bodies.PlanData)
async def plan(call: Call) -> object:
    """Change the mode or the options before a match, and the board if one is given."""
    body = call.body(bodies.PlanData)

    def decide(room: Room) -> list[Entry]:
        chosen = planned(body)
        if "board" not in body:
            chosen["board"] = board_to_json(room.plan.board)
        return [entry("plan", **chosen)]

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/settings", "organiser", body=bodies.SettingsData)
async def settle(call: Call) -> object:
    """Change the settings that are given."""
    return await call.enter(entry("settle", settings=call.body(bodies.SettingsData)))


@endpoint("POST", f"{ROOM}/computers", "organiser", body=bodies.NewComputer)
async def add_computer(call: Call) -> object:
    """Give a new seat to a computer."""
    character = call.body(bodies.NewComputer).get("character", "television")
    return await call.change(
        lambda room: [entry("add_computer", name=seating.computer_name(room), character=character)]
    )


@endpoint("POST", f"{ROOM}/order", "organiser", body=bodies.Ordering)
async def order(call: Call) -> object:
    """Put the seats in this order. The first banks first."""
    return await call.enter(entry("order", **call.body(bodies.Ordering)))


@endpoint("POST", f"{ROOM}/remove", "organiser", body=bodies.Named)
async def remove(call: Call) -> object:
    """Remove a seat before the match, or someone who has none."""
    return await call.enter(entry("remove", **call.body(bodies.Named)))


@endpoint("POST", f"{ROOM}/hand", "organiser", body=bodies.Handing)
async def hand(call: Call) -> object:
    """Hand a seat to a computer of this character, or with none to this device."""
    body = call.body(bodies.Handing)
    device = None if "character" in body else call.device
    return await call.enter(entry("hand", **body, device=device))


@endpoint("POST", f"{ROOM}/moves-for", "organiser", body=bodies.Moving)
async def move_for(call: Call) -> object:
    """Move for someone who is away."""

    def decide(room: Room) -> list[Entry]:
        check_not_a_reveal(call)
        return moved(call, room)

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/take-back", "organiser", body=bodies.AtSeq)
async def take_back(call: Call) -> object:
    """Undo a person's last move, and the automatic ones after it."""

    def decide(room: Room) -> list[Entry]:
        room.check_seq(call.body(bodies.AtSeq)["seq"])
        return [entry("take_back")]

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/pause", "organiser", body=bodies.Pausing)
async def pause(call: Call) -> object:
    """Pause the game, or go on."""
    return await call.enter(entry("pause", **call.body(bodies.Pausing)))


@endpoint("POST", f"{ROOM}/end", "organiser")
async def end(call: Call) -> object:
    """End the match here, with the scores as they stand."""
    return await call.enter(entry("end"))


@endpoint("POST", f"{ROOM}/rematch", "organiser", body=bodies.Rematch)
async def rematch(call: Call) -> object:
    """Begin the next match, at once or from the lobby. Latecomers get the seats that are free."""
    body = call.body(bodies.Rematch)

    def decide(room: Room) -> list[Entry]:
        match, entries = room.started(), [entry("back_to_lobby")]
        if body.get("without_won"):
            board = board_to_json(matches.board_without(match.board, matches.prizes_won(match)))
            entries.append(entry("plan", mode=match.mode, board=board, options=match.options))
        if "contestant" in body:
            entries.append(entry("name_contestant", name=body["contestant"], device=call.device))
        return entries if body.get("lobby") else [*entries, entry("start")]

    return await call.change(decide)


@endpoint("DELETE", ROOM, "organiser", answer=Done)
async def delete(call: Call) -> Done:
    """Delete the room and all its matches."""
    await call.site.house.delete(call.host)
    spare_key.destroy(call.site.folder, call.host.room.code)  # Another room may get this code.
    return {}
