"""The audience on the screens: a count while they vote, the split, and the results."""

from collections import Counter, defaultdict

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.rooms.audience import Answer, Ballot, Member
from dond.rooms.results import GameResults, results
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.message import Amount, Thing, msg, plural
from dond.views.charts import figure, scale
from dond.views.hall import for_the_hall
from dond.views.schema import AudienceView, Figure, VoteView
from dond.words.events import game_title
from dond.words.language import Language
from dond.words.spreadsheet import Rows, units
from dond.words.things import brief, offer_name, prize_name, total


class MemberView(TypedDict):
    name: str
    status: str
    still_in: bool
    ballot: int | None  # The one that `vote` was cast in.
    vote: Answer | None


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
    deal, no_deal = (0, 0) if ballot.open or ballot.kind != "offer" else ballot.split
    offer = _offer(_game(room, ballot), ballot)
    if not ballot.open:
        text = msg("{deal} for deal, and {no_deal} for no deal.", deal=deal, no_deal=no_deal)
    elif voters := len(room.audience.asked(ballot)):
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


def _game(room: Room, ballot: Ballot) -> Game:
    index, number = ballot.game
    return room.played(index).match.games[number]


def _offer(game: Game, ballot: Ballot) -> Thing:
    return offer_name(game, next(each for each in game.offers if each.round == ballot.round))


def member_view(room: Room, device: str, language: Language) -> MemberView | None:
    audience = room.audience
    if device not in audience.members:
        return None
    ballot, status = audience.open_ballot, msg("You are still in.")
    if dealt := audience.deal_of(device, room.game_key):
        status = msg("You dealt at {offer}.", offer=_offer(_game(room, dealt), dealt))
    return {
        "name": audience.members[device].name,
        "status": for_the_hall(room, language).say(status),
        "still_in": dealt is None,
        "ballot": ballot.number if ballot else None,
        "vote": ballot.votes.get(device) if ballot else None,
    }


def leaderboard(room: Room, language: Language) -> Leaderboard:
    games, totals = list(results(room)), Counter[Member]()
    things, unit = defaultdict[Member, list[Thing]](list), room.plan.board.unit
    for game, _, outcomes in (each for each in games if each.game.setup.board.unit == unit):
        for member, _, dealt, won, prize in outcomes:
            if member is not None:
                totals[member] += won
                things[member].append(_offer(game, dealt) if dealt else _held(game, prize))
    say, ranked = for_the_hall(room, language).say, sorted(totals.values(), reverse=True)
    charted = [] if room.hides_values else games
    return {
        "standings": [
            {
                "place": ranked.index(won) + 1,
                "name": member.name,
                "text": say(brief(total(things[member], Amount(won, unit)))),
            }
            for member, won in totals.most_common()
        ],
        "charts": [_chart(number, game, language) for number, game in enumerate(charted, 1)],
    }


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
    return {**plain, "text": _offer(game, ballot).label or plain["text"]}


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
        for member, people, dealt, won, _ in outcomes
    )
    return [heads.split(), *rows]
