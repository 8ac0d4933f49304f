"""The audience on the screens: a count while they vote, and then the split."""

from typing_extensions import TypedDict

from dond.rooms.audience import Answer, Ballot
from dond.rooms.commands.votes import FROM_THE_NEXT_GAME
from dond.rooms.results import total_of
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.message import Message, Thing, msg, plural
from dond.views.hall import for_the_hall
from dond.views.schema import AnswerView, AudienceView, VoteView
from dond.words.language import Language
from dond.words.props import hidden_in
from dond.words.things import offer_name


class MemberView(TypedDict):
    name: str
    status: str
    still_in: bool
    total: str  # In Everyone at once.
    ballot: int | None  # The one that `vote` was cast in.
    vote: Answer | None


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
