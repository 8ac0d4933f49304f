"""Everyone at once on the screens. Nothing here reads the answers of a ballot that is open."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from dond.rooms import everyone
from dond.rooms.audience import Ballot, Member
from dond.rooms.results import games_of, totals
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.message import Amount, Message, Thing, msg, plural
from dond.rules.turn import Turn
from dond.views.audience import ballot_game, ballot_offer, question
from dond.views.hall import cell
from dond.views.leaderboard import score_names, standings_of, won_name
from dond.views.schema import Ending, EveryoneView, Group, Place, PlayerView, Shown, TurnView
from dond.words.everyone import asking, who_won
from dond.words.language import Language
from dond.words.props import hidden_in
from dond.words.things import prize_name, worth

# A view does not grow with the crowd, and more than these could not be read from the back.
NAMES_SHOWN = 12
LETTERS_IN_A_ROW = 26
ROWS_SHOWN = 10
NAMES_ON_A_STEP = 10

_SPOKEN = msg("The room has spoken.")


def everyone_view(room: Room, showing: bool, language: Language) -> EveryoneView | None:
    """`showing` is whether a ballot has just closed."""
    if not room.settings.everyone:
        return None
    audience, ballot = room.audience, room.audience.open_ballot
    chooser = everyone.chooser(room) if everyone.is_choosing(room) else None
    closed = (each for each in reversed(audience.ballots) if not each.open)
    return {
        "chooser": chooser and _player(chooser),
        "seconds": everyone.time_limit(room),
        "players": _leading(room, language)
        if room.match
        else [_player(each) for each in list(audience.members.values())[-NAMES_SHOWN:]],
        "teams": [
            {"name": each.name, "answered": each.device in ballot.votes}
            for each in audience.asked(ballot)
            if each.is_team
        ]
        if ballot
        else [],
        "shown": _shown(room, last, language) if showing and (last := next(closed, None)) else None,
    }


def _player(member: Member, total: str = "", dealt: bool = False) -> PlayerView:
    return {"name": member.name, "team": member.is_team, "total": total, "dealt": dealt}


def _leading(room: Room, language: Language) -> list[PlayerView]:
    money, dealt = language.money_of(room.plan.board), room.audience.deals_in(room.game_key)
    leading = list(totals(room, len(room.past)).items())[:NAMES_SHOWN]
    return [_player(each, money(total), each.device in dealt) for each, total in leading]


def _shown(room: Room, ballot: Ballot, language: Language) -> Shown | None:
    game, still_in = ballot_game(room, ballot), room.audience.still_in(ballot.game)

    def group(kind: str, heading: Message, members: Sequence[Member]) -> Group:
        said = language.say(heading.given(count=len(members)))
        return _group(kind, said, members, NAMES_SHOWN, language)

    def shown(title: Message, groups: list[Group]) -> Shown:
        return {"title": language.say(title), "groups": [each for each in groups if each["names"]]}

    if ballot.kind == "swap":
        swapping = [each for each in still_in if ballot.votes.get(each.device) == "swap"]
        keeping = [each for each in still_in if ballot.votes.get(each.device) != "swap"]
        groups = [
            group("keep", plural("{count} keeps", "{count} keep"), keeping),
            group("swap", plural("{count} swaps", "{count} swap"), swapping),
        ]
        return shown(_SPOKEN, groups)
    if ballot.kind != "offer":
        return None
    out = [each for each in room.audience.members.values() if ballot.votes.get(each.device)]
    deals = plural("{count} is out with {offer}", "{count} are out with {offer}")
    groups = [
        group("deal", deals.given(offer=ballot_offer(game, ballot)), out),
        group("no_deal", plural("{count} is still in", "{count} are still in"), still_in),
    ]
    if not out:
        return shown(msg("Nobody deals!"), groups)
    return shown(_SPOKEN if still_in else msg("Everyone has dealt!"), groups)


def _group(
    kind: str, heading: str, members: Sequence[Member], most: int, language: Language
) -> Group:
    # Translators: after a list of players' names.
    more = plural("and {count} more", "and {count} more", len(members) - most)
    return {
        "kind": kind,
        "heading": heading,
        "names": [each.name for each in members[:most]],
        "more": language.say(more) if len(members) > most else "",
    }


def shared_turn(room: Room, turn: Turn, view: TurnView, language: Language) -> TurnView:
    """In the words of whoever is to choose or answer."""
    if room.question_on_stage:  # It has the stage to itself.
        return {**view, "prompt": "", "waiting": "", "note": ""}
    if ballot := room.audience.open_ballot:
        prompt = waiting = question(room, ballot)
    else:
        chooser = None if room.playing_out else everyone.chooser(room)
        prompt, waiting = asking(room.started().game, turn, chooser.name if chooser else None)
    return {**view, "prompt": language.say(prompt), "waiting": language.say(waiting), "note": ""}


def shared_ending(room: Room, game: Game, ending: Ending, language: Language) -> Ending:
    """Who won what, from the most down."""
    winners = defaultdict[Thing, list[Member]](list)
    for results in games_of(room, len(room.past)):
        for outcome in results.outcomes if results.game.number == game.number else ():
            if outcome.member:
                winners[won_name(game, outcome)].append(outcome.member)
    best = sorted(winners, key=lambda won: -won.amount.hundredths)[:ROWS_SHOWN]
    held = msg(
        "Everyone's <case> held {prize}", prize=prize_name(game.setup.board, ending["prize"])
    )
    over = room.started().finished
    return {
        **ending,
        "title": language.say(hidden_in(game.setup, held)),
        "verdict": "",
        "tone": "plain",
        "story": [],
        "gains": [],
        "next": [language.say(match_result(room, len(room.past)))] if over else ending["next"],
        "winnings": [
            _group("won", cell(won, language), winners[won], _in_a_row(winners[won]), language)
            for won in best
        ],
    }


def _in_a_row(members: Sequence[Member]) -> int:
    """How many of their names fit on one line, with a gap after each."""
    widths = accumulate(len(each.name) + 4 for each in members)
    return max(1, sum(width <= LETTERS_IN_A_ROW for width in widths))


def match_result(room: Room, number: int) -> Message:
    scores, nothing = score_names(room, number), Amount(0, room.played(number).match.board.unit)
    best = max(map(worth, scores.values()), default=nothing)
    winners = {member.name: won for member, won in scores.items() if worth(won) == best}
    won = set(winners.values())  # They may tie with different things.
    return who_won(list(winners), won.pop() if len(won) == 1 else best)


def some_won_nothing(room: Room) -> bool:
    """Whether the match was ended on players who had yet to deal."""
    game = room.started().game
    return room.ended_early and bool(game.opened and room.audience.still_in(room.game_key))


def places(room: Room, language: Language) -> list[Place]:
    """Only those on the podium. The leaderboard has the rest."""
    standings, seat = standings_of(room, language), room.started().game.contestant
    return [
        {"seat": seat, **each}
        for step in (1, 2, 3)
        for each in [each for each in standings if each["place"] == step][:NAMES_ON_A_STEP]
    ]
