"""Moving, and the organiser's hand on a match."""

from dond.rooms import everyone
from dond.rooms.commands import FINISHING, IN_PLAY, Caller, Entries, command
from dond.rooms.entries.play import GuessLeft, MoveMade, Paused, PhoneRung, PlayOutAsked, TakenBack
from dond.rooms.pace import Showing
from dond.rooms.refusals import Code, Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError, IllegalMove
from dond.rules.message import msg
from dond.rules.modes.show import is_twist
from dond.rules.money import Money
from dond.rules.moves import Move, well_formed
from dond.rules.turn import Turn

_MOVING: tuple[Code, ...] = (*IN_PLAY, "paused", "voting", "stale")
_NOT_YOUR_SEAT = msg("This device does not hold that seat.")


@command("guest", "not_your_seat", *_MOVING, "illegal", storing=FINISHING)
def move(room: Room, caller: Caller, seq: int | None, move: Move) -> Entries:
    """Make a move for one of this token's seats."""
    seats = room.seats_of(caller.device)
    if room.settings.everyone and room.match and caller.device in room.audience.members:
        _open_for_moves(room, seq)
        member = everyone.chooser(room)
        if not (member and member.device == caller.device and move.type in ("pick", "open")):
            raise Refusal("not_your_seat", msg("It is not your turn."))
        seats = [room.match.game.contestant]
    if not seats or (type(move.seat) is int and move.seat not in seats):
        raise Refusal("not_your_seat", _NOT_YOUR_SEAT)
    return _moved(room, seq, move)


@command("organiser", "not_your_seat", *_MOVING, "illegal", storing=FINISHING)
def move_for(room: Room, caller: Caller, seq: int | None, move: Move) -> Entries:
    """Move for someone who is away."""
    room.check_unaided()
    return _moved(room, seq, move)


@command("organiser", *_MOVING, "nothing_held", "illegal", storing=FINISHING)
def reveal(
    room: Room, caller: Caller, seq: int, prize: int | None = None, outcome: str | None = None
) -> Entries:
    """Let a held reveal go, or with real boxes say which prize came out, or which outcome."""
    turn = _open_for_moves(room, seq)
    if turn.seat is not None:
        raise Refusal("nothing_held", msg("Nothing is waiting to be revealed."))
    deck = room.decks.get(room.started().game.number)
    seen = turn.move("unbox", outcome) if turn.outcomes else turn.move("reveal", prize)
    return [MoveMade(deck.reveal(turn) if deck else seen)]


@command("organiser", "stale", "too_late")
def take_back(room: Room, caller: Caller, seq: int) -> Entries:
    """Undo the last move that a person or their timer made, and the automatic ones after it."""
    _check_seq(room, seq)
    if not room.undo:
        raise Refusal("too_late", msg("There is no move to take back since the last reveal."))
    return [TakenBack()]


@command("organiser", *IN_PLAY)
def ring(room: Room, caller: Caller) -> Entries:
    """Ring the phone on every screen. The offer that follows does not ring it again."""
    room.in_play()
    return [PhoneRung()]


@command("organiser", *IN_PLAY)
def pause(room: Room, caller: Caller, paused: bool) -> Entries:
    """Pause the game, or go on."""
    room.in_play()
    return [Paused(paused)]


@command("guest", "not_your_seat", *IN_PLAY, "malformed")
def leave_guess(room: Room, caller: Caller, seat: int, amount: Money | None) -> Entries:
    """Leave a free guess to be made for this seat until the game ends, or withdraw it."""
    if seat not in room.seats_of(caller.device):
        raise Refusal("not_your_seat", _NOT_YOUR_SEAT)
    match, _ = room.in_play()
    if amount is not None and amount not in match.board.amounts:
        raise DondError(msg("A guess must name an amount that is on the board."))
    return [GuessLeft(seat, amount)]


@command("guest", "not_your_seat", *_MOVING, "no_deal_yet", "illegal")
def play_out(room: Room, caller: Caller, seq: int) -> Entries:
    """After a deal, have the rest of the game play itself out."""
    game = room.started().game
    if caller.device not in (room.seats[game.contestant].device, *room.organisers):
        raise Refusal("not_your_seat", msg("Only the contestant can play the game out."))
    _check_seq(room, seq)
    turn = _open_for_moves(room, seq)
    if game.deal is None:
        raise Refusal("no_deal_yet", msg("A game is played out only after a deal."))
    _check_no_questions(room)
    return [] if is_twist(turn) else [PlayOutAsked()]


@command("guest", "not_playing", storing=())
def hurry(room: Room, caller: Caller, showing: Showing = "play") -> Entries:
    """Hurry what every screen is playing. That changes only the schedule, so nothing is stored."""
    if caller.device in room.organisers:
        return []
    seats, match = room.seats_of(caller.device), room.match
    if match and seats:
        game = match.game if showing == "play" or match.finished else match.games[-2]
        if room.played_alone or (game.contestant in seats and showing != "result"):
            return []
    raise Refusal("not_playing", msg("Only the contestant or the organiser can hurry the show."))


def _moved(room: Room, seq: int | None, move: Move) -> Entries:
    """The rules judge the move itself, as its entry is applied."""
    if move.type in ("reveal", "unbox"):
        raise Refusal("not_your_seat", msg("Only the dealer makes a reveal."))
    turn, rules = _open_for_moves(room, seq), room.started().turn
    if move.type not in turn.moves and rules and move.type in rules.moves:
        _check_no_questions(room)
        raise IllegalMove(msg("Others are still in, so the game is played out with every offer."))
    return [MoveMade(well_formed(move))]


def _open_for_moves(room: Room, seq: int | None) -> Turn:
    _, turn = room.in_play()
    if room.paused:
        raise Refusal("paused", msg("The organiser has paused the game."))
    if room.audience.open_ballot or room.question_on_stage:
        raise Refusal("voting", msg("The game waits until the vote is closed."))
    _check_seq(room, seq)
    return turn


def _check_no_questions(room: Room) -> None:
    if room.has_questions_left:  # Q5.
        raise IllegalMove(msg("There are questions still to be asked."))


def _check_seq(room: Room, seq: int | None) -> None:
    if seq not in (None, room.seq):
        raise Refusal("stale", msg("The game has moved on since that was on the screen."))
