"""Who is to do what, in one sentence."""

from dond.rules.game import Game
from dond.rules.message import Amount, Message, Thing, any_of, msg, plural
from dond.rules.turn import Turn
from dond.words.people import Voices, called, is_you, said_of
from dond.words.props import hidden_in
from dond.words.things import if_bought, on_the_table, prize_name, taken

# To the player whose turn it is

_PROMPTS = {
    "pick": Voices(
        msg("{name}, pick a <case> to keep as your own."), msg("Pick a <case> to keep as your own.")
    ),
    "open": Voices(
        plural("{name}, open {count} <case>.", "{name}, open {count} <cases>."),
        plural("Open {count} <case>.", "Open {count} <cases>."),
    ),
    "open_more": Voices(
        plural("{name}, open {count} more <case>.", "{name}, open {count} more <cases>."),
        plural("Open {count} more <case>.", "Open {count} more <cases>."),
    ),
    "play_out": Voices(
        plural(
            "{name}, open {count} <case> to see what might have been.",
            "{name}, open {count} <cases> to see what might have been.",
        ),
        plural(
            "Open {count} <case> to see what might have been.",
            "Open {count} <cases> to see what might have been.",
        ),
    ),
    "play_out_more": Voices(
        plural(
            "{name}, open {count} more <case> to see what might have been.",
            "{name}, open {count} more <cases> to see what might have been.",
        ),
        plural(
            "Open {count} more <case> to see what might have been.",
            "Open {count} more <cases> to see what might have been.",
        ),
    ),
    "flip": Voices(msg("{name}, flip card {case} over."), msg("Flip card {case} over.")),
    "guess": Voices(
        msg("{name}, guess what is in <case> {case}."), msg("Guess what is in <case> {case}.")
    ),
    "cannot_guess": Voices(
        msg("{name}, you cannot spare the fee of {amount}, so there is no guess."),
        msg("You cannot spare the fee of {amount}, so there is no guess."),
    ),
    "guess_sold": Voices(
        msg("{name}, pay {amount} to guess {contestant}'s <case>?"),
        msg("Pay {amount} to guess {contestant}'s <case>?"),
    ),
    "offer": Voices(msg("{name}, make {contestant} an offer."), msg("Make {contestant} an offer.")),
    "last_offer": Voices(
        msg("{name}, make {contestant} one last offer."), msg("Make {contestant} one last offer.")
    ),
    "would_offer": Voices(
        msg("{name}, what would you have offered?"), msg("What would you have offered?")
    ),
    "answer": Voices(msg("{name}, {amount}: deal or no deal?"), msg("{amount}: deal or no deal?")),
    "haggle": Voices(msg("{name}, will you pay {amount}?"), msg("Will you pay {amount}?")),
    "offer_swap": Voices(
        msg("{name}, will you let {contestant} swap?"), msg("Will you let {contestant} swap?")
    ),
    "swap": Voices(
        msg("{name}, keep <case> {own}, or swap it for <case> {case}?"),
        msg("Keep <case> {own}, or swap it for <case> {case}?"),
    ),
    "offer_gamble": Voices(
        msg("{name}, offer the gamble, or name what you would have offered."),
        msg("Offer the gamble, or name what you would have offered."),
    ),
    "gamble": Voices(
        msg("{name}, hand back {amount} and take what is in your <case>?"),
        msg("Hand back {amount} and take what is in your <case>?"),
    ),
    "last_box": Voices(
        msg("{name}, buy the last box with your {amount}?"),
        msg("Buy the last box with your {amount}?"),
    ),
}
# In a prompt "you" is whoever is asked, so a contestant who gave no name goes unmentioned.
_PROMPTS_WITH_NO_CONTESTANT = _PROMPTS | {
    "guess_sold": Voices(msg("{name}, pay {amount} to guess the <case> that you bought?")),
    "offer": Voices(msg("{name}, make an offer.")),
    "last_offer": Voices(msg("{name}, make one last offer.")),
    "offer_swap": Voices(msg("{name}, will you offer the swap?")),
}


def prompt(game: Game, turn: Turn) -> Message:
    if turn.step == "unbox":
        return msg("The last box says...")
    if turn.seat is None:
        return hidden_in(game.setup, msg("<Case> {case} holds...", case=turn.cases[0]))
    prompts = _PROMPTS_WITH_NO_CONTESTANT if is_you(game.setup, game.contestant) else _PROMPTS
    return _about(game, turn, prompts[_task(game, turn)])


def _task(game: Game, turn: Turn) -> str:
    rounds = game.setup.board.rounds
    match turn.step:
        case "open" if game.to_open < rounds[game.round - 1]:
            return "open_more" if game.deal is None else "play_out_more"
        case "open" if game.deal is not None:
            return "play_out"
        case "guess" if not turn.paid:
            return "cannot_guess"
        case "guess" if game.deal is not None:
            return "guess_sold"
        case "would_offer" if "offer_gamble" in turn.moves:
            return "offer_gamble"
        case "offer" if game.round > len(rounds):
            return "last_offer"
    return turn.step


def _about(game: Game, turn: Turn, voices: Voices) -> Message:
    """With the values that a sentence about this step may name."""
    setup, seat = game.setup, turn.seat
    assert seat is not None
    match turn.step:
        case "open":
            return said_of(setup, seat, voices, count=game.to_open)
        case "answer" | "haggle":
            return said_of(setup, seat, voices, amount=on_the_table(game))
        case "guess":
            said = said_of(setup, seat, voices, contestant=called(setup, game.contestant))
            return said.given(case=turn.cases[0], amount=Amount(turn.fee, setup.board.unit))
        case "gamble" | "last_box":
            return said_of(setup, seat, voices, amount=taken(game))
        case "flip" | "swap":
            return said_of(setup, seat, voices, case=turn.cases[0], own=game.own or 0)
    return said_of(setup, seat, voices, contestant=called(setup, game.contestant))


def consequence(game: Game, turn: Turn) -> Message | None:
    """What a newcomer needs to know before choosing."""
    setup, rounds = game.setup, game.setup.board.rounds
    match turn.step:
        case "answer" if game.round < len(rounds):
            said = plural(
                "Deal sells your <case>. No deal opens {count} more, and brings a new offer.",
                "Deal sells your <case>. No deal opens {count} more, and brings a new offer.",
                rounds[game.round],
            )
            return hidden_in(setup, said)
        case "answer":
            said = msg("Deal sells your <case>. No deal plays on for {low} or {high}.")
            return hidden_in(setup, said.given(**_last_two(game)))
        case "haggle":
            return msg("Agree, make another offer, or end the round with no deal.")
        case "guess":
            return _stakes(game, turn)
        case "open" if game.deal is not None and setup.options.gamble:
            return msg("Play it out, and the Banker may offer a gamble that undoes the deal.")
        case "would_offer" if "offer_gamble" in turn.moves:
            said = msg("The gamble trades the deal of {amount} for the <case>: {low} or {high}.")
            return hidden_in(setup, said.given(amount=taken(game), **_last_two(game)))
        case "gamble":
            return hidden_in(setup, msg("The <case> holds {low} or {high}.", **_last_two(game)))
        case "last_box":
            outcomes = sorted(turn.outcomes, key=game.if_bought)
            each = any_of(if_bought(game, outcome) for outcome in outcomes)
            return msg("It leaves {amounts}, each as likely.", amounts=each)
        case "would_offer":
            return msg("This is only for show: it changes no score.")
        case "swap" | "offer_swap":
            said = msg("One <case> holds {low} and the other {high}. Nobody knows which.")
            return hidden_in(setup, said.given(**_last_two(game)))
    return None


def _last_two(game: Game) -> dict[str, Thing]:
    low, high = (prize_name(game.setup.board, prize) for prize in game.left)
    return {"low": low, "high": high}


def _stakes(game: Game, turn: Turn) -> Message:
    unit = game.setup.board.unit
    most = Amount(turn.may_spend, unit)
    if False not in turn.paid:
        return msg("If right, it wins that amount. You may spend {most}.", most=most)
    if True in turn.paid:
        said = msg(
            "If right, a free guess wins {prize}; a paid one, its amount. You may spend {most}.",
            most=most,
        )
    else:
        said = msg(
            "If right, a free guess wins {prize}. "
            "You cannot spare the fee of {fee} for a paid one.",
            fee=Amount(turn.fee, unit),
        )
    stakes = game.setup.mode.stakes(game)
    return said.given(prize=Amount(stakes.free_prize if stakes else 0, unit))


# To everyone else

_WORKING_OUT = Voices(
    msg("{name} is working out an offer."),
    msg("You are working out an offer."),
    msg("The Banker is working out an offer."),
)
_WAITING = {
    "pick": Voices(msg("{name} is picking a <case>."), msg("You are picking a <case>.")),
    "open": Voices(
        plural("{name} is choosing: {count} to open.", "{name} is choosing: {count} to open."),
        plural("You are choosing: {count} to open.", "You are choosing: {count} to open."),
    ),
    # Translators: "It" is a card.
    "flip": Voices(msg("{name} is about to flip it."), msg("You are about to flip it.")),
    "guess": Voices(
        msg("{name} is guessing <case> {case}."), msg("You are guessing <case> {case}.")
    ),
    "offer": _WORKING_OUT,
    "would_offer": _WORKING_OUT,
    "answer": Voices(
        msg("{name} is thinking about {amount}: deal or no deal?"),
        msg("You are thinking about {amount}: deal or no deal?"),
    ),
    "haggle": Voices(
        msg("{name} is thinking about {amount}."),
        msg("You are thinking about {amount}."),
        msg("The Banker is thinking about {amount}."),
    ),
    "offer_swap": Voices(
        msg("{name} is deciding whether to offer the swap."),
        msg("You are deciding whether to offer the swap."),
    ),
    "swap": Voices(
        msg("{name} is deciding whether to swap."), msg("You are deciding whether to swap.")
    ),
    "gamble": Voices(
        msg("{name} is deciding whether to gamble {amount}."),
        msg("You are deciding whether to gamble {amount}."),
    ),
    "last_box": Voices(
        msg("{name} is deciding whether to buy the last box with {amount}."),
        msg("You are deciding whether to buy the last box with {amount}."),
    ),
}
_RINGING = Voices(
    msg("{name} is calling..."), msg("You are calling..."), msg("The Banker is calling...")
)


def waiting(game: Game, turn: Turn) -> Message:
    """The same turn, for someone whose turn it is not."""
    return prompt(game, turn) if turn.seat is None else _about(game, turn, _WAITING[turn.step])


def ringing(game: Game) -> Message:
    return said_of(game.setup, game.banker, _RINGING)
