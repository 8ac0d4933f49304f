"""The audience on the screens: a count while they vote, the split, and the results."""

from collections import Counter

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.rooms.results import GameResults, results
from dond.rooms.room import Room
from dond.views.charts import figure, scale
from dond.views.schema import AudienceView, Figure, VoteView
from dond.words.events import seating
from dond.words.money import money_of
from dond.words.spreadsheet import to_csv, units

HANDS = "Show of hands"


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


def audience_view(room: Room) -> AudienceView | None:
    """Its size does not grow with the audience, and it tells nobody's vote."""
    if not room.settings.audience:
        return None
    people = len(room.audience.members)
    return {"people": people, "text": f"{people} playing along", "vote": _vote(room)}


def _vote(room: Room) -> VoteView | None:
    if not room.audience.ballots:
        return None
    ballot, money = room.audience.ballots[-1], money_of(room.plan.board)
    deal, no_deal = (0, 0) if ballot.open else ballot.split
    voters = room.audience.members_in(ballot.game) if ballot.open else 0
    counted = f"{min(voters, len(ballot.votes))} of {voters} have chosen" if voters else "Hands up!"
    return {
        "ballot": ballot.number,
        "open": ballot.open,
        "current": ballot.number == room.seq,
        "question": f"Everyone: {money(ballot.offer)}. Deal or no deal?",
        "text": counted if ballot.open else f"{deal} say deal, and {no_deal} say no deal.",
        "deal": deal,
        "no_deal": no_deal,
        "hands_in": room.audience.hands_in(ballot.game),
    }


def member_view(room: Room, device: str) -> MemberView | None:
    audience = room.audience
    if device not in audience.members:
        return None
    ballot, money = audience.open_ballot, money_of(room.plan.board)
    dealt = audience.deal_of(device, room.game_key)
    return {
        "name": audience.members[device].name,
        "status": f"You dealt at {money(dealt.offer)}." if dealt else "You are still in.",
        "still_in": dealt is None,
        "ballot": ballot.number if ballot else None,
        "vote": ballot.votes.get(device) if ballot else None,
    }


def leaderboard(room: Room) -> Leaderboard:
    games, totals = list(results(room)), Counter[str]()
    alike = (each for each in games if each.game.setup.board.unit == room.plan.board.unit)
    for outcome in (outcome for game in alike for outcome in game.outcomes):
        if outcome.name is not None:
            totals[outcome.name] += outcome.won
    money, ranked = money_of(room.plan.board), sorted(totals.values(), reverse=True)
    return {
        "standings": [
            {"place": ranked.index(won) + 1, "name": name, "text": money(won)}
            for name, won in totals.most_common()
        ],
        "charts": [_chart(number, game) for number, game in enumerate(games, 1)],
    }


def _chart(number: int, results: GameResults) -> GameChart:
    game, ballots, outcomes = results
    board = game.setup.board
    money, people = money_of(board), sum(each.people for each in outcomes)
    assert game.own_prize is not None
    case = money(board.amounts[game.own_prize])
    never = sum(each.people for each in outcomes if not each.dealt)
    average = sum(each.people * each.won for each in outcomes) / max(1, people)
    par = sum(board.amounts) / len(board.amounts)
    return {
        "title": f"Game {number}: {seating(game)}",
        "rounds": [
            {
                "round": ballot.round,
                "offer": figure(ballot.offer, board),
                "mean": figure(ballot.mean, board),
                "dealt": sum(each.people for each in outcomes if each.dealt is ballot),
            }
            for ballot in ballots
        ],
        "scale": scale(max(max(each.offer, each.mean) for each in ballots), board),
        "summary": f"{never} of {people} never dealt, and won {case}. The room won "
        f"{money(about(average))} on average, where the board's mean is {money(about(par))}.",
    }


def results_csv(room: Room) -> str:
    heads = "game name people dealt_in_round offer mean_at_offer won unit"
    rows = (
        [
            number,
            name or HANDS,
            people,
            *((dealt.round, units(dealt.offer), units(dealt.mean)) if dealt else ("", "", "")),
            units(won),
            game.setup.board.unit,
        ]
        for number, (game, _, outcomes) in enumerate(results(room), 1)
        for name, people, dealt, won in outcomes
    )
    return "\ufeff" + to_csv([heads.split(), *rows])  # Without the mark, Excel garbles accents.
