"""The audience on the screens: a count while they vote, the split, and the results."""

from collections import Counter, defaultdict

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.rooms.audience import Answer, Ballot, Member
from dond.rooms.commands.votes import FROM_THE_NEXT_GAME
from dond.rooms.results import GameResults, Outcome, games_of, results, total_of, totals
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.message import Amount, Message, Thing, msg, plural
from dond.views.charts import figure, scale
from dond.views.hall import for_the_hall
from dond.views.schema import AnswerView, AudienceView, Figure, VoteView
from dond.words.events import game_title
from dond.words.language import Language
from dond.words.props import hidden_in
from dond.words.spreadsheet import Rows, units
from dond.words.things import brief, offer_name, prize_name, total


class MemberView(TypedDict):
    name: str
    status: str
    still_in: bool
    total: str  # In Everyone at once.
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
    text = plural("{count} playing along", "{count} playing along", people)
    if room.settings.everyone:
        text = plural("{count} player", "{count} players", people)
    return {"people": people, "text": language.say(text), "vote": _vote(room, language)}


def _vote(room: Room, language: Language) -> VoteView | None:
    ballot = room.audience.last_decision
    if ballot is None:
        return None
    deal, no_deal = (0, 0) if ballot.open or ballot.kind != "offer" else ballot.split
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
        "question": language.say(question(room, ballot)),
        "answers": _answers(room, ballot, language) if ballot.open else [],
        "text": language.say(text),
        "deal": deal,
        "no_deal": no_deal,
        "hands_in": room.audience.hands_in(ballot.game),
    }


def question(room: Room, ballot: Ballot) -> Message:
    game = ballot_game(room, ballot)
    if ballot.kind == "swap":
        asked = msg("Keep <case> {own}, or swap it for <case> {case}?")
        return hidden_in(game.setup, asked.given(own=game.own or 0, case=_other_case(game)))
    return msg("Everyone: {offer}. Deal or no deal?", offer=ballot_offer(game, ballot))


def _other_case(game: Game) -> int:
    return game.closed[0] if game.closed else game.opened[-1].case


def _answers(room: Room, ballot: Ballot, language: Language) -> list[AnswerView]:
    labels = [msg("Deal"), msg("No deal")]
    if ballot.kind == "swap":
        game = ballot_game(room, ballot)
        labels = [
            msg("Keep {number}", number=game.own or 0),
            msg("Swap for {number}", number=_other_case(game)),
        ]
    pairs = zip(ballot.choices, labels, strict=True)
    return [{"value": value, "label": language.say(label)} for value, label in pairs]


def ballot_game(room: Room, ballot: Ballot) -> Game:
    index, number = ballot.game
    return room.played(index).match.games[number]


def ballot_offer(game: Game, ballot: Ballot) -> Thing:
    return offer_name(game, next(each for each in game.offers if each.round == ballot.round))


def member_view(room: Room, device: str, language: Language) -> MemberView | None:
    audience = room.audience
    if device not in audience.members:
        return None
    ballot, status = audience.open_ballot, msg("You are still in.")
    if dealt := audience.deal_of(device, room.game_key):
        status = msg("You dealt at {offer}.", offer=ballot_offer(ballot_game(room, dealt), dealt))
    member, language = audience.members[device], for_the_hall(room, language)
    playing, scoring = member.there_for(room.game_key), room.settings.everyone and room.match
    return {
        "name": member.name,
        "status": language.say(status if playing else FROM_THE_NEXT_GAME),
        "still_in": playing and dealt is None,
        "total": language.money_of(room.plan.board)(total_of(room, member)) if scoring else "",
        "ballot": ballot.number if ballot else None,
        "vote": ballot.votes.get(device) if ballot else None,
    }


def leaderboard(room: Room, language: Language) -> Leaderboard:
    charted = [] if room.hides_values or room.settings.everyone else results(room)
    return {
        "standings": standings_of(room, language),
        "charts": [_chart(number, game, language) for number, game in enumerate(charted, 1)],
    }


def standings_of(room: Room, language: Language) -> list[Standing]:
    """Of this match in Everyone at once, and otherwise of all that have been played along with."""
    unit, one_match = room.plan.board.unit, room.settings.everyone and room.match
    games = games_of(room, len(room.past)) if one_match else results(room)
    things, sums = defaultdict[Member, list[Thing]](list), Counter[Member]()
    for game, _, outcomes in (each for each in games if each.game.setup.board.unit == unit):
        for outcome in outcomes:
            if outcome.member is not None:
                sums[outcome.member] += outcome.won
                things[outcome.member].append(won_name(game, outcome))
    scores = totals(room, len(room.past)) if one_match else dict(sums.most_common())
    say, ranked = for_the_hall(room, language).say, list(scores.values())
    return [
        {
            "place": ranked.index(won) + 1,
            "name": member.name,
            "text": say(brief(total(things[member], Amount(won, unit)))),
        }
        for member, won in scores.items()
    ]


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
        for number, (game, _, outcomes) in enumerate(results(room), 1)
        for member, people, dealt, won, _ in outcomes
    )
    return [heads.split(), *rows]
