"""The help that the printed games give the Banker."""

from statistics import fmean

from dond.analysis.imagine import dealt, ending
from dond.rules.game import Game
from dond.rules.money import Money
from dond.words.money import money_of
from dond.words.people import count, within
from dond.words.props import noun

TIP = "Offer as little as might still be taken."


def mean(game: Game) -> Money:
    """Over every closed case: leaving out the contestant's would give it away."""
    return round(fmean(game.amounts_left))


def about(amount: float) -> Money:
    """An average as one would say it: in whole units, unless it is small."""
    return round(amount) if abs(amount) < 1_000 else round(amount / 100) * 100


def round_step(rough: float) -> Money:
    """For the scale of a chart: the next of 1, 2, 5, 10, 20..."""
    size: int = 10 ** (len(str(int(max(1, rough)))) - 1)
    return next(size * times for times in (1, 2, 5, 10) if size * times >= rough)


def starting_figure(game: Game) -> str:
    money, left = money_of(game.setup.board), game.amounts_left
    total, cases = money(sum(left)), count(len(left), noun(game))
    return f"{total} over {cases} is about {money(about(mean(game)))}."


def effect(game: Game, offer: Money) -> str:
    """What an offer would win or cost the Banker."""
    money, banker = money_of(game.setup.board), game.banker
    now = game.scores[banker]
    if cost := now - dealt(game, offer).scores[banker]:
        otherwise = now - fmean(ending(game, None, prize)[banker] for prize in game.left)
        instead = f"{money(about(otherwise))} on average" if otherwise > 0 else "nothing"
        return f"Taken, it costs you {money(cost)}. With no deal, the case costs you {instead}."
    gains = [ending(game, offer, prize)[banker] - now for prize in game.left]
    if any(gains):
        chances = f"{sum(map(bool, gains))} in {len(gains)}"
        return (
            f"Taken, it scores you {money(about(fmean(gains)))} on average: "
            f"you score {chances} times, up to {money(max(gains))}."
        )
    gap = about(offer - mean(game))
    how = f"{money(abs(gap))} {'more' if gap > 0 else 'less'} than" if gap else "what"
    contestant = within(game.setup.players[game.contestant])
    return f"Taken, it gives {contestant} {how} the {noun(game)} holds on average."


def warning(game: Game, offer: Money) -> str | None:
    """Why an offer looks like a slip."""
    most, money = max(game.amounts_left), money_of(game.setup.board)
    if offer > most:
        return f"{money(offer)} is more than any prize left: the most is {money(most)}."
    return None
