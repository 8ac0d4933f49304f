"""A hint for whoever's turn it is, from what everyone can see."""

from dond.analysis.aids import about
from dond.analysis.effort import FOR_A_HINT
from dond.analysis.explaining import what_people_do
from dond.analysis.imagine import ending, guess_gain
from dond.analysis.judging import Chances, Judgement, bankers_limit, judge, judge_risk
from dond.analysis.outlook import is_estimated
from dond.analysis.people import chance_of_deal, price
from dond.analysis.risks import Risk
from dond.analysis.standing import need, rivals_of
from dond.analysis.television import as_on_the_show, last_round, television
from dond.rules.game import Game
from dond.rules.message import Amount, Message, Percent, msg
from dond.rules.money import Money
from dond.rules.options import twists
from dond.rules.turn import Turn
from dond.words.props import hidden_in


def hint(game: Game, turn: Turn, share: float | None = None) -> list[Message]:
    """`share` is the asker's answer to the coin toss, if they have given one."""
    match turn.step:
        case "answer":
            assert turn.deal is not None
            return [*_for_contestant(game, turn.deal, share), *uncounted(game)]
        case "offer" | "haggle":
            return [*_for_banker(game), *uncounted(game)]
        case "guess":
            return _for_holder(game, turn)
        case "gamble":
            return [*_for_a_risk(game, turn, share, msg("Gamble.")), *uncounted(game)]
        case "last_box":
            return _for_a_risk(game, turn, share, msg("Buy the last box."))
        case "open" if game.deal is not None and game.setup.options.gamble:
            return [msg("Playing out costs nothing, and a gamble can always be refused.")]
        case "would_offer" if "offer_gamble" in turn.moves:
            said = msg("A gamble would trade the deal of {sure} for {mean} on average.")
            return [_trading(said, game, Risk.at(game, turn)), _on_television(game)]
        case "would_offer":
            return [_on_television(game)]
    said = msg("Nobody knows what a closed <case> holds, so no choice here is better than another.")
    return [hidden_in(game.setup, said)]


def uncounted(game: Game) -> list[Message]:
    """The twists that may yet come."""
    said = {
        "gamble": msg("The Banker's gamble is not counted."),
        "last_box": msg("The last box is not counted."),
        "last_guess": msg("The contestant's last guess is not counted."),
    }
    may_gamble = game.deal is None and _offers_to_come(game)
    return [said[name] for name in twists(game.setup.options) if name != "gamble" or may_gamble]


def _for_a_risk(game: Game, turn: Turn, share: float | None, take: Message) -> list[Message]:
    risk, unit = Risk.at(game, turn), game.setup.board.unit
    advice, worth, odds = judge_risk(game, risk, share)
    call = {"deal": msg("Pass."), "no_deal": take, "either": msg("Too close to call.")}[advice]
    if odds:
        why = msg(
            "Passing wins the match {passing} of the time, and taking the chance {taking}, "
            "with ties shared."
        )
        return [call, why.given(passing=Percent(odds[0]), taking=Percent(odds[1]))]
    if share is None:
        why = msg("To a typical contestant, the chance is worth a sure {amount}.")
    else:
        why = msg("To you, the chance is worth a sure {amount}.")
    trade = _trading(msg("Taking the chance trades {sure} for {mean} on average."), game, risk)
    return [call, trade, why.given(amount=Amount(about(worth), unit))]


def _trading(said: Message, game: Game, risk: Risk) -> Message:
    sure, mean = (Amount(each, game.setup.board.unit) for each in (risk.sure, about(risk.mean)))
    return said.given(sure=sure, mean=mean)


def chances(by_deal: float, by_no_deal: float) -> Message:
    # Only a certainty may be rounded to one.
    deal, on = (
        Percent(n if n in (0, 1) else min(max(n, 0.01), 0.99)) for n in (by_deal, by_no_deal)
    )
    return msg(
        "A deal wins the match {deal} of the time, and playing on {on}, with ties shared.",
        deal=deal,
        on=on,
    )


def _for_contestant(game: Game, offer: Money, share: float | None) -> list[Message]:
    judgement = judge(game, offer, share, FOR_A_HINT)
    calls = {"deal": msg("Deal."), "no_deal": msg("No deal."), "either": msg("Too close to call.")}
    said = [calls[judgement.advice]]
    if judgement.chances is None:
        said += _by_money(game, judgement, share is None)
    elif judgement.chances.deal == judgement.chances.no_more_offers == 1:
        said = [msg("Either would do."), msg("The match is won, whatever the answer.")]
    else:
        said += _by_chances(game, judgement.chances)
    people = what_people_do(chance_of_deal(game.setup.board, game.amounts_left, offer))
    return [*said, *_if_estimated(game), people]


def _by_money(game: Game, judgement: Judgement, typical: bool) -> list[Message]:
    if typical:
        worth = msg(
            "To a typical contestant, playing on is worth a deal at {amount}. "
            "By averages it is worth {average}."
        )
    else:
        worth = msg("To you, playing on is worth a deal at {amount}.")
    sums = judgement.play_on, judgement.average, judgement.no_more_offers
    amount, average, unaided = (Amount(about(each), game.setup.board.unit) for each in sums)
    said = [worth.given(amount=amount, average=average)]
    if _offers_to_come(game):
        assumed = msg("That counts on offers as on television. With no more offers it is {amount}.")
        said.append(assumed.given(amount=unaided))
    scores = ending(game, 1, game.left[-1])
    if any(scores[seat] != game.scores[seat] for seat in rivals_of(game, game.contestant)):
        said.append(msg("What each answer does to the other scores is counted."))
    return said


def _by_chances(game: Game, odds: Chances) -> list[Message]:
    if odds.deal == 1:
        return [msg("A deal wins the match for certain.")]
    said = [chances(odds.deal, odds.play_on)]
    if _offers_to_come(game):
        assumed = msg("That counts on offers as on television. With no more offers it is {share}.")
        said.append(assumed.given(share=Percent(odds.no_more_offers)))
    return said


def _offers_to_come(game: Game) -> bool:
    return game.round < len(game.setup.board.rounds)


def _for_banker(game: Game) -> list[Message]:
    board = game.setup.board
    limit = Amount(bankers_limit(game), board.unit)
    usual = as_on_the_show(price(board, game.amounts_left), game.amounts_left, board)
    return [
        msg(
            "A deal under {limit} is better for you, on average, than no deal at all.", limit=limit
        ),
        *([needed] if (needed := need(game)) else []),
        msg("Half of contestants would take about {amount}.", amount=Amount(usual, board.unit)),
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
