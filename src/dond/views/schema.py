"""The shape of the view. The page's types are generated from it. A `text` is money in words,
or empty if the room hides that value.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from dond.rules.turn import StepName
from dond.words.endings import Tone
from dond.words.story import Kind


class Figure(TypedDict):
    amount: int
    text: str


class Preset(Figure):
    label: str


class Guessing(TypedDict):
    amounts: list[int]  # One for each of the turn's prizes.
    pay: str
    warning: str  # For an amount that is no more than the fee.


class Bargain(TypedDict):
    """Help with naming an amount."""

    advice: str
    presets: list[Preset]
    stops: list[Figure]


class Outcome(TypedDict):
    """What the last box may hold, and the winnings that it makes if it is bought."""

    name: str
    label: str
    text: str


class TurnView(TypedDict):
    seat: int | None
    moves: list[str]
    step: StepName
    cases: list[int]
    prizes: list[int]
    low: int
    high: int
    deal: int | None
    paid: list[bool]
    fee: int
    guessing: Guessing | None
    prompt: str
    waiting: str
    note: str
    bargain: Bargain | None
    outcomes: NotRequired[list[Outcome]]  # At the last box.


class OfferView(TypedDict):
    round: int
    kind: Literal["offer", "counter", "would_offer"]
    heading: str
    name: str  # Its label, or else its amount.
    text: str
    label: str | None


class KittyView(TypedDict):
    text: str
    fee: str
    holders: list[int | None]
    may_spend: list[str]
    guess: str


class Scene(TypedDict):
    """What is on the stage at one moment."""

    game: int
    games: int
    round: int
    heading: str
    seating: str
    banker: int
    contestant: int
    own: int | None
    whose: str
    closed: list[int]
    opened: list[tuple[int, int, int | None]]  # Case, prize and round.
    offers: list[OfferView]
    figures: int  # How many offers and counters there have been in this game.
    deal: str | None
    scores: list[str]
    gains: list[str]
    leaders: list[int]
    need: str
    tension: float  # From 0 to 1, for the music.
    kitty: KittyView | None
    fingerprint: str | None


class PaymentView(TypedDict):
    payer: int | str
    payee: int | str
    text: str


class Gain(TypedDict):
    seat: int
    text: str


class StoryBar(TypedDict):
    round: int | None
    kind: Kind
    height: float  # The tallest is 1.
    text: str
    label: str | None
    caption: str
    won: bool


class Split(TypedDict):
    text: str
    deal: int
    no_deal: int


class Group(TypedDict):
    """Players who answered alike, or won the same."""

    kind: str
    heading: str
    names: list[str]
    more: str  # Those who do not fit.


class Ending(TypedDict):
    title: str
    verdict: str
    tone: Tone
    prize: int
    story: list[StoryBar]
    gains: list[Gain]
    next: list[str]
    beat: int
    callers: NotRequired[str]  # Who called its offers best.
    winnings: NotRequired[list[Group]]  # In Everyone at once, in place of the story.


class LineView(TypedDict):
    """A caption."""

    speaker: Literal["banker", "host", "rule"]
    name: str
    text: str


class LastVisit(TypedDict):
    won: Annotated[int, Field(ge=0, lt=2**53)]
    forgone: Annotated[int, Field(ge=0, lt=2**53)]
    unit: Annotated[str, Field(max_length=30)]


class HistoryData(TypedDict):
    """What the Banker remembers. A page gives it to the next room that it opens."""

    games: Annotated[int, Field(ge=0, lt=2**53)]
    last: LastVisit | None


class Frame(TypedDict):
    """One move. Screens wait `hold`, show `scene`, and wait `beat`, in milliseconds."""

    type: str
    step: StepName
    seat: int | None
    case: int | None
    prize: int | None
    suspense: str
    words: list[str]
    line: LineView | None  # Shown with the scene.
    count_up: list[str]  # The figures that an offer runs through, since pages never word money.
    tone: Tone
    payments: list[PaymentView]
    scene: Scene | None  # Null if it is as it was, or in the last frame is the view's own.
    hold: int
    beat: int
    ending: Ending | None
    outcome: NotRequired[Outcome]  # Of an `unbox`.
    calls: NotRequired[Split]  # Of the offer that it answers.


class Rung(TypedDict):
    text: str
    label: str | None
    kitty: NotRequired[str]  # What to call it, if it is one of the kitty's cards.


class BoardData(TypedDict):
    """As in a record."""

    name: str
    unit: str
    amounts: list[int]
    rounds: list[int]
    labels: NotRequired[list[str | None] | None]


class BoardView(TypedDict):
    name: str
    rungs: list[Rung]
    look: Literal["us", "uk"]
    prop: Literal["case", "box", "card"]


class SeatView(TypedDict):
    key: str  # The name that commands take.
    name: str  # For a player who gave none, their role's.
    role: Literal["you", "banker"] | None
    kind: Literal["computer", "shared", "phone"]
    character: str | None
    scores: bool


class SettingsView(TypedDict):
    title: str
    colour: str
    fast: bool
    timer: int
    hints: bool
    automatic: bool
    phones: bool
    address: str
    dealer: Literal["deck", "held", "boxes"]
    console: bool
    audience: bool
    nicknames: bool
    hide_values: bool
    everyone: bool


class AnswerView(TypedDict):
    value: bool | int | str
    label: str


class VoteView(TypedDict):
    ballot: int
    round: int  # Of its offer.
    open: bool
    current: bool  # No move has been made since its offer.
    question: str
    answers: list[AnswerView]
    text: str
    deal: int  # Both are 0 until it closes.
    no_deal: int
    hands_in: int | None


class AudienceView(TypedDict):
    people: int
    text: str
    vote: VoteView | None


class PlayerView(TypedDict):
    name: str
    team: bool
    total: str
    dealt: bool


class TeamView(TypedDict):
    name: str
    answered: bool


class Shown(TypedDict):
    title: str
    groups: list[Group]


class EveryoneView(TypedDict):
    chooser: PlayerView | None  # Whose turn it is to pick or open.
    seconds: int  # That `clock` runs down from.
    players: list[PlayerView]  # The leaders, or in the lobby the latest to join.
    teams: list[TeamView]  # Those that are to answer the open ballot.
    shown: Shown | None  # With the cue "answers".


class QuestionView(TypedDict):
    ballot: int
    heading: str
    text: str
    choices: list[str]
    open: bool
    right: list[int]  # Positions in `choices`. This and `answer` are empty while it is open.
    answer: str
    told: str  # How many have answered, and then who had it.


class MissedView(TypedDict):
    text: str
    answer: str
    told: str


class QuizView(TypedDict):
    questions: int  # In the whole quiz.
    first: int
    count: int  # In this game.
    most: int
    kept: int  # For the next game.
    bonus: int | None  # The teacher's own.
    fit: bool  # The board was made for these questions.
    summary: str
    goes_on: bool  # There are questions still to be asked.
    question: QuestionView | None
    missed: list[MissedView]  # At the end.


class DrawnView(TypedDict):
    name: str
    ticket: bool


class LobbyView(TypedDict):
    ready: bool
    unattended: bool  # No organiser's screen is connected.
    full: bool
    note: str
    roles: list[str]


class Place(TypedDict):
    seat: int
    place: int
    text: str
    name: NotRequired[str]  # In Everyone at once, where all share one seat.


class Podium(TypedDict):
    title: str
    note: str
    places: list[Place]
    earned: bool  # A crown and a fanfare.
    won: str | None  # The prizes that the next board could do without.


class Changing(TypedDict):
    seq: int
    finished: bool
    scores: list[int]
    turn: TurnView | None
    code: str
    rev: int
    roster: int
    pictured: int  # Changes when the room's pictures do, and is 0 if it has had none.
    phase: Literal["lobby", "playing", "over"]
    seats: list[SeatView]
    latecomers: list[str]
    earlier: int  # How many matches there have been before this one.
    passes: int  # How many are waiting to be used.
    lobby: LobbyView | None
    scene: Scene | None
    line: LineView | None
    history: HistoryData | None
    podium: Podium | None
    audience: AudienceView | None
    everyone: EveryoneView | None
    quiz: QuizView | None
    draws: int  # How many have been drawn from the hat.
    drawn: DrawnView | None  # The latest, while they are on the stage.
    frames: list[Frame]
    cue: Literal["hurry", "jump", "ring", "split", "answers", "draw"] | None
    cue_beat: int
    wait: int  # Milliseconds for which a screen that has just connected must hold this back.
    clock: int | None  # Milliseconds left on the turn timer.
    hints: bool
    hides_values: bool
    paused: bool
    playing_out: bool
    can_take_back: bool
    trouble: str | None


class Unchanging(TypedDict):
    """What no move changes."""

    mode: str
    options: dict[str, int | str | bool]
    settings: SettingsView
    board: BoardView


class View(Changing, Unchanging):
    """The same for everyone who has the same language."""
