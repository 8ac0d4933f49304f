"""What a room's log folds to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from dond.deck import Deck
from dond.rooms.audience import Audience, Ballot
from dond.rooms.draw import Draw, Winner
from dond.rooms.pictures import Pictures
from dond.rooms.questions import Posed, QuizPlan
from dond.rooms.refusals import Refusal
from dond.rooms.seeds import Seed, digest
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.rules.money import Money
from dond.rules.options import Options
from dond.rules.turn import Turn
from dond.words.lines.history import NO_HISTORY, History

Role: TypeAlias = Literal["you", "banker"]


class Plan(NamedTuple):
    """What the next match will be."""

    mode: Mode
    board: Board
    options: Options


class Settings(NamedTuple):
    title: str = ""
    colour: str = ""
    fast: bool = False
    timer: int = 0  # Seconds for a turn, or 0 for no limit.
    hints: bool = False  # In a group. Someone alone always has them.
    automatic: bool = False  # Steps with no choice in them play themselves.
    phones: bool = False  # The screens invite people to join.
    address: str = ""  # The one that the organiser chose for the QR code.
    dealer: Literal["deck", "held", "boxes"] = "deck"  # The last two wait for the organiser.
    console: bool = False  # The organiser is a compère.
    audience: bool = False
    nicknames: bool = False
    hide_values: bool = False  # Of whatever has a label, and every sum that would give them away.
    everyone: bool = False  # Everyone at once: the audience are the players.


class Seat(NamedTuple):
    name: str
    device: str | None = None
    computer: str | None = None  # Its character.
    role: Role | None = None  # Of a player who gave no name. `name` is then only for records.
    standing: Money | None = None  # A free guess, to be made without asking.


class Dealt(NamedTuple):
    """A match with its shuffles: all that its record needs."""

    match: Match
    decks: Mapping[int, Deck]


class Room(NamedTuple):
    code: str
    plan: Plan
    organisers: frozenset[str]
    seed: str  # For the computers. The shuffles owe nothing to it.
    history: History = NO_HISTORY  # What the Banker knew as the room opened.
    rev: int = 0  # Counts the entries.
    seq: int = 0  # Counts the moves and take-backs.
    roster: int = 0  # Rises when what a device holds may have changed.
    settings: Settings = Settings()
    seats: tuple[Seat, ...] = ()
    latecomers: tuple[Seat, ...] = ()
    passes: Mapping[str, str | None] = {}  # To a seat's name, or to None for the organiser's role.
    spent_key: str = ""  # The hash of the spare key that was last used.
    match: Match | None = None
    decks: Mapping[int, Deck] = {}
    undo: tuple[Match, ...] = ()  # The match before each move that can still be taken back.
    stood_in: frozenset[int] = frozenset()  # Rounds whose figure the computer named for a person.
    paused: bool = False
    playing_out: bool = False  # The contestant has asked for it to run by itself.
    ended_early: bool = False
    past: tuple[Dealt, ...] = ()
    rung_at: int = -1  # The seq at which the compère rang the phone.
    audience: Audience = Audience()
    quiz: QuizPlan | None = None
    draw: Draw = Draw()
    pictures: Pictures = Pictures()
    seeds: Mapping[int, Seed] = {}  # By match, for today's game and challenges.

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self.match is None:
            return "lobby"
        return "over" if self.ended_early or self.match.turn is None else "playing"

    @property
    def turn(self) -> Turn | None:
        if self.match is None or self.ended_early or (turn := self.match.turn) is None:
            return None
        playing_out = self.settings.audience and turn.step in ("open", "would_offer")
        # Whoever is still in needs every offer, and a quiz every case (Q5).
        if playing_out and (self.audience.anyone_in(self.game_key) or self.has_questions_left):
            return turn._replace(moves=tuple(m for m in turn.moves if m in ("open", "offer")))
        return turn

    @property
    def waits(self) -> bool:
        return self.paused or bool(self.audience.open_ballot or self.question_on_stage)

    @property
    def latest_question(self) -> Posed | None:
        """In this game."""
        ballots = reversed(self.audience.ballots) if self.quiz else ()
        return next((b.posed for b in ballots if b.posed and b.game == self.game_key), None)

    @property
    def question_on_stage(self) -> Ballot | None:
        latest = self.latest_question
        return self.audience.ballots[-1] if latest and latest.on_stage and self.turn else None

    @property
    def has_questions_left(self) -> bool:
        if self.quiz is None:
            return False
        latest = self.latest_question
        return (latest.case + 1 if latest else 0) < self.quiz.count(self.plan.board)

    @property
    def game_key(self) -> tuple[int, int]:
        return len(self.past), self.match.game.number if self.match else 0

    @property
    def next_match(self) -> int:
        """Its number, from 0."""
        return len(self.past) + (self.match is not None)

    @property
    def drawn(self) -> Winner | None:
        """The winner of the draw, for as long as they are on the stage."""
        winner = self.draw.winners[-1] if self.draw.open else None
        return winner if winner and winner.match == self.next_match else None

    @property
    def names(self) -> list[str]:
        guests = (*self.seats, *self.latecomers)
        return [each.name for each in guests] + [m.name for m in self.audience.members.values()]

    @property
    def free_seats(self) -> int:
        return 0 if self.settings.everyone else self.plan.mode.people[-1] - len(self.seats)

    @property
    def played_alone(self) -> bool:
        return sum(seat.computer is None for seat in self.seats) == 1 and not self.settings.audience

    @property
    def gives_hints(self) -> bool:
        wanted = self.settings.hints or self.played_alone
        return wanted and not (self.hides_values or self.settings.everyone)

    @property
    def hides_values(self) -> bool:
        """A game that is played with cash cannot."""
        return self.settings.hide_values and not self.plan.mode.fees

    @property
    def dealt_from(self) -> Seed | None:
        return self.seeds.get(len(self.past))

    def mood(self, number: int) -> int:
        """The computers', in one of its matches. It tells nothing of any other."""
        if seed := self.seeds.get(number):
            return seed.mood(len(self.played(number).match.board.amounts))
        return int(digest(f"{self.seed}/mood/{number}")[:10], 16)

    def seat_called(self, name: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.name == name), None)

    def seats_of(self, device: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    def role_of(self, number: int) -> Role | None:
        """Moved from the Banker's seat, a player is no longer the Banker."""
        role = self.seats[number].role
        banks = number == 0 and self.plan.mode.has_own_banker
        return role if role and banks == (role == "banker") else None

    def knows(self, device: str) -> bool:
        if device in self.organisers or device in self.audience.members:
            return True
        return any(each.device == device for each in (*self.seats, *self.latecomers))

    def with_seat(self, number: int, seat: Seat) -> Room:
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def reseated(self) -> Room:
        return self._replace(roster=self.roster + 1)

    def check_lobby(self) -> None:
        if self.match is not None:
            raise Refusal("started", msg("The match has started."))

    def check_unaided(self) -> None:
        if self.dealt_from and self.turn:
            why = msg("In today's game or a challenge, nobody can play for anyone else.")
            raise Refusal("not_your_seat", why)

    def started(self) -> Match:
        if self.match is None:
            raise Refusal("not_started", msg("The match has not started."))
        return self.match

    def quizzing(self) -> QuizPlan:
        if self.quiz is None:
            raise Refusal("no_quiz", msg("This room has no quiz."))
        return self.quiz

    def played(self, number: int) -> Dealt:
        """One of its matches, counted from 0. The one after the past ones is the current."""
        if number == len(self.past):
            return Dealt(self.started(), self.decks)
        if not 0 <= number < len(self.past):
            raise Refusal("not_started", msg("This room has had no such match."))
        return self.past[number]

    def in_play(self) -> tuple[Match, Turn]:
        match, turn = self.started(), self.turn
        if turn is None:
            raise Refusal("over", msg("The match is over."))
        return match, turn

    def to_hint_at(self) -> tuple[Match, Turn]:
        match, turn = self.in_play()
        if not self.gives_hints:
            raise Refusal("no_hints", msg("Hints are off. The organiser can turn them on."))
        return match, turn
