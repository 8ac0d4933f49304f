"""How the audience did: their standings, a chart of each game, and a spreadsheet's rows."""

from collections import Counter, defaultdict
from typing import TypeAlias

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.rooms.audience import Ballot, Member
from dond.rooms.results import GameResults, Outcome, games_of, results, totals
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.message import Amount, Thing, msg, plural
from dond.rules.money import Money
from dond.views.audience import ballot_offer
from dond.views.charts import figure, scale
from dond.views.hall import for_the_hall
from dond.views.schema import Figure
from dond.words.events import game_title
from dond.words.language import Language
from dond.words.spreadsheet import Rows, units
from dond.words.things import brief, prize_name, total, worth

Scores: TypeAlias = dict[Member, Thing | Amount]  # Highest first. One thing won is that thing.


class Standing(TypedDict):
    place: int
    name: str
    text: str


class RoundResult(TypedDict):
    round: int
    offer: Figure
    mean: Figure
    dealt: int


class GameChart(TypedDict):
    title: str
    rounds: list[RoundResult]
    scale: list[Figure]
    summary: str


class Leaderboard(TypedDict):
    standings: list[Standing]
    charts: list[GameChart]


def leaderboard(room: Room, language: Language) -> Leaderboard:
    charted = [] if room.hides_values or room.settings.everyone else results(room)
    return {
        "standings": standings_of(room, language),
        "charts": [_chart(number, game, language) for number, game in enumerate(charted, 1)],
    }


def standings_of(room: Room, language: Language) -> list[Standing]:
    """Of this match in Everyone at once, and otherwise of all that have been played along with."""
    one_match = room.settings.everyone and room.match
    scores = score_names(room, len(room.past)) if one_match else _played_along(room)
    say, ranked = for_the_hall(room, language).say, list(map(worth, scores.values()))
    return [
        {"place": ranked.index(worth(won)) + 1, "name": member.name, "text": say(brief(won))}
        for member, won in scores.items()
    ]


def score_names(room: Room, number: int) -> Scores:
    """In one match of Everyone at once."""
    unit = room.played(number).match.board.unit
    return _named(totals(room, number), games_of(room, number), unit)


def _played_along(room: Room) -> Scores:
    unit, sums = room.plan.board.unit, Counter[Member]()
    games = [each for each in results(room) if each.game.setup.board.unit == unit]
    for outcome in (outcome for game in games for outcome in game.outcomes):
        if outcome.member is not None:
            sums[outcome.member] += outcome.won
    return _named(dict(sums.most_common()), games, unit)


def _named(sums: dict[Member, Money], games: list[GameResults], unit: str) -> Scores:
    things = defaultdict[Member | None, list[Thing]](list)
    for game, _, outcomes in games:
        for outcome in outcomes:
            things[outcome.member].append(won_name(game, outcome))
    return {member: total(things[member], Amount(won, unit)) for member, won in sums.items()}


def won_name(game: Game, outcome: Outcome) -> Thing:
    return ballot_offer(game, outcome.dealt) if outcome.dealt else _held(game, outcome.prize)


def _held(game: Game, prize: int | None) -> Thing:
    assert prize is not None
    return prize_name(game.setup.board, prize)


def _chart(number: int, results: GameResults, language: Language) -> GameChart:
    game, ballots, outcomes = results
    board = game.setup.board
    people = sum(each.people for each in outcomes)
    never = sum(each.people for each in outcomes if not each.dealt)
    average = sum(each.people * each.won for each in outcomes) / max(1, people)
    par = sum(board.amounts) / len(board.amounts)
    summary = plural(
        "{count} of {people} never dealt, and won {case}. The room won {average} on average, "
        "where the board's mean is {mean}.",
        "{count} of {people} never dealt, and won {case}. The room won {average} on average, "
        "where the board's mean is {mean}.",
        never,
        people=people,
        case=_held(game, game.own_prize),
        average=Amount(about(average), board.unit),
        mean=Amount(about(par), board.unit),
    )
    return {
        "title": language.say(game_title(number, game)),
        "rounds": [
            {
                "round": ballot.round,
                "offer": _offer_figure(game, ballot, language),
                "mean": figure(ballot.mean, board, language),
                "dealt": sum(each.people for each in outcomes if each.dealt is ballot),
            }
            for ballot in ballots
        ],
        "scale": scale(max(max(each.offer, each.mean) for each in ballots), board, language),
        "summary": language.say(summary),
    }


def _offer_figure(game: Game, ballot: Ballot, language: Language) -> Figure:
    plain = figure(ballot.offer, game.setup.board, language)
    return {**plain, "text": ballot_offer(game, ballot).label or plain["text"]}


def results_rows(room: Room, language: Language) -> Rows:
    """The headings are keys, and so the same in every language."""
    hands = language.say(msg("Show of hands"))
    heads = "game name people dealt_in_round offer mean_at_offer won unit"
    rows = (
        [
            number,
            member.name if member else hands,
            people,
            *((dealt.round, units(dealt.offer), units(dealt.mean)) if dealt else ("", "", "")),
            units(won),
            game.setup.board.unit,
        ]
        for number, (game, _, outcomes) in enumerate(results(room, so_far=True), 1)
        for member, people, dealt, won, _ in outcomes
    )
    return [heads.split(), *rows]
