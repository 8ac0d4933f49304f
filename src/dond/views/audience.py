"""The audience on the screens: a count while they vote, the split, and the results."""

from collections import Counter

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.rooms.audience import Member
from dond.rooms.results import GameResults, results
from dond.rooms.room import Room
from dond.rules.message import Amount, msg, plural
from dond.views.charts import figure, scale
from dond.views.schema import AudienceView, Figure, VoteView
from dond.words.events import game_title
from dond.words.language import Language
from dond.words.spreadsheet import Rows, units


class MemberView(TypedDict):
    name: str
    status: str
    still_in: bool
    ballot: int | None  # The one that `vote` was cast in.
    vote: bool | None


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


def audience_view(room: Room, language: Language) -> AudienceView | None:
    """Its size does not grow with the audience, and it tells nobody's vote."""
    if not room.settings.audience:
        return None
    people = len(room.audience.members)
    text = language.say(plural("{count} playing along", "{count} playing along", people))
    return {"people": people, "text": text, "vote": _vote(room, language)}


def _vote(room: Room, language: Language) -> VoteView | None:
    if not room.audience.ballots:
        return None
    ballot = room.audience.ballots[-1]
    deal, no_deal = (0, 0) if ballot.open else ballot.split
    offer = Amount(ballot.offer, room.plan.board.unit)
    if not ballot.open:
        text = msg("{deal} for deal, and {no_deal} for no deal.", deal=deal, no_deal=no_deal)
    elif voters := room.audience.members_in(ballot.game):
        chosen = min(voters, len(ballot.votes))
        text = plural(
            "{count} of {voters} has chosen",
            "{count} of {voters} have chosen",
            chosen,
            voters=voters,
        )
    else:
        text = msg("Hands up!")
    return {
        "ballot": ballot.number,
        "round": ballot.round,
        "open": ballot.open,
        "current": ballot.number == room.seq,
        "question": language.say(msg("Everyone: {offer}. Deal or no deal?", offer=offer)),
        "text": language.say(text),
        "deal": deal,
        "no_deal": no_deal,
        "hands_in": room.audience.hands_in(ballot.game),
    }


def member_view(room: Room, device: str, language: Language) -> MemberView | None:
    audience = room.audience
    if device not in audience.members:
        return None
    ballot, status = audience.open_ballot, msg("You are still in.")
    if dealt := audience.deal_of(device, room.game_key):
        status = msg("You dealt at {offer}.", offer=Amount(dealt.offer, room.plan.board.unit))
    return {
        "name": audience.members[device].name,
        "status": language.say(status),
        "still_in": dealt is None,
        "ballot": ballot.number if ballot else None,
        "vote": ballot.votes.get(device) if ballot else None,
    }


def leaderboard(room: Room, language: Language) -> Leaderboard:
    games, totals = list(results(room)), Counter[Member]()
    alike = (each for each in games if each.game.setup.board.unit == room.plan.board.unit)
    for outcome in (outcome for game in alike for outcome in game.outcomes):
        if outcome.member is not None:
            totals[outcome.member] += outcome.won
    money, ranked = language.money_of(room.plan.board), sorted(totals.values(), reverse=True)
    return {
        "standings": [
            {"place": ranked.index(won) + 1, "name": member.name, "text": money(won)}
            for member, won in totals.most_common()
        ],
        "charts": [_chart(number, game, language) for number, game in enumerate(games, 1)],
    }


def _chart(number: int, results: GameResults, language: Language) -> GameChart:
    game, ballots, outcomes = results
    board = game.setup.board
    people = sum(each.people for each in outcomes)
    assert game.own_prize is not None
    case = Amount(board.amounts[game.own_prize], board.unit)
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
        case=case,
        average=Amount(about(average), board.unit),
        mean=Amount(about(par), board.unit),
    )
    return {
        "title": language.say(game_title(number, game)),
        "rounds": [
            {
                "round": ballot.round,
                "offer": figure(ballot.offer, board, language),
                "mean": figure(ballot.mean, board, language),
                "dealt": sum(each.people for each in outcomes if each.dealt is ballot),
            }
            for ballot in ballots
        ],
        "scale": scale(max(max(each.offer, each.mean) for each in ballots), board, language),
        "summary": language.say(summary),
    }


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
        for number, (game, _, outcomes) in enumerate(results(room), 1)
        for member, people, dealt, won in outcomes
    )
    return [heads.split(), *rows]
