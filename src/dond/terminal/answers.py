"""What a person may type, and the move that it means."""

import random
import re

from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.message import Amount, Message, msg
from dond.rules.moves import Move
from dond.rules.text import quoted
from dond.rules.turn import Turn
from dond.terminal.keywords import keywords, with_english_keyword
from dond.words.language import ENGLISH, Language
from dond.words.money import read_amount
from dond.words.props import hidden_in

_WORDS = {
    "deal": ("deal", "d", "yes", "y"),
    "no_deal": ("no deal", "nodeal", "no_deal", "nd", "no", "n"),
    "offer_swap": ("yes", "y", "swap", "offer swap"),
    "pass": ("pass", "p", "no", "n"),
    "keep": ("keep", "k"),
    "swap": ("swap", "s"),
    "skip": ("skip", "s"),
    "offer_gamble": ("gamble", "g", "offer gamble"),
    "gamble": ("gamble", "g", "yes", "y"),
    "buy": ("buy", "b", "yes", "y"),
    "flip": ("", "flip", "f"),
}


def read_move(text: str, game: Game, turn: Turn, typist: Language = ENGLISH) -> Move:
    """Whether the move is legal is for the match to say."""
    typed = with_english_keyword(text, typist)
    for kind in turn.moves:
        if typed in _WORDS.get(kind, ()):
            return turn.move(kind)
    if turn.step in ("pick", "open"):
        return turn.move(turn.step, _read_case(typed, game, turn, typist))
    naming = [kind for kind in turn.moves if kind in ("offer", "counter", "guess")]
    if not naming or not any(map(str.isdigit, typed)):
        raise DondError(what_to_type(game, turn, typist))
    verb, figure = re.findall(r"^(?:(pay|free|guess|offer|counter) ?)?(.*)", typed)[0]
    amount = read_amount(figure, game.setup.board.unit, typist.habit)
    return turn.move(naming[0], amount, paid=verb == "pay")


def _read_case(typed: str, game: Game, turn: Turn, typist: Language) -> int:
    if typed in ("any", "a"):
        return random.choice(turn.cases)
    number = re.fullmatch(r"(?:case |open |pick |#)?(\d{1,4})", typed)
    if not number:
        help = what_to_type(game, turn, typist)
        # Translators: {help} is a whole sentence, which says what may be typed.
        why = msg("{typed} is not a number. {help}", typed=quoted(typed), help=help)
        raise DondError(why if typed else help)
    case, last = int(number[1]), len(game.setup.board.amounts)
    if case in turn.cases:
        return case
    if case == game.own:
        why = msg("<Case> {case} is your own: it stays closed until the end.")
    elif 1 <= case <= last:
        why = msg("<Case> {case} is open already.")
    else:
        why = msg("There is no <case> {case}: they go from 1 to {last}.", last=last)
    raise DondError(hidden_in(game.setup, why.given(case=str(case))))


def what_to_type(game: Game, turn: Turn, typist: Language = ENGLISH) -> Message:
    words = {english.replace(" ", "_"): own for english, own in keywords(typist).items()}
    return _choices(turn).given(**words, example="20k", fee=Amount(turn.fee, game.setup.board.unit))


def _choices(turn: Turn) -> Message:
    match turn.step:
        case "open" if "skip" in turn.moves:
            return msg('Type a number, or "{any}", or "{skip}".')
        case "pick" | "open":
            return msg('Type a number, or "{any}".')
        case "flip":
            return msg("Type nothing: just press Enter.")
        case "guess" if True not in turn.paid:
            return msg('Type an amount (free), or "{pass}".')
        case "guess" if False not in turn.paid:
            return msg('Type "{pay} AMOUNT" (fee {fee}), or "{pass}".')
        case "guess":
            return msg('Type an amount (free), "{pay} AMOUNT" (fee {fee}), or "{pass}".')
        case "offer":
            return msg('Type an amount. "{example}?" shows what {example} would win or cost.')
        case "would_offer" if "offer_gamble" in turn.moves:
            return msg('Type "{gamble}", an amount, or "{pass}".')
        case "gamble":
            return msg('Type "{gamble}" or "{pass}".')
        case "last_box":
            return msg('Type "{buy}" or "{pass}".')
        case "would_offer":
            return msg('Type an amount, or "{pass}".')
        case "answer" if "counter" in turn.moves:
            return msg('Type "{deal}", "{no_deal}", or a higher amount to haggle.')
        case "answer":
            return msg('Type "{deal}" or "{no_deal}".')
        case "haggle":
            return msg('Type "{deal}", "{no_deal}" (which ends the round), or another offer.')
        case "offer_swap":
            return msg('Type "{yes}" or "{no}".')
    return msg('Type "{keep}" or "{swap}".')
