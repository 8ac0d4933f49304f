"""A hint for whoever's turn it is, from what everyone can see."""

from dond.analysis.aids import about
from dond.analysis.imagine import ending, guess_gain
from dond.analysis.outlook import Judgement, Outlook, judge, lead, own_money
from dond.analysis.standing import is_deciding, need, rivals_of
from dond.analysis.television import as_on_the_show, last_round, television
from dond.rules.game import Game
from dond.rules.turn import Turn
from dond.words.money import money_of
from dond.words.people import within


def hint(game: Game, turn: Turn) -> list[str]:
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
    return ["Nobody knows what a closed case holds, so no choice here is better than another."]


def chances(judgement: Judgement) -> str:
    assert judgement.chances
    deal, on = judgement.chances
    return f"A deal wins the match {deal:.0%} of the time, and playing on {on:.0%}."


def _for_contestant(game: Game, offer: int) -> list[str]:
    money, judgement = money_of(game.setup.board), judge(game, offer)
    better = sum(amount > offer for amount in game.amounts_left)
    scores = ending(game, 1, game.left[-1])
    shared = any(scores[seat] != game.scores[seat] for seat in rivals_of(game, game.contestant))
    scoring = ", counting what it does to the other scores" if shared else ""
    return [
        "Deal." if judgement.deal else "No deal.",
        *([chances(judgement)] if judgement.chances else []),
        f"On average, playing on is worth a deal at {money(about(judgement.worth))}{scoring}.",
        f"{better} of the {len(game.left)} amounts left beat{'s' * (better == 1)} the offer.",
    ]


def _for_banker(game: Game) -> list[str]:
    money, contestant = money_of(game.setup.board), within(game.setup.players[game.contestant])
    mine, theirs = Outlook(game, lead(game, game.banker)), Outlook(game, own_money(game))
    limit = money(about(mine.break_even(float(mine.keep.mean()))))
    worth = money(about(theirs.break_even(theirs.play_on)))
    return [
        f"A deal under {limit} is better for you, on average, than no deal at all.",
        *([need(game)] if is_deciding(game) else []),
        f"Playing on is worth a deal at {worth} to {contestant}, but most people take less.",
        _on_television(game),
    ]


def _on_television(game: Game) -> str:
    board, left = game.setup.board, game.amounts_left
    typical = as_on_the_show(television(board).offer(left, last_round(game)), left, board)
    return f"The television Banker would offer about {money_of(board)(typical)}."


def _for_holder(game: Game, turn: Turn) -> list[str]:
    if True not in turn.paid:
        return ["Every amount is as likely as any other, and a free guess costs nothing."]
    money, case, top = money_of(game.setup.board), turn.cases[0], turn.amounts[-1]
    free = False in turn.paid
    unpaid = turn.move("guess", top) if free else turn.move("pass")
    extra = guess_gain(game, turn.move("guess", top, paid=True), case)
    extra -= guess_gain(game, unpaid, case)
    other = "a free guess" if free else "passing"
    return [
        f"Pay to guess {money(top)}." if extra > 0 else "Guess for free." if free else "Pass.",
        f"Paying to guess {money(top)} brings {money(about(abs(extra)))} "
        f"{'more' if extra > 0 else 'less'} than {other} on average, with the fee counted.",
    ]
