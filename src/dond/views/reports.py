"""What can be printed or saved afterwards: who won what, a match's scores, and the evening's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from dond.rooms import quiz
from dond.rooms.evening import FOR_FIRST, standings
from dond.rooms.results import games_of, totals
from dond.rooms.room import Room
from dond.rules.message import Amount, Message, Thing, Value, msg
from dond.views.leaderboard import score_names, won_name
from dond.words.language import Language
from dond.words.people import YOU, called
from dond.words.spreadsheet import Rows, units
from dond.words.things import brief, is_settled, won_in, worth

_QUIZ_HEADS = msg("Place"), msg("Name"), msg("Score"), msg("Winnings"), msg("Bonus")
MOST_COLUMNS = 30  # Of the evening's matches. The points of earlier ones are in its totals.

# Translators: in the column of prizes, beside the score that won it.
_WON = msg("Won the match")

Cell = str | int | Thing | Amount | Message


class Report(NamedTuple):
    title: Message
    heads: Sequence[Message | str]
    rows: Sequence[Sequence[Cell]]  # Each has an amount, unless they are in points.
    in_points: Message | None = None  # How those are counted.


class Printed(TypedDict):
    event: str
    title: str
    heads: list[str]
    rows: list[list[str]]
    note: str


def winners(room: Room) -> Report:
    heads = msg("Match"), msg("Name"), msg("Ticket"), msg("Prize"), msg("Value")
    played = range(room.next_match)
    return Report(msg("Who won what"), heads, [row for n in played for row in _won_in(room, n)])


def _won_in(room: Room, number: int) -> Iterator[list[Cell]]:
    """What each contestant took, and then who won the match, if they played each other."""
    match, over = room.played(number).match, number < len(room.past) or room.phase == "over"
    setup, unit = match.setup, match.board.unit
    if setup.everyone:
        yield from _won_by_everyone(room, number, over)
        return
    drawn = (each for each in room.draw.winners if each.match == number and each.entrant.ticket)
    tickets = {each.played_as: each.entrant.name for each in drawn}
    games = list(match.games[: match.games_finished])
    if over and not match.finished and is_settled(match.game):
        games.append(match.game)  # Ended in the playing out, or at the last box.
    for game in games:
        name, ticket = called(setup, game.contestant), tickets.get(match.players[game.contestant])
        won = won_in(game)
        yield [number + 1, name, ticket or "", won.label or "", Amount(won.value, unit)]
    if over and games and len(setup.mode.rivals(len(match.players))) > 1:
        for seat in match.leaders:
            yield [number + 1, called(setup, seat), "", _WON, Amount(match.scores[seat], unit)]


def _won_by_everyone(room: Room, number: int, over: bool) -> Iterator[list[Cell]]:
    for game, _, outcomes in games_of(room, number):
        for outcome in outcomes:
            if outcome.member:
                label, amount = won_name(game, outcome)
                yield [number + 1, outcome.member.name, "", label or "", amount]
    scored, unit = totals(room, number), room.played(number).match.board.unit
    best = max(scored.values(), default=0)
    for member, total in scored.items():
        if over and total and total == best:
            yield [number + 1, member.name, "", _WON, Amount(total, unit)]


def _lines(room: Room, number: int) -> list[tuple[Message | str, list[Thing | Amount]]]:
    """Each player's name, with their total and then their gains by game, from the highest down."""
    match = room.played(number).match
    unit = match.board.unit
    if not match.setup.everyone:
        rivals = sorted(match.setup.mode.rivals(len(match.players)), key=lambda s: -match.scores[s])
        columns = match.scores, *(game.gains for game in match.games)
        return [
            (called(match.setup, seat), [Amount(column[seat], unit) for column in columns])
            for seat in rivals
        ]
    won = {
        (game.number, outcome.member): won_name(game, outcome)
        for game, _, outcomes in games_of(room, number)
        for outcome in outcomes
    }
    return [
        (member.name, [total, *(won.get((g.number, member), Amount(0, unit)) for g in match.games)])
        for member, total in score_names(room, number).items()
    ]


def scores(room: Room, number: int) -> Report:
    match = room.played(number).match
    title = msg("Scores of match {number}", number=number + 1)
    if quiz.shown(room, number):
        by_question = answers(room, number).rows
        return Report(title, _QUIZ_HEADS, [row[: len(_QUIZ_HEADS)] for row in by_question])
    lines = _lines(room, number)
    ranked = [worth(won[0]) for _, won in lines]
    games = [msg("Game {game}", game=game.number + 1) for game in match.games]
    rows: list[list[Cell]] = [[1 + ranked.index(worth(won[0])), name, *won] for name, won in lines]
    # Translators: first, second or third, as the heading of a column of numbers.
    heads = [msg("Place"), msg("Name"), msg("Score"), *games]
    return Report(title, heads, rows)


def answers(room: Room, match: int) -> Report:
    """A row for each team and a column for each question, with 1 for a right answer."""
    unit, shown = room.played(match).match.board.unit, quiz.shown(room, match)
    scores = totals(room, match)
    bonuses = quiz.bonuses(room, match, list(scores))
    rows: list[list[Cell]] = [
        [
            1 + sum(other > score for other in scores.values()),
            team.name,
            *(Amount(each, unit) for each in (score, score - bonuses[team], bonuses[team])),
            *(int(each.had_it(team)) for each in shown),
        ]
        for team, score in scores.items()
    ]
    texts = (each.posed.question.text for each in shown)
    return Report(msg("Answers"), [*_QUIZ_HEADS, *texts], rows)


def evening(room: Room) -> Report:
    """It has no amounts, so it suits a room that hides them."""
    table, alone = standings(room), any(seat.role == "you" for seat in room.seats)
    counted = sorted({number for each in table for number in each.earned})[-MOST_COLUMNS:]
    rows: list[list[Cell]] = [
        [
            place,
            msg("You") if alone and name == YOU else name,
            points,
            *(earned.get(number, "") for number in counted),
        ]
        for place, name, points, earned in table
    ]
    matches = (msg("Match {number}", number=number + 1) for number in counted)
    how = msg(
        "Each match gives {points} points for first place down to 0 for last, in even steps, "
        "and those who tie share theirs.",
        points=FOR_FIRST,
    )
    heads = [msg("Place"), msg("Name"), msg("Points"), *matches]
    return Report(msg("The evening's table"), heads, rows, how)


def on_paper(report: Report, room: Room, language: Language) -> Printed:
    """Without the columns that have nothing in them."""
    used = [at for at in range(len(report.heads)) if any(row[at] for row in report.rows)]
    return {
        "event": room.settings.title,
        "title": language.say(report.title),
        "heads": [language.say(report.heads[at]) for at in used],
        "rows": [[language.say(_in_brief(row[at])) for at in used] for row in report.rows],
        "note": language.say(report.in_points),
    }


def _in_brief(cell: Cell) -> Value:
    return brief(cell) if isinstance(cell, Thing) else cell


def in_cells(report: Report, language: Language) -> Rows:
    """Amounts are numbers, so their unit has a column of its own."""

    def cells(row: Sequence[Cell]) -> Iterator[object]:
        for cell in row:
            if isinstance(cell, Thing | Amount):
                yield units(worth(cell).hundredths)
            else:
                yield language.say(cell) if isinstance(cell, Message) else cell
        yield from {worth(cell).unit for cell in row if isinstance(cell, Thing | Amount)}

    heads = [language.say(head) for head in report.heads]
    if not report.in_points:
        heads.append(language.say(msg("Unit")))
    return [heads, *(list(cells(row)) for row in report.rows)]
