"""What a person may type, and the move that it means."""

import random
import re

from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.moves import Move
from dond.rules.text import quoted
from dond.rules.turn import Turn
from dond.words.money import money_of, read_amount
from dond.words.props import noun

_WORDS = {
    "deal": ("deal", "d", "yes", "y"),
    "no_deal": ("no deal", "nodeal", "no_deal", "nd", "no", "n"),
    "offer_swap": ("yes", "y", "swap", "offer swap"),
    "pass": ("pass", "p", "no", "n"),
    "keep": ("keep", "k"),
    "swap": ("swap", "s"),
    "skip": ("skip", "s"),
    "flip": ("", "flip", "f"),
}


def read_move(text: str, game: Game, turn: Turn) -> Move:
    """Whether the move is legal is for the match to say."""
    typed = " ".join(text.casefold().split()).rstrip("!")
    for kind in turn.moves:
        if typed in _WORDS.get(kind, ()):
            return turn.move(kind)
    if turn.step in ("pick", "open"):
        return turn.move(turn.step, _read_case(typed, game, turn))
    naming = [kind for kind in turn.moves if kind in ("offer", "counter", "guess")]
    if not naming or not any(map(str.isdigit, typed)):
        raise DondError(f"Type {choices(game, turn)}.")
    verb, figure = re.findall(r"^(?:(pay|free|guess|offer|counter) ?)?(.*)", typed)[0]
    return turn.move(naming[0], read_amount(figure, game.setup.board.unit), paid=verb == "pay")


def _read_case(typed: str, game: Game, turn: Turn) -> int:
    if typed in ("any", "a"):
        return random.choice(turn.cases)
    number = re.fullmatch(r"(?:case |open |pick |#)?(\d{1,4})", typed)
    if not number:
        cause = f"{quoted(typed)} is not a number. " if typed else ""
        raise DondError(f"{cause}Type {choices(game, turn)}.")
    case, cases = int(number[1]), len(game.setup.board.amounts)
    called = f"{noun(game).title()} {case}"
    if case == game.own:
        raise DondError(f"{called} is your own: it stays closed until the end.")
    if not 1 <= case <= cases:
        raise DondError(f"There is no {called.lower()}: they go from 1 to {cases}.")
    if case not in turn.cases:
        raise DondError(f"{called} is open already.")
    return case


def choices(game: Game, turn: Turn) -> str:
    """To follow the word "Type"."""
    money = money_of(game.setup.board)
    match turn.step:
        case "pick" | "open":
            return 'a number, or "any"' + (', or "skip"' if "skip" in turn.moves else "")
        case "flip":
            return "nothing: just press Enter"
        case "guess":
            free = "an amount (free), " if False in turn.paid else ""
            paid = f'"pay AMOUNT" (fee {money(turn.fee)}), ' if True in turn.paid else ""
            return f'{free}{paid}or "pass"'
        case "offer":
            return 'an amount. "20k?" shows what 20k would win or cost'
        case "would_offer":
            return 'an amount, or "pass"'
        case "answer" if "counter" in turn.moves:
            return '"deal", "no deal", or a higher amount to haggle'
        case "answer":
            return '"deal" or "no deal"'
        case "haggle":
            return '"deal", "no deal" (which ends the round), or another offer'
        case "offer_swap":
            return '"yes" or "no"'
    return '"keep" or "swap"'
