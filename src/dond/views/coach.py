"""The coach's answers. These run in the solving process, which alone loads NumPy."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal

from typing_extensions import TypedDict

from dond import record
from dond.files import parse_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.events import Event, GameBegan
from dond.rules.game import Game
from dond.rules.money import Money
from dond.rules.turn import Turn
from dond.views.charts import figure, scale
from dond.views.scene import board_view, scene
from dond.views.schema import BoardView, Figure, Scene
from dond.words.events import describe, game_title
from dond.words.language import ENGLISH
from dond.words.money import money_of, read_amount
from dond.words.people import count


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


def coaching(board: Board, left: Sequence[Money], offer: str, sure: Money | None) -> Coaching:
    from dond.analysis import advice
    from dond.analysis.bankers import find_banker
    from dond.analysis.payoffs import Caution

    try:
        if len(left) not in board.offer_sizes:
            more = len(left) - max((n for n in board.offer_sizes if n < len(left)), default=2)
            if more < 0:
                raise DondError("The last offer comes with two amounts left.")
            raise DondError(f"Cross off {count(more, 'more amount')} to reach the next offer.")
        offered = read_amount(offer, board.unit) if offer.strip() else None
        caution = Caution() if sure is None else advice.caution_for(sure, board)
        banker = find_banker(board)
        answer = advice.advise(board, left, offered, banker, caution)
    except DondError as error:  # Half-way states are what this page is for, and are no failure.
        return {"advice": None, "why": str(error), "facts": [], "small_print": ""}
    why, facts = advice.explain(board, left, offered, banker, caution, answer)
    return {
        "advice": answer.advice,
        "why": why,
        "facts": [{"name": name, "text": text} for name, text in facts.items()],
        "small_print": advice.small_print(banker, answer),
    }


def hinted(game: Game, turn: Turn) -> Hint:
    from dond.analysis.hints import hint

    return {"sentences": hint(game, turn)}


def reviewed(content: bytes, number: int) -> Reviewed:
    from dond.analysis import review

    data = parse_json(content)
    match = record.from_json(data)
    if not 0 <= number < len(match.games):
        raise DondError(f"The record has {count(len(match.games), 'game')}.")
    game, money, decks = match.games[number], money_of(match.board), record.shuffles(data, match)
    moves = next(islice(review.games(record.replay(data)), number, None), [])
    steps: list[Step] = [
        {
            "words": ENGLISH.say(describe(GameBegan(game), game.setup)),
            "scene": scene(moves[0].before if moves else game, ENGLISH, decks.get(number)),
        }
    ]
    for moved in moves:
        events: list[Event] = [moved, *moved.after.payments[len(moved.before.payments) :]]
        words = " ".join(ENGLISH.say(describe(event, match.setup)) for event in events)
        steps.append(
            {"words": words.strip(), "scene": scene(moved.after, ENGLISH, decks.get(number))}
        )
    judged = review.review(moves) if game.step is None else None
    decisions = judged.decisions if judged else []
    most = max((max(each.offer, each.mean, each.play_on) for each in decisions), default=0)
    return {
        "games": [ENGLISH.say(game_title(each.number + 1, each)) for each in match.games],
        "players": list(match.players),
        "board": board_view(match.board, match.setup.mode, ENGLISH),
        "decisions": [
            {
                "round": each.round,
                "offer": {"amount": each.offer, "text": money(each.offer)},
                "mean": figure(each.mean, match.board, ENGLISH),
                "play_on": figure(each.play_on, match.board, ENGLISH),
                "dealt": each.dealt,
                "right": each.right,
                "verdict": each.verdict,
            }
            for each in decisions
        ],
        "scale": scale(most, match.board, ENGLISH),
        "summary": judged.summary if judged else "This game was not finished.",
        "steps": steps,
    }
