"""What a room does by itself. It moves for a person only if they or the organiser have asked."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from dond.autoplay import Arranged, Automatic, automatic
from dond.bots import Computer
from dond.bots.steady import Steady
from dond.deck import Deck
from dond.quizzes.order import shown_order
from dond.rooms import everyone, names, quiz
from dond.rooms.entries import Entry
from dond.rooms.entries.play import MoveMade, Shuffled
from dond.rooms.entries.quiz import QuestionAsked
from dond.rooms.entries.seats import NameGiven
from dond.rooms.entries.votes import VoteClosed
from dond.rooms.log import Step, apply
from dond.rooms.room import Room
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.rules.turn import Turn
from dond.words.language import ENGLISH, Language
from dond.words.lessons import READING, lesson_is_new

THINKING = 0.45
FLIPS_ITSELF = 3.0


class Later(NamedTuple):
    """A move, or the close of a vote, that waits for the screens, and then for so many seconds."""

    seconds: float
    choose: Callable[[], Move | Entry]
    timer: bool = False
    # If `choose` has to solve the game: a quick choice, for when there is no time to.
    hasty: Callable[[], Move] | None = None

    def entry(self, chosen: Move | Entry) -> Entry:
        if isinstance(chosen, Entry):
            return chosen
        return MoveMade(chosen, automatic=True, timed_out=self.timer)


def follow(
    room: Room, entries: Iterable[Entry], chance: Random, language: Language = ENGLISH
) -> list[Step]:
    """These entries, each with all that follows from it at once. `language` is for a new name."""
    steps = []
    for asked in entries:
        entry: Entry | None = asked
        while entry:
            room = apply(room, entry)
            steps.append(Step(entry, room))
            entry = _at_once(room, chance, language)
    return steps


def later(room: Room) -> Later | None:
    match, turn = room.match, room.turn
    if room.settings.everyone and (room.audience.open_ballot or _a_player_chooses(room)):
        return _for_everyone(room)
    if not (match and turn and (due := _automatic(room, match, turn))):
        return None
    seconds = _delay(room, turn, due)
    if seconds is None or turn.seat is None:
        return None
    character = room.seats[turn.seat].computer
    hasty = (
        partial(_computer(room), match)
        if character and Computer(character, 0).solves(turn)
        else None
    )
    return Later(seconds, due.choose, due.why == "time_up", hasty)


def _a_player_chooses(room: Room) -> bool:
    return everyone.is_choosing(room) and not room.playing_out


def _for_everyone(room: Room) -> Later | None:
    if room.paused or not room.audience.playing(room.game_key):
        return None
    ballot, at_random = room.audience.open_ballot, partial(_computer(room), room.started())
    if not (ballot or everyone.chooser(room)):
        return Later(THINKING, at_random)
    if not (seconds := everyone.time_limit(room)):
        return None
    return Later(seconds, partial(VoteClosed, ballot.number) if ballot else at_random, timer=True)


def _at_once(room: Room, chance: Random, language: Language) -> Entry | None:
    match, turn = room.match, room.turn
    if match is None:
        return _outgrown_role(room, language)
    if turn is None:
        return None
    if room.settings.dealer != "boxes" and match.game.number not in room.decks:
        seed, cases = room.dealt_from, len(match.board.amounts)
        return Shuffled(seed.deck(cases) if seed else Deck.drawn(match.game, chance))
    if room.settings.everyone:
        if ballot := room.audience.open_ballot:
            return None if room.paused or everyone.waited_for(room) else VoteClosed(ballot.number)
        if move := everyone.shared_move(room):
            return MoveMade(move, automatic=True)
    if room.quiz and (position := quiz.question_due(room)) is not None:
        order = shown_order(room.quiz.quiz.questions[position].choices, chance)
        return QuestionAsked(position, order, room.quiz.bonus_on(match.board))
    if (due := _automatic(room, match, turn)) and _delay(room, turn, due) is None:
        return MoveMade(due.choose(), automatic=True)
    return None


def _outgrown_role(room: Room, language: Language) -> NameGiven | None:
    """Nobody is "you" in company, or the Banker in a game where everyone banks."""
    for number, seat in enumerate(room.seats):
        alone = room.played_alone and not seat.computer
        if seat.role and not (alone if seat.role == "you" else room.plan.mode.has_own_banker):
            name = names.computer_name(room) if seat.computer else names.person_name(room, language)
            return NameGiven(number, name)
    return None


def _automatic(room: Room, match: Match, turn: Turn) -> Automatic | None:
    settings = room.settings
    if room.waits:
        return None
    if turn.seat is None:
        deck = room.decks[match.game.number] if settings.dealer == "deck" else None
        return automatic(match, turn, Arranged(deck))
    if turn is not match.turn:  # A computer chooses among the moves that the room allows.
        match = replace(match, turn=turn)
    seat = room.seats[turn.seat]
    playing_out: tuple[str, ...] = ()
    if room.playing_out:  # While the Banker may pass, their figure is only for show.
        playing_out = (
            ("open", "offer") if settings.automatic and "pass" in turn.moves else ("open",)
        )
    arranged = Arranged(
        bot=_computer(room, seat.computer) if seat.computer else None,
        standing_guess=seat.standing,
        no_choice=("pass", "flip") if settings.automatic else (),
        stand_in=_computer(room) if playing_out or settings.timer else None,
        playing_out=playing_out,
        timed=bool(settings.timer),
    )
    return automatic(match, turn, arranged)


def _delay(room: Room, turn: Turn, due: Automatic) -> float | None:
    """None for a move that is stored with the entry before it."""
    match due.why:
        case "bot":
            reading = not room.settings.fast and lesson_is_new(room.started())
            return THINKING + READING * reading
        case "playing_out":
            return 0
        case "time_up":
            return room.settings.timer
        case "no_choice" if turn.step == "flip" and turn.seat is not None and not room.playing_out:
            flipper, contestant = room.seats[turn.seat], room.seats[room.started().game.contestant]
            return None if flipper.computer or flipper.device == contestant.device else FLIPS_ITSELF
    return None


def _computer(room: Room, character: str = "television") -> Computer:
    return Steady(character, room.mood(len(room.past)))
