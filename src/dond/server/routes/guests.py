"""What the page does for anyone in a room."""

from typing_extensions import TypedDict

from dond.analysis import aids
from dond.analysis.standing import turns_to_come
from dond.rooms import codes, spare_key
from dond.rooms.log import Entry, entry
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError, IllegalMove
from dond.server.bodies import AtSeq, Claiming, Joining, StandingGuess, TypedAmount
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.site import caller
from dond.views.audience import MemberView, member_view
from dond.views.scene import offer_view
from dond.views.schema import OfferView
from dond.words.events import result
from dond.words.language import ENGLISH
from dond.words.money import money_of, read_amount


class Done(TypedDict):
    pass


class HeldSeat(TypedDict):
    seat: int
    to_come: str
    standing: str | None


class Me(TypedDict):
    organiser: bool
    seats: list[HeldSeat]
    latecomer: str | None
    member: MemberView | None


class Quote(TypedDict):
    amount: int | None  # Null if the text is no amount that may be named: the warning says why.
    text: str
    effect: str
    warning: str | None


class Sheet(TypedDict):
    game: int
    gains: list[list[str]]  # By finished game, and then by seat.
    offers: list[OfferView]
    fees: list[str]
    earlier: list[str]


@endpoint("GET", f"{ROOM}/me", "guest", answer=Me)
async def me(call: Call) -> Me:
    """What this device holds."""
    room, money = call.host.room, money_of(call.host.room.plan.board)
    seats: list[HeldSeat] = []
    for seat in room.seats_of(call.device):
        standing = room.seats[seat].standing
        seats.append(
            {
                "seat": seat,
                "to_come": " ".join(map(ENGLISH.say, turns_to_come(room.match.game, seat)))
                if room.match and room.turn
                else "",
                "standing": None if standing is None else money(standing),
            }
        )
    return {
        "organiser": call.device in room.organisers,
        "seats": seats,
        "latecomer": next((e.name for e in room.latecomers if e.device == call.device), None),
        "member": member_view(room, call.device, ENGLISH),
    }


@endpoint("POST", f"{ROOM}/latecomers", body=Joining, answer=Done)
async def come_late(call: Call) -> Done:
    """Watch, and wait for a seat in the next match."""
    body = call.body(Joining)
    if "token" not in body:
        raise DondError("A latecomer must bring a token.")
    device = codes.hashed(body["token"])
    arrival = entry("come_late", name=body["name"], device=device)
    await call.change(lambda room: [] if room.knows(device) else [arrival])
    return {}


@endpoint("POST", f"{ROOM}/claims", body=Claiming, answer=Done)
async def claim(call: Call) -> Done:
    """Use a pass, or the spare key that `dond organiser` makes."""
    body, folder, code = call.body(Claiming), call.site.folder, call.host.room.code
    secret, device = codes.hashed(codes.tidy(body["secret"])), codes.hashed(body["token"])
    if spare_key.fits(folder, code, secret):
        await call.enter(entry("take_over", device=device, key=secret))
        spare_key.destroy(folder, code)
        return {}
    try:
        await call.enter(entry("claim", hash=secret, device=device))
    except Refusal as error:
        if error.code == "no_pass":
            call.site.wrong_codes.spend(caller(call.request))
        raise
    return {}


@endpoint("POST", f"{ROOM}/hurry", "guest", answer=Done)
async def hurry(call: Call) -> Done:
    """Hurry what every screen is playing."""
    room = call.host.room
    if not (room.seats_of(call.device) or call.device in room.organisers):
        raise Refusal("not_playing", "Only a player or the organiser can hurry the show.")
    call.host.hurry()
    return {}


@endpoint("POST", f"{ROOM}/play-out", "guest", body=AtSeq)
async def play_out(call: Call) -> object:
    """After a deal, have the rest of the game play itself out."""

    def decide(room: Room) -> list[Entry]:
        contestant = room.seats[room.started().game.contestant]
        if call.device != contestant.device and call.device not in room.organisers:
            raise Refusal("not_your_seat", "Only the contestant can play the game out.")
        room.check_seq(call.body(AtSeq)["seq"])
        return [entry("play_out")]

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/standing-guess", "guest", body=StandingGuess)
async def leave_guess(call: Call) -> object:
    """Leave a free guess to be made for this seat until the game ends, or withdraw it."""
    body = call.body(StandingGuess)

    def decide(room: Room) -> list[Entry]:
        if body["seat"] not in room.seats_of(call.device):
            raise Refusal("not_your_seat", "This device does not hold that seat.")
        return [entry("leave_guess", **body)]

    return await call.change(decide)


@endpoint("POST", f"{ROOM}/quote", body=TypedAmount, answer=Quote)
async def quote(call: Call) -> Quote:
    """Read an offer or a counter as it is typed, and say what it would mean."""
    match, turn = call.host.room.in_play()
    money, typed = money_of(match.board), call.body(TypedAmount)["text"]
    try:
        amount = read_amount(typed, match.board.unit)
        match.play(turn.move("counter" if "counter" in turn.moves else "offer", amount))
    except DondError as error:  # Half-typed amounts are expected here, so this is no failure.
        why = error.reason(money) if isinstance(error, IllegalMove) else str(error)
        return {"amount": None, "text": "", "effect": "", "warning": why}
    counts = turn.step in ("offer", "haggle")
    return {
        "amount": amount,
        "text": money(amount),
        "effect": ENGLISH.say(aids.effect(match.game, amount)) if counts else "",
        "warning": ENGLISH.say(aids.warning(match.game, amount)) or None if counts else None,
    }


@endpoint("GET", f"{ROOM}/sheet", answer=Sheet)
async def sheet(call: Call) -> Sheet:
    """The score sheet, every figure named in this game, the fee chart, and earlier matches."""
    room = call.host.room
    match = room.started()
    money, stakes = money_of(match.board), match.setup.mode.stakes(match.game)
    return {
        "game": match.game.number,
        "gains": [list(map(money, game.gains)) for game in match.games[: match.games_finished]],
        "offers": [offer_view(each, match.game, ENGLISH) for each in match.game.offers],
        "fees": list(map(money, stakes.fees)) if stakes else [],
        "earlier": [
            ENGLISH.say(result(each.setup, each.leaders, each.scores)) for each in room.past
        ],
    }
