"""Who is to do what, in one sentence."""

from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.turn import Turn
from dond.words.money import money_of
from dond.words.people import count, together, told, whose, within


def prompt(game: Game, turn: Turn) -> str:
    if turn.seat is None:
        return f"Case {turn.cases[0]} holds..."
    return told(game.setup.players[turn.seat], _task(game, turn))


def _task(game: Game, turn: Turn) -> str:
    money, contestant = money_of(game.setup.board), game.setup.players[game.contestant]
    match turn.step:
        case "pick":
            return "pick a case to keep as your own."
        case "open":
            begun = game.to_open < game.setup.board.rounds[game.round - 1]
            cases = f"{game.to_open} more" if begun else count(game.to_open, "case")
            return f"open {cases}{'' if game.deal is None else ' to see what might have been'}."
        case "flip":
            return f"flip number {turn.cases[0]} over."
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
            return f"keep case {game.own}, or swap it for case {turn.cases[0]}?"


def progress(game: Game) -> str:
    """Game 2 of 4 · Round 3."""
    games = game.setup.mode.games(game.setup)
    round = f"Round {game.round}" + ("" if game.deal is None else ", after the deal")
    return f"Game {game.number + 1} of {games} · {round}" if games > 1 else round


def who_leads(match: Match) -> str:
    if len(match.leaders) == len(match.setup.mode.rivals(len(match.players))):
        return "All level." if len(match.leaders) > 1 else ""
    return f"{together(match.players, match.leaders, 'lead')}."
