"""What requests may say. A body is never stored: a command makes entries of what it means."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import BeforeValidator, Field
from typing_extensions import TypedDict

from dond.boards.builtin import BOARDS
from dond.quizzes.format import QuizData
from dond.record import board_from_json
from dond.rooms.audience import Answer
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import all_of, msg
from dond.rules.money import MOST
from dond.rules.text import quoted
from dond.views.schema import BoardData, HistoryData

# A page makes its own token, so that a request which is sent twice joins once.
OwnToken = Annotated[str, Field(min_length=22, max_length=200, pattern=r"^[A-Za-z0-9_-]+$")]
Count = Annotated[int, Field(ge=0, le=10_000)]


class Done(TypedDict):
    """The answer when there is nothing to tell."""


class MoveData(TypedDict):
    type: str
    seat: NotRequired[int | None]
    case: NotRequired[int | None]
    amount: NotRequired[int | None]
    paid: NotRequired[bool | None]
    label: NotRequired[str | None]


class SettingsData(TypedDict, total=False):
    title: str
    colour: Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$")]
    fast: bool
    timer: Annotated[int, Field(ge=0, le=600)]
    hints: bool
    automatic: bool
    phones: bool
    address: Annotated[str, Field(max_length=300)]
    dealer: Literal["deck", "held", "boxes"]
    console: bool
    audience: bool
    nicknames: bool
    hide_values: bool
    everyone: bool


class OnBoard(TypedDict):
    board: str | BoardData


class Printing(TypedDict, total=False):
    mode: str
    board: str | BoardData


class OfMode(TypedDict):
    mode: str


class PlanData(OfMode):
    board: NotRequired[str | BoardData | None]
    options: NotRequired[dict[str, Any] | None]


class NewRoom(PlanData):
    settings: NotRequired[SettingsData]
    history: NotRequired[HistoryData | None]


class Joining(TypedDict):
    name: str
    token: NotRequired[OwnToken]


class Arriving(TypedDict):
    name: str
    token: OwnToken


class Claiming(TypedDict):
    secret: str
    token: OwnToken


class Moving(TypedDict):
    seq: int
    move: MoveData


class AtSeq(TypedDict):
    seq: int


class Revealing(AtSeq):
    prize: NotRequired[int]
    outcome: NotRequired[str]  # Of the last box.


class Named(TypedDict):
    name: str


class Ordering(TypedDict):
    names: list[str]


class NewComputer(TypedDict, total=False):
    character: str


class Handing(Named):
    character: NotRequired[str]


class Pausing(TypedDict):
    paused: bool


class Rematch(TypedDict, total=False):
    lobby: bool
    contestant: str
    without_won: bool  # Leave the prizes that were won off the board.


class Filling(TypedDict, total=False):
    text: str  # Names and ranges of tickets.
    audience: bool


class Drawing(TypedDict):
    draws: int  # As in the view, so that two taps act once.


class SeatingWinner(Drawing, total=False):
    holder: str
    without_won: bool


class StandingGuess(TypedDict):
    seat: int
    amount: int | None


class TypedAmount(TypedDict):
    text: str


class Vote(TypedDict):
    ballot: int
    deal: NotRequired[bool]
    answer: NotRequired[Answer]  # In place of `deal`, and to any kind of ballot.


class TeamVote(Named):
    ballot: int
    answer: Answer


class ShowOfHands(TypedDict):
    deal: Count
    no_deal: Count


class Closing(TypedDict):
    ballot: int
    hands: NotRequired[ShowOfHands]


class NewQuiz(TypedDict):
    quiz: QuizData


class QuizPlanData(TypedDict):
    first: int
    count: int
    bonus: Annotated[int, Field(ge=0, le=MOST)] | str | None  # Text is read as it was typed.
    fit: bool


class OfBallot(TypedDict):
    ballot: int


class Marking(OfBallot, Named):
    right: bool


class Position(OnBoard):
    gone: list[int]  # Prizes.
    offer: str
    sure: NotRequired[Annotated[int, Field(ge=0, le=MOST)] | None]


# JSON has no tuples, and a body is read strictly.
_PAIR = BeforeValidator(lambda given: tuple(given) if isinstance(given, list) else given)


class Clues(OnBoard):
    games: list[list[Annotated[tuple[Annotated[float, Field(ge=0, le=1)], bool], _PAIR]]]


def named_board(board: str | BoardData) -> Board:
    """A built-in name or a whole board, and never a path."""
    if not isinstance(board, str):
        return board_from_json(board)
    if board not in BOARDS:
        unknown = msg("There is no board called {name}: there are {boards}.")
        raise DondError(unknown.given(name=quoted(board), boards=all_of(BOARDS)))
    return BOARDS[board]
