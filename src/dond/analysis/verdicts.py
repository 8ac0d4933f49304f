"""A review, in words."""

from statistics import fmean

from dond.analysis.aids import about
from dond.analysis.explaining import what_people_do
from dond.analysis.hints import chances, uncounted
from dond.analysis.outlook import EXACT_TO
from dond.analysis.review import Decision, Review, turning_point
from dond.analysis.toss import sure_amount
from dond.rules.board import Board
from dond.rules.game import Game
from dond.rules.message import Amount, Message, msg
from dond.words.people import Voices, said_of
from dond.words.props import hidden_in


def answer(review: Review, game: Game) -> Message:
    """To "should I have dealt?", by foresight alone."""
    turning = turning_point(review.decisions)
    if turning is None:
        return msg("No: at every offer, playing on was the better choice.")
    if turning.advice == "either":
        said = msg(
            "Either: there was little to choose between {offer} in round {round} and playing on."
        )
    elif turning.advice == "no_deal":
        said = msg("No: playing on was a better choice than {offer} in round {round}.")
    elif turning.choice == "deal":
        said = msg("Yes: taking {offer} in round {round} was the right choice.")
    else:
        said = msg("Yes: {offer} in round {round} was worth taking.")
    return said.given(offer=Amount(turning.offer, game.setup.board.unit), round=turning.round)


def summary(review: Review, game: Game) -> list[Message]:
    """What follows the answer: hindsight, set apart from it."""
    board = game.setup.board
    held = msg(
        "That goes by what could be known at the time. As it turned out, the <case> held {held}.",
        held=Amount(review.held, board.unit),
    )
    luck = hidden_in(game.setup, _choices_and_luck(review, board))
    said = [hidden_in(game.setup, held), _outcome(review, game), luck]
    if game.setup.options.gamble or game.outcome:
        said.append(msg("A gamble or a last box is not judged: what it brought counts as luck."))
    elif game.setup.options.last_guess == "contestant":
        said += uncounted(game)
    if estimated := [each.round for each in review.decisions if each.cases_left > EXACT_TO]:
        note = msg("Up to round {round}, with so many <cases> left, the figures are estimates.")
        said.append(hidden_in(game.setup, note.given(round=estimated[-1])))
    return said


def judged_for(share: float | None, board: Board) -> Message:
    if share is None:
        return msg(
            "Each choice is judged for a typical contestant, with offers to come as on television."
        )
    return msg(
        "Each choice is judged for someone who would take {sure} over a coin toss for {top}, "
        "with offers to come as on television.",
        sure=sure_amount(share, board),
        top=Amount(board.top, board.unit),
    )


def heading(decision: Decision, board: Board) -> Message:
    said = {
        "deal": msg("Round {round}: deal at {offer}."),
        "no_deal": msg("Round {round}: no deal at {offer}."),
        "counter": msg("Round {round}: asked for more than {offer}."),
    }[decision.choice]
    return said.given(round=decision.round, offer=Amount(decision.offer, board.unit))


def verdict(decision: Decision, board: Board) -> Message:
    lost = Amount(about(decision.cost), board.unit)
    if decision.choice == "counter":
        return msg("The Banker walked away.")
    if decision.advice == "either":
        return msg("Either would do.")
    if not decision.mistaken:
        # Translators: the decision was the correct one.
        return msg("Right.")
    if not decision.cost:
        return msg("A mistake.")
    if decision.choice == "deal":
        return msg("Too cautious, by {amount}.", amount=lost)
    return msg("Too bold, by {amount}.", amount=lost)


def reasons(decision: Decision, board: Board) -> list[Message]:
    if decision.win_by_deal == 1 and decision.advice == "deal":
        why = msg("A deal wins the match for certain.")  # Playing on may count to 100% too.
    elif decision.win_by_deal is not None and decision.win_by_no_deal is not None:
        why = chances(decision.win_by_deal, decision.win_by_no_deal)
    elif about(decision.play_on) == about(decision.average):
        why = msg("Playing on was worth {worth}.")
    else:
        why = msg("Playing on was worth {worth}, or {average} by averages.")
    worth, average = (Amount(about(n), board.unit) for n in (decision.play_on, decision.average))
    return [why.given(worth=worth, average=average), what_people_do(decision.deal_chance)]


def _outcome(review: Review, game: Game) -> Message:
    par = fmean(game.setup.board.amounts)
    result = par + review.luck - review.cost
    if abs(result - review.won) < 1:  # Luck is in whole hundredths.
        voices = Voices(
            msg("{name} won {won}, where the average prize is {mean}."),
            you=msg("You won {won}, where the average prize is {mean}."),
        )
    else:
        voices = Voices(
            msg(
                "{name} won {won}, worth {worth} with every score counted, "
                "where the average prize is {mean}."
            ),
            you=msg(
                "You won {won}, worth {worth} with every score counted, "
                "where the average prize is {mean}."
            ),
        )
    sums = review.won, about(result), about(par)
    won, worth, average = (Amount(each, game.setup.board.unit) for each in sums)
    return said_of(game.setup, game.contestant, voices, won=won, worth=worth, mean=average)


def _choices_and_luck(review: Review, board: Board) -> Message:
    if review.cost and review.luck >= 0:
        said = msg(
            "The choices cost {cost}, and luck with the <cases> and the offers added {luck}."
        )
    elif review.cost:
        said = msg("The choices cost {cost}, and luck with the <cases> and the offers took {luck}.")
    elif review.luck >= 0:
        said = msg("Luck with the <cases> and the offers added {luck}.")
    else:
        said = msg("Luck with the <cases> and the offers took {luck}.")
    cost, luck = (Amount(about(abs(each)), board.unit) for each in (review.cost, review.luck))
    return said.given(cost=cost, luck=luck)
