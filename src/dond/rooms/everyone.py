"""Everyone at once (E1 to E4): a show whose contestant's seat is empty, and whose members play.

The rules see one contestant, who deals when the last member does and never swaps. What each
member has won follows from the ballots, in `results.py`.
"""

from dond.analysis.aids import mean
from dond.rooms import quiz
from dond.rooms.audience import Ballot, Member
from dond.rooms.room import Room
from dond.rules.moves import Move

FEWEST_PLAYERS = 2
GAMES = 3
PATIENCE = 20  # Seconds that a phone is waited for, if the organiser has set no timer.


def ballot_due(room: Room) -> Ballot | None:
    """What the last move has given the players to answer."""
    game, turn = room.started().game, room.turn
    if turn is None or turn.step not in ("answer", "swap"):
        return None
    ballot = Ballot(room.seq, room.game_key, game.round, game.offers[-1].amount, mean(game))
    if turn.step == "swap":
        ballot = ballot._replace(kind="swap", choices=("keep", "swap"))
    return ballot if room.audience.asked(ballot) else None


def shared_move(room: Room) -> Move | None:
    """What the empty seat tells the rules, once the answers have been shown."""
    turn = room.turn
    if turn is None or turn.step not in ("answer", "swap"):
        return None
    goes_on = room.audience.anyone_in(room.game_key)  # E2.
    return turn.move("keep" if turn.step == "swap" else "no_deal" if goes_on else "deal")


def chooser(room: Room) -> Member | None:
    """E1, Q2: who picks or opens next. With nobody, the case is chosen at random."""
    return room.audience.next_in_turn(quiz.may_choose(room))


def is_choosing(room: Room) -> bool:
    turn = room.turn
    asking = room.audience.open_ballot or room.question_on_stage
    return bool(turn and turn.step in ("pick", "open") and not asking)


def waited_for(room: Room) -> list[Member]:
    if ballot := room.audience.open_ballot:
        return [each for each in room.audience.asked(ballot) if each.device not in ballot.votes]
    member = chooser(room) if is_choosing(room) else None
    return [member] if member else []


def time_limit(room: Room) -> int:
    """In seconds, or 0. The organiser is not hurried through the teams' answers."""
    if room.settings.timer:
        return room.settings.timer
    if room.question_on_stage:  # The teacher judges how long it needs.
        return 0
    return 0 if any(each.is_team for each in waited_for(room)) else PATIENCE


def devices(room: Room) -> set[str]:
    """Those that play. While none of them is there, no time runs out."""
    playing = room.audience.playing(room.game_key)
    teams = room.organisers if any(each.is_team for each in playing) else ()
    return {*(each.device for each in playing), *teams}
