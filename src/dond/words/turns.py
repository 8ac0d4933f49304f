"""Who is to do what, in one sentence."""

from collections.abc import Mapping

from dond.rules.board import Board
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.modes.mode import Mode
from dond.rules.turn import Turn
from dond.words.money import money_of
from dond.words.people import count, does, together, told, whose, within
from dond.words.props import noun


def prompt(game: Game, turn: Turn) -> str:
    if turn.seat is None:
        return f"{noun(game).title()} {turn.cases[0]} holds..."
    return told(game.setup.players[turn.seat], _task(game, turn))


def _task(game: Game, turn: Turn) -> str:
    money, contestant = money_of(game.setup.board), game.setup.players[game.contestant]
    case = noun(game)
    match turn.step:
        case "pick":
            return f"pick a {case} to keep as your own."
        case "open":
            begun = game.to_open < game.setup.board.rounds[game.round - 1]
            cases = f"{game.to_open} more" if begun else count(game.to_open, case)
            return f"open {cases}{'' if game.deal is None else ' to see what might have been'}."
        case "flip":
            return f"flip {case} {turn.cases[0]} over."
        case "guess" if not turn.paid:
            return f"you cannot spare the fee of {money(turn.fee)}, so there is no guess."
        case "guess" if turn.cases[0] == game.own:
            return f"pay {money(turn.fee)} to guess {whose(contestant)} case?"
        case "guess":
            return f"guess what is in case {turn.cases[0]}."
        case "offer" if game.round > len(game.setup.board.rounds):
            return f"make {within(contestant)} one last offer."
        case "offer":
            return f"make {within(contestant)} an offer."
        case "would_offer":
            return "what would you have offered?"
        case "answer":
            return f"{money(turn.deal or 0)}: deal or no deal?"
        case "haggle":
            return f"will you pay {money(turn.deal or 0)}?"
        case "offer_swap":
            return f"will you let {within(contestant)} swap?"
        case _:
            return f"keep {case} {game.own}, or swap it for {case} {turn.cases[0]}?"


def waiting(game: Game, turn: Turn) -> str:
    """The same turn, for someone whose turn it is not."""
    if turn.seat is None:
        return prompt(game, turn)
    money = money_of(game.setup.board)
    doing = {
        "pick": f"picking a {noun(game)}",
        "open": f"choosing: {game.to_open} to open",
        "flip": "about to flip it",
        "guess": f"guessing case {turn.cases[0] if turn.cases else ''}",
        "answer": f"thinking about {money(turn.deal or 0)}: deal or no deal?",
        "haggle": f"thinking about {money(turn.deal or 0)}",
        "offer_swap": "deciding whether to offer the swap",
        "swap": "deciding whether to swap",
    }.get(turn.step, "working out an offer")
    return f"{does(game.setup.players[turn.seat], 'are')} {doing}{'' if '?' in doing else '.'}"


def ringing(game: Game) -> str:
    return f"{does(game.setup.players[game.banker], 'are')} calling..."


def consequence(game: Game, turn: Turn) -> str:
    """What a newcomer needs to know before choosing."""
    money, rounds = money_of(game.setup.board), game.setup.board.rounds
    match turn.step:
        case "answer" if game.round < len(rounds):
            more = rounds[game.round]
            return (
                f"Deal sells your {noun(game)}. No deal opens {more} more, and brings a new offer."
            )
        case "answer":
            low, high = map(money, game.amounts_left)
            return f"Deal sells your {noun(game)}. No deal plays on for {low} or {high}."
        case "haggle":
            return "Agree, make another offer, or end the round with no deal."
        case "guess" if False not in turn.paid:
            return f"If right, it wins that amount. You may spend {money(turn.may_spend)}."
        case "guess":
            stakes = game.setup.mode.stakes(game)
            free = f"If right, a free guess wins {money(stakes.free_prize if stakes else 0)}"
            if True in turn.paid:
                return f"{free}; a paid one, its amount. You may spend {money(turn.may_spend)}."
            return f"{free}. You cannot spare the fee of {money(turn.fee)} for a paid one."
        case "would_offer":
            return "This is only for show: it changes no score."
        case "swap" | "offer_swap":
            low, high = map(money, game.amounts_left)
            return f"One holds {low} and the other {high}. Nobody knows which."
    return ""


def how_long(mode: Mode, people: int, board: Board, options: Mapping[str, object]) -> str:
    games = mode.games(people, mode.options(options))
    minutes = max(1, round(games * len(board.amounts) * mode.seconds_a_case / 60))
    if minutes > 100:
        return f"about {round(minutes / 30) / 2:g} hours"
    return f"about {count(minutes if minutes < 15 else 5 * round(minutes / 5), 'minute')}"


def progress(game: Game) -> str:
    """Game 2 of 4 · Round 3."""
    games = game.setup.games
    round = f"Round {game.round}" + ("" if game.deal is None else ", after the deal")
    return f"Game {game.number + 1} of {games} · {round}" if games > 1 else round


def who_leads(match: Match) -> str:
    if len(match.leaders) == len(match.setup.mode.rivals(len(match.players))):
        return "All level." if len(match.leaders) > 1 else ""
    return f"{together(match.players, match.leaders, 'lead')}."
