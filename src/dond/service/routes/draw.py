"""Drawing the next contestant."""

from dond.rooms.commands import draw
from dond.rooms.hat import read_pasted
from dond.service import bodies
from dond.service.call import Call
from dond.service.routing import ROOM, Routes
from dond.views.draw import Hat, hat_view

routes = Routes()
routes.command("empty-hat", draw.empty_hat)
routes.command("draw", draw.draw, bodies.Drawing)
routes.command("close-draw", draw.close_draw, bodies.Drawing)
routes.command("seat-winner", draw.seat_winner, bodies.SeatingWinner)


@routes.route("GET", f"{ROOM}/hat", "organiser", answer=Hat)
async def hat(call: Call) -> Hat:
    """How many can still be drawn."""
    return hat_view(call.room, call.language)


@routes.route("POST", f"{ROOM}/fill-hat", draw.fill_hat, body=bodies.Filling, answer=Hat)
async def fill_hat(call: Call) -> Hat:
    body = call.body(bodies.Filling)
    pasted = read_pasted(call.room, body.get("text", ""))
    filled = await call.run(draw.fill_hat, **body)
    return hat_view(filled.room, call.language, pasted)
