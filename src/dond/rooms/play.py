"""Entries that play a match."""

from dond.deck import Deck
from dond.record import move_from_json
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.voting import open_ballot
from dond.rules.errors import DondError, IllegalMove
from dond.rules.money import Money
from dond.words.money import money_of

LONGEST_UNDO = 30


def check_open_for_moves(room: Room) -> None:
    room.in_play()
    if room.paused:
        raise Refusal("paused", "The organiser has paused the game.")
    if room.audience.open_ballot:
        raise Refusal("voting", "The game waits until the vote is closed.")


def move(room: Room, move: object, automatic: bool = False) -> Room:
    check_open_for_moves(room)
    before, turn = room.in_play()
    try:
        made = move_from_json(move)
        match = before.play(made)
    except IllegalMove as error:
        raise IllegalMove(error.reason(money_of(before.board))) from None
    if made.type not in turn.moves:
        raise IllegalMove("Others are still in, so the game is played out with every offer.")
    undo = room.undo
    if turn.seat is None and room.settings.dealer != "boxes":
        undo = ()  # Everyone now knows what that case holds.
    elif not automatic:
        undo = (*undo[1 - LONGEST_UNDO :], before)
    room = room._replace(match=match, seq=room.seq + 1, undo=undo)
    if made.type == "offer" and room.settings.audience:
        return open_ballot(room)
    if match.game.number == before.game.number:
        return room
    seats = tuple(seat._replace(standing=None) for seat in room.seats)
    return room._replace(playing_out=False, seats=seats).reseated()


def shuffle(room: Room, deck: object) -> Room:
    game = room.started().game
    return room._replace(decks={**room.decks, game.number: Deck.from_json(deck, game)})


def take_back(room: Room) -> Room:
    if not room.undo:
        raise Refusal("too_late", "There is no move to take back since a case was last opened.")
    room = room._replace(match=room.undo[-1], undo=room.undo[:-1], seq=room.seq + 1)
    # A vote goes with its offer.
    now = room.game_key, max((offer.round for offer in room.started().game.offers), default=0)
    ballots = tuple(each for each in room.audience.ballots if (each.game, each.round) <= now)
    return room._replace(
        playing_out=False, audience=room.audience._replace(ballots=ballots)
    ).reseated()


def ring(room: Room) -> Room:
    room.in_play()
    return room._replace(rung_at=room.seq)


def pause(room: Room, paused: bool) -> Room:
    room.in_play()
    return room._replace(paused=paused)


def leave_guess(room: Room, seat: int, amount: Money | None) -> Room:
    match, _ = room.in_play()
    if amount is not None and amount not in match.board.amounts:
        raise DondError("A guess must name an amount that is on the board.")
    return room.with_seat(seat, room.seats[seat]._replace(standing=amount)).reseated()


def play_out(room: Room) -> Room:
    check_open_for_moves(room)
    if room.started().game.deal is None:
        raise Refusal("no_deal_yet", "A game is played out only after a deal.")
    return room._replace(playing_out=True)
