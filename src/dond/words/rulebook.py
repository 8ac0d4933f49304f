"""How to play: the whole of each game, for the page, the terminal and paper."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from dond.rules.board import Board
from dond.rules.game import Setup
from dond.rules.last_box import unboxed
from dond.rules.message import Amount, Message, all_of, msg, plural
from dond.rules.modes import kitty
from dond.rules.modes.mode import Mode
from dond.rules.money import Money
from dond.rules.options import Options
from dond.words.props import hidden_in

Art: TypeAlias = Literal[
    "banker", "player", "phone", "kitty", "crown", "to", "swap", "guess", "break"
]
Piece: TypeAlias = Art | int | Amount  # A number is the case that bears it.


class Section(NamedTuple):
    title: Message
    picture: list[Piece]  # From left to right.
    lines: list[Message]


def rulebook(mode: Mode, board: Board, options: Options) -> list[Section]:
    """In the order in which a newcomer needs them."""
    setup = Setup(mode, (), board, options)
    return _with_props(setup, _BOOKS[mode.name](setup))


def _with_props(setup: Setup, sections: list[Section]) -> list[Section]:
    return [
        Section(hidden_in(setup, title), picture, [hidden_in(setup, line) for line in lines])
        for title, picture, lines in sections
    ]


_AIM, _DEAL, _NO_DEAL = msg("The aim"), msg("After a deal"), msg("With no deal")
_TURNS = msg("Each game has a Banker, and on their left a contestant. Then both jobs pass left.")
_PLAYED_OUT = msg("The game is then played out, only to see what might have been. You may skip it.")
_SWAP = msg(
    "With two <cases> left, the contestant keeps their own or swaps, and wins what it holds."
)
_SOLD = msg("The contestant wins the agreed amount, whatever the <case> holds.")
_TIE = msg("A tie is shared.")


def _money(setup: Setup, hundredths: int) -> Amount:
    return Amount(hundredths, setup.board.unit)


def _opening(setup: Setup, *more: Message) -> Section:
    board = setup.board
    hidden = plural(
        "{count} prize is hidden, one to a <case>. Nobody knows where, not even the Banker.",
        "{count} prizes are hidden, one to a <case>. Nobody knows where, not even the Banker.",
        len(board.amounts),
    )
    lines = [
        hidden,
        msg("The contestant picks one <case> as their own. It stays closed until the end."),
        msg(
            "Each round they open some of the other <cases>, whose prizes leave the board. "
            "Round by round, they open {counts}.",
            counts=all_of(board.rounds),
        ),
        *more,
    ]
    picture: list[Piece] = [1, 2, "to", Amount(board.top, board.unit)]
    return Section(msg("Opening the <cases>"), picture, lines)


def _offers(setup: Setup) -> Section:
    lines = [
        msg(
            "After each round, the Banker offers to buy the contestant's <case>, "
            "for anything up to the top prize."
        ),
        msg("Deal takes the offer. No deal plays on, and the next offer may be higher or lower."),
    ]
    if setup.options.counters:
        haggling = plural(
            "The contestant may ask for more, {count} time a round. "
            "The Banker agrees, offers again, or ends the round.",
            "The contestant may ask for more, up to {count} times a round. "
            "The Banker agrees, offers again, or ends the round.",
            setup.options.counters,
        )
        lines.append(haggling)
    return Section(msg("The offer"), ["banker", "phone", "player"], lines)


def _keep_or_swap(*lines: Message) -> Section:
    return Section(_NO_DEAL, [1, "swap", 2], list(lines))


def _laps(setup: Setup) -> Message:
    return plural(
        "Each contestant plays {count} game. The highest total wins.",
        "Each contestant plays {count} games. The highest total wins.",
        setup.options.laps,
    )


def _show(setup: Setup) -> list[Section]:
    aim = msg("Sell a closed <case> to the Banker for as much as you can, or win what is in it.")
    return [
        Section(_AIM, ["player", "to", "crown"], [aim, _laps(setup), _TIE]),
        _opening(setup),
        _offers(setup),
        Section(_DEAL, [1, "to", "banker"], [_SOLD, _PLAYED_OUT]),
        _keep_or_swap(_SWAP),
        *_twists(setup),
    ]


BONUS = msg("Each right answer adds {bonus} to a team's winnings.")


def questions_section(mode: Mode, board: Board, options: Options, bonus: Money) -> Section:
    worth = Amount(bonus, board.unit)
    lines = [
        msg("A question comes before each <case>. Every team answers, even after a deal."),
        msg("The next team in turn that was right chooses the <case>. If none was, chance does."),
        BONUS.given(bonus=worth),
    ]
    section = Section(msg("Questions"), ["guess", "to", worth], lines)
    return _with_props(Setup(mode, (), board, options), [section])[0]


def everyones_rulebook(mode: Mode, board: Board, options: Options) -> list[Section]:
    setup = Setup(mode, (), board, options)
    opening = _opening(setup)
    match = plural(
        "A match is {count} game. The highest total wins.",
        "A match is {count} games. The highest total wins.",
        options.laps,
    )
    shared = msg("Everyone shares one board and one held <case>, which stays closed until the end.")
    turns = msg("Players take turns to pick and to open. Those who have dealt keep their turn.")
    offer = [
        msg("After each round the Banker makes an offer. All who are still in answer in secret."),
        msg("Your first deal is your winnings. The game goes on while anyone is in."),
        msg("With no phones, each team holds up a card, and the organiser taps their answers."),
    ]
    swap = msg("With two <cases> left, each keeps or swaps in secret, and wins what theirs holds.")
    sections = [
        Section(_AIM, ["player", "to", "crown"], [shared, match, _TIE]),
        opening._replace(lines=[opening.lines[0], turns]),
        _offers(setup)._replace(lines=offer),
        _keep_or_swap(swap, msg("Whoever does not answer stays in, and keeps.")),
    ]
    return _with_props(setup, sections)


def _twists(setup: Setup) -> Iterator[Section]:
    if setup.options.gamble:
        gamble = msg(
            "If a game is played out to the last two <cases>, the Banker may offer a gamble: "
            "hand the deal back, and win what your own <case> holds."
        )
        yield Section(msg("The Banker's gamble"), ["banker", "swap", 1], [gamble])
    if setup.options.last_box != "none":
        buy = msg("At the end, the contestant may buy one more box with that game's winnings.")
        holds = msg("It doubles them or leaves nothing, at even odds.")
        if setup.options.last_box == "five":
            holds = msg(
                "It doubles them, adds {bonus}, gives them back, halves them or leaves nothing. "
                "Each is as likely.",
                bonus=_money(setup, unboxed("bonus", 0, setup.board.top)),
            )
        yield Section(msg("The last box"), ["player", "guess", "crown"], [buy, holds])


def _duel(setup: Setup) -> list[Section]:
    aim = [
        msg("One of you is the contestant and the other the Banker. Then you change places."),
        msg("The Banker pays nothing and scores nothing, but wants the other's winnings low."),
        _laps(setup),
        _TIE,
    ]
    return [
        Section(_AIM, ["player", "swap", "banker"], aim),
        _opening(setup),
        _offers(setup),
        Section(_DEAL, [1, "to", "banker"], [_SOLD]),
        _keep_or_swap(_SWAP),
    ]


def bankers_score() -> Message:
    return msg("The Banker scores only from a deal: whatever the card holds above the price.")


def _cards(setup: Setup) -> list[Section]:
    board = setup.board
    low = board.top * 2 // 5
    price, held, margin = (_money(setup, each) for each in (low, board.top, board.top - low))
    aim = [
        msg("Score by selling dear as contestant, and by buying cheap as Banker."),
        _TURNS,
        msg("Everyone has one game in each job. The highest total wins."),
        _TIE,
        msg("Two people play four games. Whoever leads after two is Banker in the third."),
    ]
    flips = msg("The other players take turns to flip each card. With two people, the Banker does.")
    deal = [
        msg("The contestant scores the agreed price."),
        bankers_score(),
        msg("A Banker who pays too much scores nothing, and loses nothing."),
        msg(
            "Say a card is sold for {price} and holds {held}: the Banker scores {margin}.",
            price=price,
            held=held,
            margin=margin,
        ),
        _PLAYED_OUT,
    ]
    return [
        Section(_AIM, ["banker", "swap", "player", "to", "crown"], aim),
        _opening(setup, flips),
        _offers(setup),
        Section(_DEAL, [price, "to", "player", "break", margin, "to", "banker"], deal),
        _keep_or_swap(
            msg("With two cards left, the Banker chooses whether to let the contestant swap."),
            msg("The contestant scores the card that they end with, and the Banker nothing."),
        ),
    ]


# The kitty's rules are each a function, since `lessons` says them too.


def what_a_guess_wins(setup: Setup) -> Message:
    return msg(
        "A right guess wins {prize} if it was free, or the case's whole amount if it was paid for.",
        prize=_money(setup, kitty.FREE_PRIZE),
    )


def rising_fee(setup: Setup) -> Message:
    return msg(
        "The fee rises by {step} each round. It goes into the kitty, right or wrong.",
        step=_money(setup, kitty.FEES[0]),
    )


def reserve(setup: Setup) -> Message:
    return msg(
        "Until your game as Banker, fees may not take you below {reserve}: you may need it then.",
        reserve=_money(setup, kitty.RESERVE),
    )


def kittys_cards(setup: Setup) -> Message:
    if setup.options.kitty_750 == "contestant":
        said = msg(
            "When {high} comes out, the contestant takes the kitty. At {low}, the Banker does."
        )
    else:
        said = msg(
            "When {high} is opened, that case's holder takes the kitty. At {low}, the Banker does."
        )
    return said.given(high=_money(setup, kitty.HOLDERS_CASE), low=_money(setup, kitty.BANKERS_CASE))


def who_pays(setup: Setup) -> Message:
    if setup.options.banker_pays:
        return msg("The Banker pays from their own cash: a deal, or else whatever the case holds.")
    return msg("The Banker pays a deal from their own cash. With no deal, the bank pays the case.")


def bankers_guess() -> Message:
    return msg(
        "After a deal, the Banker may pay the fee to guess the case. If right, it wins that amount."
    )


def round_ten() -> Message:
    return msg("Round 10 opens no case. The Banker makes one last offer on the same two.")


def last_guess(setup: Setup) -> Message:
    if setup.options.last_guess == "contestant":
        said = msg(
            "Round 10 ends in keep or swap. "
            "The contestant may then guess their case, free or for {fee}."
        )
    else:
        said = msg(
            "Round 10 ends in keep or swap. "
            "The other case's holder may then guess it, free or for {fee}."
        )
    return said.given(fee=_money(setup, kitty.FEES[-1]))


def _kitty(setup: Setup) -> list[Section]:
    options = setup.options
    high, low = _money(setup, kitty.HOLDERS_CASE), _money(setup, kitty.BANKERS_CASE)
    cash, fees = _money(setup, setup.mode.starting_cash), [_money(setup, f) for f in kitty.FEES]
    aim = [
        msg("Everyone starts with {cash}, and is Banker once. Most cash wins.", cash=cash),
        _TIE,
        _TURNS,
        msg(
            "The rest are holders. From the contestant's left, each gets an equal run of cases. "
            "Spare ones lie in the centre."
        ),
    ]
    guessing = [
        msg(
            "Before a case is revealed, its holder may guess its amount. Nobody guesses the centre."
        ),
        what_a_guess_wins(setup),
        msg("The bank pays for right guesses. It is not the Banker, and never runs out."),
    ]
    paying = [
        msg("A paid guess costs {fee} in round 1.", fee=fees[0]),
        rising_fee(setup),
        reserve(setup),
        msg("Nobody may go into debt."),
    ]
    taking = [
        msg(
            "The kitty is a pot of fees. If a game begins with it empty, the bank adds {stake}.",
            stake=_money(setup, kitty.STAKE),
        ),
        kittys_cards(setup),
        msg("With no deal, {low} wins nothing in the last two cases.", low=low),
        msg("A kitty that is not won carries over. After the last game it is nobody's."),
    ]
    if options.kitty_750 == "holder":
        unheld = msg("{high} wins nothing in the centre, or in the contestant's case.", high=high)
        taking.insert(2, unheld)
    deal = [who_pays(setup), bankers_guess(), msg("The case is revealed, and the game ends.")]
    ending = [
        *([round_ten()] if options.last_offer else []),
        last_guess(setup),
        msg("The contestant wins what their case holds."),
    ]
    if options.last_guess == "holder":
        ending.insert(
            -1, msg("A holder whose case is taken in a swap gets the contestant's old one.")
        )
    return [
        Section(_AIM, [cash, "to", "player", "player", "player"], aim),
        _opening(setup),
        Section(msg("Guessing"), ["player", "guess", 7], guessing),
        Section(msg("The fee"), [fees[0], fees[1], "to", "kitty"], paying),
        Section(msg("Winning the kitty"), [high, low, "to", "kitty"], taking),
        _offers(setup),
        Section(msg("Paying the contestant"), ["banker", "to", "player"], deal),
        _keep_or_swap(*ending),
    ]


_BOOKS: dict[str, Callable[[Setup], list[Section]]] = {
    "show": _show,
    "cards": _cards,
    "duel": _duel,
    "kitty": _kitty,
}
