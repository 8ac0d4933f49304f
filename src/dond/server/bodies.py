"""What requests may say. They are checked strictly, so that true is never read as 1."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

# A page makes its own token, so that a request which is sent twice joins once.
OwnToken = Annotated[str, Field(min_length=22, max_length=200, pattern=r"^[A-Za-z0-9_-]+$")]


class BoardData(TypedDict):
    name: str
    unit: str
    amounts: list[int]
    rounds: list[int]
    labels: NotRequired[list[str | None] | None]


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


class OnBoard(TypedDict):
    board: str | BoardData


class PlanData(TypedDict):
    mode: str
    board: NotRequired[str | BoardData | None]
    options: NotRequired[dict[str, Any] | None]


class NewRoom(PlanData):
    settings: NotRequired[SettingsData]


class Joining(TypedDict):
    name: str
    token: NotRequired[OwnToken]


class Claiming(TypedDict):
    secret: str
    token: OwnToken


class Moving(TypedDict):
    seq: int
    move: MoveData


class AtSeq(TypedDict):
    seq: int


class Named(TypedDict):
    name: str


class Ordering(TypedDict):
    names: list[str]


class NewComputer(TypedDict, total=False):
    character: str


class Handing(Named):
    character: NotRequired[str]


class NewPass(TypedDict, total=False):
    name: str


class Pausing(TypedDict):
    paused: bool


class Rematch(TypedDict, total=False):
    lobby: bool
    contestant: str
    without_won: bool  # Leave the prizes that were won off the board.


class StandingGuess(TypedDict):
    seat: int
    amount: int | None


class TypedAmount(TypedDict):
    text: str
