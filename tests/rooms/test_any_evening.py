"""Any commands, by anyone, in any order, with time passing between them.

For a long run: DOND_EXAMPLES=100 pytest tests/rooms/test_any_evening.py
"""

from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from pydantic_core import to_json

from dond import Board, DondError, record
from dond.deck import Deck
from dond.quizzes import Question, Quiz
from dond.rooms import log
from dond.rooms.audience import Hands
from dond.rooms.automatic import follow, later
from dond.rooms.challenges import Solo
from dond.rooms.codes import hashed
from dond.rooms.commands import (
    TURNED_AWAY,
    Caller,
    Command,
    draw,
    matches,
    play,
    quiz,
    seats,
    votes,
)
from dond.rooms.entries import KINDS
from dond.rooms.pictures import Gift, Pictures
from dond.rooms.refusals import code_of
from dond.rooms.schedule import Moment, position
from dond.rules.moves import Move
from dond.views.leaderboard import leaderboard, results_rows
from dond.views.me import holdings
from dond.views.reports import evening, in_cells, winners
from dond.views.room import render
from dond.views.sheet import score_sheet
from dond.words.language import ENGLISH
from tests.helpers import random_move
from tests.hosting.spoiling import EXAMPLES

SMALL = Board("small", "GBP", (1, 100, 500, 500, 9_000, 50_000), (2, 1, 1))
QUIZ = Quiz("Trees", (Question("Which?", ("Oak", "Ash"), ("Ash",)), Question("Why?", (), ("So",))))
DEVICES = ("boss", "a", "b", "c", "d", "e")
NAMES = ("Ann", "Bo", " Cy ", "ANN", "You", "Banker", "Player", "")
SECRETS = ("BCD", "FGH", "SPARE")
SETTINGS = {
    "timer": (0, 10),
    "phones": (True, False),
    "automatic": (True, False),
    "audience": (True, False),
    "everyone": (True, False),
    "nicknames": (True, False),
    "dealer": ("deck", "held", "boxes"),
    "title": ("", " Fête ", "\n"),
}
LINE_UPS = [  # The mode, how many have seats, and whether there is an audience.
    *[("show", 2, True), ("show", 3, True), ("show", 2, False)],
    *[("duel", 2, False), ("cards", 3, False), ("kitty", 3, False)],
    ("show", 0, False),  # Today's game.
    ("show", 3, "everyone"),
    ("show", 3, "quiz"),
]


def any_name(room, chance):
    return chance.choice([*room.names * 3, *NAMES])


def any_seq(room, chance):
    return room.seq - (chance.random() < 0.1)


def any_ballot(room):
    return room.audience.ballots[-1].number if room.audience.ballots else 0


def any_move(room, chance):
    legal = room.turn and chance.random() < 0.9
    return random_move(room.match, chance) if legal else Move("pick", 1, 1)


def any_answer(room, chance):
    ballot = room.audience.open_ballot
    if ballot and ballot.kind != "offer":
        return chance.choice([*ballot.choices, True])
    return chance.random() < 0.3


def any_plan(room, chance):
    mode = chance.choice(["show", "show", "duel", "cards", "kitty"])
    board = None if mode == "kitty" else SMALL
    return mode, board, {"counters": chance.choice([0, 0, 1])}, chance.random() < 0.2


# For each command, its arguments.
ASKING = {
    seats.take_seat: lambda room, chance: [chance.choice(NAMES)],
    seats.take_own_seat: lambda room, chance: [],
    seats.come_late: lambda room, chance: [chance.choice(NAMES)],
    seats.add_computer: lambda room, chance: [chance.choice(["television", "bold", "nobody"])],
    seats.order: lambda room, chance: [[s.name for s in room.seats[::-1]][chance.random() < 0.2 :]],
    seats.remove: lambda room, chance: [any_name(room, chance)],
    seats.hand: lambda room, chance: [any_name(room, chance), chance.choice([None, "bold", ""])],
    seats.issue_pass: lambda room, chance: [
        chance.choice(SECRETS),
        chance.choice([None, any_name(room, chance)]),
    ],
    seats.claim: lambda room, chance: [chance.choice(SECRETS), hashed("SPARE")],
    matches.change_plan: any_plan,
    matches.change_settings: lambda room, chance: {
        name: chance.choice(SETTINGS[name]) for name in chance.sample(sorted(SETTINGS), 1)
    },
    matches.show_pictures: lambda room, chance: [
        Pictures(
            "logo", "", (Gift("mug", "Ann"),) * chance.choice([3, len(room.plan.board.amounts)])
        )
    ],
    matches.start: lambda room, chance: [],
    matches.start_solo: lambda room, chance: [Solo.of_day("2026-12-25")],
    matches.end: lambda room, chance: [],
    matches.rematch: lambda room, chance: [
        chance.random() < 0.4,
        chance.choice([None, "Di", chance.choice(NAMES)]),
        chance.random() < 0.3,
    ],
    play.move: lambda room, chance: [any_seq(room, chance), any_move(room, chance)],
    play.move_for: lambda room, chance: [any_seq(room, chance), any_move(room, chance)],
    play.reveal: lambda room, chance: [any_seq(room, chance), chance.choice([None, *range(6)])],
    play.take_back: lambda room, chance: [any_seq(room, chance)],
    play.ring: lambda room, chance: [],
    play.pause: lambda room, chance: [chance.random() < 0.4],
    play.leave_guess: lambda room, chance: [chance.randrange(3), chance.choice([None, 500, 7])],
    play.play_out: lambda room, chance: [any_seq(room, chance)],
    play.hurry: lambda room, chance: [],
    draw.fill_hat: lambda room, chance: [chance.choice([*NAMES, "1-9"]), chance.random() < 0.5],
    draw.empty_hat: lambda room, chance: [],
    draw.draw: lambda room, chance: [len(room.draw.winners)],
    draw.close_draw: lambda room, chance: [len(room.draw.winners)],
    draw.seat_winner: lambda room, chance: [
        len(room.draw.winners),
        chance.choice(["", *NAMES]),
        chance.random() < 0.3,
    ],
    quiz.set_quiz: lambda room, chance: [QUIZ],
    quiz.plan_quiz: lambda room, chance: [
        chance.randrange(4),
        chance.randrange(4),
        chance.choice([None, 0, 500]),
        chance.choice([False, True]),
    ],
    quiz.mark: lambda room, chance: [
        any_ballot(room),
        any_name(room, chance),
        chance.random() < 0.7,
    ],
    quiz.leave_question: lambda room, chance: [any_ballot(room)],
    votes.play_along: lambda room, chance: [chance.choice(NAMES)],
    votes.add_team: lambda room, chance: [chance.choice(NAMES)],
    votes.vote: lambda room, chance: [any_seq(room, chance), any_answer(room, chance)],
    votes.vote_for: lambda room, chance: [
        any_seq(room, chance),
        any_name(room, chance),
        any_answer(room, chance),
    ],
    votes.close_vote: lambda room, chance: [
        any_seq(room, chance),
        chance.choice([None, Hands(chance.randrange(3), chance.randrange(4))]),
    ],
}
# These are possible only at certain turns, which chance alone would seldom meet.
IN_PASSING = votes.play_along, votes.vote, votes.vote, play.play_out, play.leave_guess, play.hurry
SEEN = Counter()


def with_other_closed_cases(room):
    if room.match is None or (deck := room.decks.get(room.match.game.number)) is None:
        return room
    game, order = room.match.game, list(deck.order)
    closed = sorted(set(range(len(order))) - {each.case - 1 for each in game.opened})
    for here, there in zip(closed, closed[1:] + closed[:1], strict=True):
        order[here] = deck.order[there]
    other = Deck(tuple(order), deck.salt if room.match.finished else "other")
    vars(other)["fingerprint"] = deck.fingerprint
    return room if room.match.finished else room._replace(decks={**room.decks, game.number: other})


def all_that_is_shown(moment):
    room, shown = moment.room, [render(moment, ENGLISH)]
    shown += [holdings(room, device, ENGLISH) for device in DEVICES]
    shown += [leaderboard(room, ENGLISH), results_rows(room, ENGLISH)]
    shown += [in_cells(report(room), ENGLISH) for report in (winners, evening)]
    if room.match:
        shown += [score_sheet(room, ENGLISH), record.to_json(room.match, room.decks)]
    return to_json(shown)


def watched(room, now):
    return Moment.of(room, now).attended(now, frozenset(DEVICES))


class Evening(RuleBasedStateMachine):
    @initialize(chance=st.randoms(use_true_random=True))
    def open(self, chance):
        (mode, people, audience), self.chance, self.now = self.line_up, chance, 0.0
        chosen = {name: self.chance.choice(SETTINGS[name]) for name in ("timer", "automatic")}
        chosen["phones"] = True
        chosen["audience"] = bool(audience)
        twists = (
            {"gamble": True, "last_box": "five"}
            if mode == "show" and audience in (True, False) and self.chance.random() < 0.5
            else None
        )
        plan = matches.make_plan(mode, None if mode == "kitty" else SMALL, twists)
        steps = matches.open_room("KXRT", Caller("boss", self.chance), plan, **chosen)
        self.lines = [log.to_line(step.entry) for step in steps]
        self.moment = watched(steps[-1].room, self.now)
        for seat in range(people):
            self.ask(seats.take_seat, DEVICES[seat + 1], NAMES[seat])
        if audience in ("everyone", "quiz"):
            self.ask(matches.change_settings, "boss", everyone=True)
        if audience == "quiz":
            self.ask(quiz.set_quiz, "boss", QUIZ)
        if chance.random() < 0.3:  # Only a lobby takes them, and it is soon left.
            self.someone_asks(matches.show_pictures)
        if not people:
            self.ask(matches.start_solo, "boss", Solo.of_day("2026-12-25"))
        elif chance.random() < 0.6:
            self.ask(matches.start, "boss")
        self.people_ask(10)

    @property
    def room(self):
        return self.moment.room

    @property
    def organiser(self):
        return min(self.room.organisers)

    def ask(self, command, device, *args, **named):
        self.enter(command(self.room, Caller(device, self.chance), *args, **named))

    def enter(self, entries):
        if steps := follow(self.room, entries, self.chance):
            self.lines += (log.to_line(step.entry) for step in steps)
            self.moment = self.moment.after(steps, self.now)
            SEEN.update(step.entry.kind for step in steps)

    def moved_for(self, move):
        """Even in today's game, where an organiser may not."""
        room = self.room._replace(seeds={})
        return play.move_for(room, Caller(self.organiser, self.chance), room.seq, move)

    def get_on(self, by_itself=0.5):
        """One step nearer to the end of the match, as its organiser would take it."""
        room, chance = self.room, self.chance
        if room.paused:
            self.ask(play.pause, self.organiser, False)
        elif room.audience.open_ballot:
            self.ask(votes.close_vote, self.organiser, room.audience.open_ballot.number)
        elif room.question_on_stage:
            self.someone_asks(quiz.mark)
            self.ask(quiz.leave_question, self.organiser, room.question_on_stage.number)
        elif self.moment.due and chance.random() < by_itself:
            self.the_alarm_rings()
        elif room.turn.step == "unbox":
            self.ask(play.reveal, self.organiser, room.seq, None, chance.choice(room.turn.outcomes))
        elif room.turn.seat is None:
            self.ask(play.reveal, self.organiser, room.seq, chance.choice(room.turn.prizes))
        elif "deal" in room.turn.moves and chance.random() < 0.4:
            self.enter(self.moved_for(room.turn.move("deal")))
        elif (move := random_move(room.match, chance)).type in room.turn.moves:
            self.enter(self.moved_for(move))

    def someone_asks(self, command):
        chance = self.chance
        rightly = command.who != "anyone" and chance.random() < 0.9
        known = [device for device in DEVICES if self.room.knows(device)]
        device = chance.choice(known if rightly else DEVICES)
        device = self.organiser if rightly and command.who == "organiser" else device
        given = ASKING[command](self.room, chance)
        args, named = ([], given) if isinstance(given, dict) else (given, {})
        try:
            self.ask(command, device, *args, **named)
        except DondError as error:
            if code_of(error) not in (*command.refusals, *TURNED_AWAY[command.who]):
                raise
        self.the_move_that_is_due_can_be_made()

    @rule(times=st.integers(3, 12))
    def people_ask(self, times):
        for command in self.chance.choices(list(ASKING), k=times):
            self.someone_asks(command)

    @precondition(lambda self: not self.room.turn)
    @rule()
    def a_draw_is_held(self):
        ending = self.chance.choice([draw.seat_winner, draw.close_draw, draw.draw])
        for command in draw.fill_hat, draw.draw, ending:
            self.someone_asks(command)

    @precondition(lambda self: self.room.turn)
    @rule(steps=st.integers(1, 12))
    def the_game_goes_on(self, steps):
        for _ in range(steps):
            if self.room.turn:
                self.get_on()
                self.someone_asks(self.chance.choice(IN_PASSING))

    @precondition(lambda self: self.moment.due)
    @rule()
    def the_alarm_rings(self):
        self.now = max(self.now, self.moment.due.at)
        due = self.moment.due.move
        self.enter([due.entry(due.choose())])

    @rule()
    def the_room_is_read_from_its_log(self):
        room = log.fold("KXRT", self.lines)
        assert room == self.room
        self.moment, live = watched(room, self.now), watched(self.room, self.now)
        assert all_that_is_shown(self.moment) == all_that_is_shown(live)

    @invariant()
    def the_move_that_is_due_can_be_made(self):
        assert bool(self.moment.due) == bool(later(self.room))
        if due := self.moment.due:
            assert due.position == position(self.room)
            if isinstance(chosen := due.move.choose(), Move):
                self.moved_for(chosen)
            log.apply(self.room, due.move.entry(chosen))

    @invariant()
    def no_view_holds_a_closed_case(self):
        played = [p._replace(room=with_other_closed_cases(p.room)) for p in self.moment.played]
        twin = self.moment._replace(room=with_other_closed_cases(self.room), played=played)
        assert all_that_is_shown(twin) == all_that_is_shown(self.moment)

    def teardown(self):
        """Whatever has happened, the match can be finished, and its record read."""
        if not hasattr(self, "moment"):
            return
        self.the_game_goes_on(40)
        for _ in range(3_000):
            if self.room.turn:
                self.get_on(by_itself=0.8)
        assert self.room.turn is None
        self.the_room_is_read_from_its_log()
        if match := self.room.match:
            assert record.from_json(record.to_json(match, self.room.decks)) == match


def test_the_walk_knows_every_command():
    modules = seats, matches, play, votes, draw, quiz
    assert {c for m in modules for c in vars(m).values() if isinstance(c, Command)} == set(ASKING)


def test_any_evening():
    how = settings(
        max_examples=4 * EXAMPLES, stateful_step_count=30, suppress_health_check=list(HealthCheck)
    )
    for line_up in LINE_UPS:  # Each has its turn, which chance would not promise.
        run_state_machine_as_test(type("Evening", (Evening,), {"line_up": line_up}), settings=how)
    print(SEEN)  # With -s, how much was tried.
    assert set(SEEN) == set(KINDS) - {"open"}
