"""The coach's answers. All but `coach_board` are slow, and load NumPy: they go to a `Thinker`."""

from collections.abc import Collection
from typing import Literal

from typing_extensions import TypedDict

from dond import record
from dond.analysis.effort import FOR_A_REVIEW, FOR_ADVICE
from dond.analysis.television import as_on_the_show
from dond.deck import Deck
from dond.files import parse_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.events import Event, GameBegan, Moved
from dond.rules.game import Game
from dond.rules.message import Amount, msg, plural
from dond.rules.modes import MODES
from dond.rules.money import Money
from dond.rules.turn import Turn
from dond.views.charts import figure, scale
from dond.views.scene import board_view, scene
from dond.views.schema import BoardView, Figure, Scene
from dond.words.events import describe, game_title
from dond.words.language import Language
from dond.words.money import read_amount
from dond.words.people import called

SURE_SHARES = (0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7)


class CoachBoard(TypedDict):
    board: BoardView
    question: str
    answers: list[Figure]
    even: int  # The answer of someone who goes by averages.


class Fact(TypedDict):
    name: str
    text: str


class Coaching(TypedDict):
    advice: Literal["deal", "no_deal"] | None
    why: str
    facts: list[Fact]
    small_print: str


class Hint(TypedDict):
    sentences: list[str]


class Judged(TypedDict):
    round: int
    offer: Figure
    mean: Figure
    play_on: Figure
    dealt: bool
    right: bool
    verdict: str


class Step(TypedDict):
    words: str
    scene: Scene


class Reviewed(TypedDict):
    games: list[str]
    players: list[str]
    board: BoardView
    decisions: list[Judged]
    scale: list[Figure]
    summary: str
    steps: list[Step]


def coach_board(board: Board, language: Language) -> CoachBoard:
    money, top = language.money_of(board), board.top
    sures = [
        top // 2 if s == 0.5 else as_on_the_show(top * s, (0, top), board) for s in SURE_SHARES
    ]
    # Translators: the label of a list of amounts to choose from.
    question = msg(
        "A coin toss for {top} or nothing, or a sure amount? The least that I would take is",
        top=Amount(top, board.unit),
    )
    return {
        "board": board_view(board, MODES["show"], language),
        "question": language.say(question),
        "answers": [{"amount": sure, "text": money(sure)} for sure in sures],
        "even": SURE_SHARES.index(0.5),
    }


def coaching(
    board: Board, gone: Collection[int], offer: str, sure: Money | None, language: Language
) -> Coaching:
    """`gone` is the prizes that have been crossed off."""
    from dond.analysis import advice
    from dond.analysis.bankers import find_banker
    from dond.analysis.payoffs import Caution

    say, left = (
        language.say,
        [each for prize, each in enumerate(board.amounts) if prize not in gone],
    )
    try:
        _check_offer_due(board, len(left))
        offered = read_amount(offer, board.unit) if offer.strip() else None
        caution = Caution() if sure is None else advice.caution_for(sure, board)
        banker = find_banker(board)
        answer = advice.advise(board, left, offered, banker, caution)
    except DondError as error:  # Half-way states are what this page is for, and are no failure.
        return {"advice": None, "why": say(error.message), "facts": [], "small_print": ""}
    why, facts = advice.explain(board, left, offered, banker, caution, answer, FOR_ADVICE)
    return {
        "advice": answer.advice,
        "why": say(why),
        "facts": [{"name": say(name), "text": say(fact)} for name, fact in facts],
        "small_print": say(advice.small_print(banker, answer)),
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


def hinted(game: Game, turn: Turn, language: Language) -> Hint:
    from dond.analysis.hints import hint

    return {"sentences": list(map(language.say, hint(game, turn)))}


def reviewed(content: bytes, number: int, language: Language) -> Reviewed:
    from dond.analysis import review

    data = parse_json(content)
    moves = []
    for match in record.replay(data):
        if isinstance(moved := match.events[0], Moved) and moved.before.number == number:
            moves.append(moved)
    deck = record.shuffles(data, match).get(number)
    if not 0 <= number < (games := len(match.games)):
        raise DondError(
            plural("The record has {count} game.", "The record has {count} games.", games)
        )
    say, board, game = language.say, match.board, match.games[number]
    decisions, summary = [], [msg("This game was not finished.")]
    if game.step is None:
        judged = review.review(moves, FOR_A_REVIEW)
        decisions, summary = judged.decisions, judged.summary
    most = max((max(each.offer, each.mean, each.play_on) for each in decisions), default=0)
    return {
        "games": [say(game_title(each.number + 1, each)) for each in match.games],
        "players": [say(called(match.setup, seat)) for seat in range(len(match.players))],
        "board": board_view(board, match.setup.mode, language),
        "decisions": [
            {
                "round": each.round,
                "offer": {"amount": each.offer, "text": language.money_of(board)(each.offer)},
                "mean": figure(each.mean, board, language),
                "play_on": figure(each.play_on, board, language),
                "dealt": each.dealt,
                "right": each.right,
                "verdict": say(each.verdict),
            }
            for each in decisions
        ],
        "scale": scale(most, board, language),
        "summary": " ".join(map(say, summary)),
        "steps": _steps(game, moves, deck, language),
    }


def _steps(game: Game, moves: list[Moved], deck: Deck | None, language: Language) -> list[Step]:
    opening = language.say(describe(GameBegan(game), game.setup))
    steps: list[Step] = [
        {"words": opening, "scene": scene(moves[0].before if moves else game, language, deck)}
    ]
    for moved in moves:
        events: list[Event] = [moved, *moved.after.payments[len(moved.before.payments) :]]
        words = " ".join(language.say(describe(event, game.setup)) for event in events)
        steps.append({"words": words.strip(), "scene": scene(moved.after, language, deck)})
    return steps
