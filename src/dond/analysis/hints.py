"""A hint for whoever's turn it is, from what everyone can see."""

from dond.analysis.aids import about
from dond.analysis.effort import FOR_A_HINT
from dond.analysis.imagine import ending, guess_gain
from dond.analysis.outlook import Judgement, Outlook, is_estimated, judge, lead, own_money
from dond.analysis.standing import need, rivals_of
from dond.analysis.television import as_on_the_show, last_round, television
from dond.rules.game import Game
from dond.rules.message import Amount, Message, Percent, msg, plural
from dond.rules.money import Money
from dond.rules.turn import Turn
from dond.words.people import Voices, said_of
from dond.words.props import hidden_in


def hint(game: Game, turn: Turn) -> list[Message]:
    match turn.step:
        case "answer":
            assert turn.deal is not None
            return _for_contestant(game, turn.deal)
        case "offer" | "haggle":
            return _for_banker(game)
        case "guess":
            return _for_holder(game, turn)
        case "would_offer":
            return [_on_television(game)]
    return [msg("Nobody knows what a closed case holds, so no choice here is better than another.")]


def chances(judgement: Judgement) -> Message:
    assert judgement.chances
    deal, on = map(Percent, judgement.chances)
    return msg("A deal wins the match {deal} of the time, and playing on {on}.", deal=deal, on=on)


def _for_contestant(game: Game, offer: Money) -> list[Message]:
    judgement = judge(game, offer, FOR_A_HINT)
    scores = ending(game, 1, game.left[-1])
    if any(scores[seat] != game.scores[seat] for seat in rivals_of(game, game.contestant)):
        worth = msg(
            "On average, playing on is worth a deal at {amount}, "
            "counting what it does to the other scores."
        )
    else:
        worth = msg("On average, playing on is worth a deal at {amount}.")
    return [
        msg("Deal.") if judgement.deal else msg("No deal."),
        *([chances(judgement)] if judgement.chances else []),
        worth.given(amount=Amount(about(judgement.worth), game.setup.board.unit)),
        *_if_estimated(game),
        plural(
            "{count} of the {left} amounts left beats the offer.",
            "{count} of the {left} amounts left beat the offer.",
            sum(amount > offer for amount in game.amounts_left),
            left=len(game.left),
        ),
    ]


def _for_banker(game: Game) -> list[Message]:
    mine = Outlook(game, lead(game, game.banker), FOR_A_HINT)
    theirs, unit = Outlook(game, own_money(game), FOR_A_HINT), game.setup.board.unit
    limit = Amount(about(mine.break_even(float(mine.keep.mean()))), unit)
    worth = Amount(about(theirs.break_even(theirs.play_on)), unit)
    to_them = Voices(
        msg("Playing on is worth a deal at {amount} to {name}, but most people take less."),
        you=msg("Playing on is worth a deal at {amount} to you, but most people take less."),
    )
    return [
        msg(
            "A deal under {limit} is better for you, on average, than no deal at all.", limit=limit
        ),
        *([needed] if (needed := need(game)) else []),
        said_of(game.setup, game.contestant, to_them, amount=worth),
        *_if_estimated(game),
        _on_television(game),
    ]


def _if_estimated(game: Game) -> list[Message]:
    said = msg("With so many <cases> left, the worth of playing on is an estimate.")
    return [hidden_in(game.setup, said)] if is_estimated(game) else []


def _on_television(game: Game) -> Message:
    board, left = game.setup.board, game.amounts_left
    typical = as_on_the_show(television(board).offer(left, last_round(game)), left, board)
    return msg(
        "The television Banker would offer about {amount}.", amount=Amount(typical, board.unit)
    )


def _for_holder(game: Game, turn: Turn) -> list[Message]:
    if True not in turn.paid:
        return [msg("Every amount is as likely as any other, and a free guess costs nothing.")]
    unit, case, top = game.setup.board.unit, turn.cases[0], turn.amounts[-1]
    free = False in turn.paid
    unpaid = turn.move("guess", top) if free else turn.move("pass")
    extra = guess_gain(game, turn.move("guess", top, paid=True), case)
    extra -= guess_gain(game, unpaid, case)
    sums = {"amount": Amount(top, unit), "gap": Amount(about(abs(extra)), unit)}
    return [said.given(**sums) for said in _whether_to_pay(extra > 0, free)]


def _whether_to_pay(pays: bool, free: bool) -> tuple[Message, Message]:
    if pays and free:
        return msg("Pay to guess {amount}."), msg(
            "Paying to guess {amount} brings {gap} more than a free guess on average, "
            "with the fee counted."
        )
    if pays:
        return msg("Pay to guess {amount}."), msg(
            "Paying to guess {amount} brings {gap} more than passing on average, "
            "with the fee counted."
        )
    if free:
        return msg("Guess for free."), msg(
            "Paying to guess {amount} brings {gap} less than a free guess on average, "
            "with the fee counted."
        )
    # Translators: advice to make no guess.
    return msg("Pass."), msg(
        "Paying to guess {amount} brings {gap} less than passing on average, with the fee counted."
    )
