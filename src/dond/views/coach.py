"""The coach's answers. Those that load NumPy are slow, and go to a `Thinker`."""

from collections.abc import Collection
from itertools import islice
from typing import Any, Literal

from typing_extensions import TypedDict

from dond import record
from dond.analysis import measure
from dond.analysis.aids import about
from dond.analysis.effort import FOR_A_REVIEW, FOR_ADVICE
from dond.analysis.toss import BY_AVERAGES, PERCENTS, STEPS, TYPICAL, question, sure_amount
from dond.deck import Deck
from dond.files import parse_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.events import GameBegan, Moved
from dond.rules.game import Game, Payment
from dond.rules.message import Amount, msg, plural
from dond.rules.modes import MODES
from dond.rules.turn import Turn
from dond.views.charts import figure, scale
from dond.views.scene import board_view, scene
from dond.views.schema import BoardView, Figure, Scene
from dond.words.events import describe, game_title
from dond.words.language import Language
from dond.words.money import read_amount
from dond.words.people import called


class Sure(TypedDict):
    percent: int  # Of the top prize.
    text: str


class Toss(TypedDict):
    """The question that sets one's caution."""

    question: str
    answers: list[Sure]


class CoachBoard(TypedDict):
    board: BoardView
    toss: Toss


class Fact(TypedDict):
    name: str
    text: str


class Coaching(TypedDict):
    advice: Literal["deal", "no_deal", "either"] | None
    why: str
    people: str
    facts: list[Fact]
    small_print: str


class Hint(TypedDict):
    sentences: list[str]
    toss: Toss | None  # Only where caution counts.


class Measured(TypedDict):
    sentences: list[str]


class Judged(TypedDict):
    round: int
    offer: Figure
    mean: Figure
    play_on: Figure
    dealt: bool
    mistaken: bool
    heading: str
    verdict: str
    reasons: str


class Step(TypedDict):
    words: str
    scene: Scene


class Reviewed(TypedDict):
    games: list[str]
    players: list[str]
    contestant: int
    board: BoardView
    prizes: dict[str, Any]  # The board, as a request names it.
    decisions: list[Judged]
    scale: list[Figure]
    answer: str
    summary: str
    judged_for: str
    toss: Toss
    clues: list[tuple[float, bool]]  # For `measured`.
    steps: list[Step]


def toss(board: Board, language: Language) -> Toss:
    def text(share: float) -> str:
        amount = sure_amount(share, board)
        even = msg("{amount} (I go by averages)", amount=amount)
        return language.say(even if share == BY_AVERAGES else amount)

    answers: list[Sure] = [{"percent": each, "text": text(each / 100)} for each in PERCENTS]
    return {"question": language.say(question(board)), "answers": answers}


def coach_board(board: Board, language: Language) -> CoachBoard:
    return {"board": board_view(board, MODES["show"], language), "toss": toss(board, language)}


def coaching(
    board: Board, gone: Collection[int], offer: str, share: float | None, language: Language
) -> Coaching:
    """`gone` is the prizes that have been crossed off, and `share` the answer to the toss."""
    from dond.analysis import advice, explaining
    from dond.analysis.bankers import find_banker
    from dond.analysis.caution import caution_at, worth
    from dond.analysis.payoffs import Caution

    say, banker = language.say, find_banker(board)
    left = [each for prize, each in enumerate(board.amounts) if prize not in gone]
    try:
        _check_offer_due(board, len(left))
        offered = read_amount(offer, board.unit, language.habit) if offer.strip() else None
        caution = caution_at(share or TYPICAL, board.top)
        answer = advice.advise(board, left, offered, banker, caution, effort=FOR_ADVICE / 2)
    except DondError as error:  # Half-way states are what this page is for, and are no failure.
        why = say(error.message)
        return {"advice": None, "why": why, "people": "", "facts": [], "small_print": ""}
    facts, chance = explaining.facts(board, left, answer), answer.deal_chance
    if share is None:
        average = worth(left, banker, Caution(), effort=FOR_ADVICE / 2).value
        facts.insert(2, (msg("By averages"), Amount(about(average), board.unit)))
    return {
        "advice": "either" if answer.close else answer.advice,
        "why": say(explaining.ruling(board, offered, answer, typical=share is None)),
        "people": "" if chance is None else say(explaining.what_people_do(chance)),
        "facts": [{"name": say(name), "text": say(fact)} for name, fact in facts],
        "small_print": say(explaining.small_print(banker, answer)),
    }


def _check_offer_due(board: Board, left: int) -> None:
    if left < 2:
        raise DondError(msg("The last offer comes with two amounts left."))
    if more := left - max(size for size in board.offer_sizes if size <= left):
        raise DondError(
            plural(
                "Cross off {count} more amount to reach the next offer.",
                "Cross off {count} more amounts to reach the next offer.",
                more,
            )
        )


def hinted(game: Game, turn: Turn, share: float | None, language: Language) -> Hint:
    from dond.analysis.hints import hint

    return {
        "sentences": list(map(language.say, hint(game, turn, share))),
        "toss": toss(game.setup.board, language) if turn.step in STEPS else None,
    }


def measured(board: Board, games: list[list[tuple[float, bool]]], language: Language) -> Measured:
    clues = [measure.Clue(*clue) for game in games for clue in game]
    return {"sentences": list(map(language.say, measure.measured(clues, len(games), board)))}


def reviewed(content: bytes, number: int, share: float | None, language: Language) -> Reviewed:
    from dond.analysis import review, verdicts

    data = parse_json(content)
    match = record.from_json(data)
    deck = record.shuffles(data, match).get(number)
    if not 0 <= number < (games := len(match.games)):
        raise DondError(
            plural("The record has {count} game.", "The record has {count} games.", games)
        )
    say, board, game = language.say, match.board, match.games[number]
    moves = next(islice(review.games(match), number, None))
    judged = None if game.step else review.review(moves, share, FOR_A_REVIEW)
    decisions = judged.decisions if judged else ()
    most = max((max(each.offer, each.mean, each.play_on) for each in decisions), default=0)
    return {
        "games": [say(game_title(each.number + 1, each)) for each in match.games],
        "players": [say(called(match.setup, seat)) for seat in range(len(match.players))],
        "contestant": game.contestant,
        "board": board_view(board, match.setup.mode, language),
        "prizes": record.board_to_json(board),
        "decisions": [
            {
                "round": each.round,
                "offer": {"amount": each.offer, "text": language.money_of(board)(each.offer)},
                "mean": figure(each.mean, board, language),
                "play_on": figure(each.play_on, board, language),
                "dealt": each.choice == "deal",
                "mistaken": each.mistaken,
                "heading": say(verdicts.heading(each, board)),
                "verdict": say(verdicts.verdict(each, board)),
                "reasons": " ".join(map(say, verdicts.reasons(each, board))),
            }
            for each in decisions
        ],
        "scale": scale(most, board, language),
        "answer": say(
            verdicts.answer(judged, game) if judged else msg("This game was not finished.")
        ),
        "summary": " ".join(map(say, verdicts.summary(judged, game) if judged else ())),
        "judged_for": say(verdicts.judged_for(share, board)),
        "toss": toss(board, language),
        "clues": [*review.clues(judged, board)] if judged else [],
        "steps": _steps(game, moves, deck, language),
    }


def _steps(game: Game, moves: list[Moved], deck: Deck | None, language: Language) -> list[Step]:
    opening = language.say(describe(GameBegan(game), game.setup))
    steps: list[Step] = [
        {"words": opening, "scene": scene(moves[0].before if moves else game, language, deck)}
    ]
    for moved in moves:
        events: list[Moved | Payment] = [moved, *moved.after.payments[len(moved.before.payments) :]]
        words = " ".join(language.say(describe(event, game.setup)) for event in events)
        steps.append({"words": words.strip(), "scene": scene(moved.after, language, deck)})
    return steps
