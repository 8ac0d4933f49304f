"""The help that the printed games give the Banker."""

from statistics import fmean

from dond.analysis.imagine import dealt, ending
from dond.rules.game import Game
from dond.rules.message import Amount, Message, msg, plural
from dond.rules.money import Money
from dond.words.people import Voices, said_of
from dond.words.props import hidden_in

TIP = msg("Offer as little as might still be taken.")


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


def starting_figure(game: Game) -> Message:
    unit, left = game.setup.board.unit, game.amounts_left
    said = plural(
        "{total} over {count} <case> is about {mean}.",
        "{total} over {count} <cases> is about {mean}.",
        len(left),
        total=Amount(sum(left), unit),
        mean=Amount(about(mean(game)), unit),
    )
    return hidden_in(game.setup, said)


def effect(game: Game, offer: Money) -> Message:
    """What an offer would win or cost the Banker."""
    unit, banker = game.setup.board.unit, game.banker
    now = game.scores[banker]
    if cost := now - dealt(game, offer).scores[banker]:
        otherwise = now - fmean(ending(game, None, prize)[banker] for prize in game.left)
        said = (
            msg("Taken, it costs you {cost}. With no deal, the <case> costs you {mean} on average.")
            if otherwise > 0
            else msg("Taken, it costs you {cost}. With no deal, the <case> costs you nothing.")
        )
        said = said.given(cost=Amount(cost, unit), mean=Amount(about(otherwise), unit))
        return hidden_in(game.setup, said)
    gains = [ending(game, offer, prize)[banker] - now for prize in game.left]
    if any(gains):
        return plural(
            "Taken, it scores you {mean} on average: "
            "you score {count} in {all} times, up to {most}.",
            "Taken, it scores you {mean} on average: "
            "you score {count} in {all} times, up to {most}.",
            mean=Amount(about(fmean(gains)), unit),
            count=sum(map(bool, gains)),
            all=len(gains),
            most=Amount(max(gains), unit),
        )
    gap = about(offer - mean(game))
    return said_of(game.setup, game.contestant, _against_the_mean(gap), gap=Amount(abs(gap), unit))


def _against_the_mean(gap: Money) -> Voices:
    if gap > 0:
        return Voices(
            msg("Taken, it gives {name} {gap} more than the <case> holds on average."),
            you=msg("Taken, it gives you {gap} more than the <case> holds on average."),
        )
    if gap < 0:
        return Voices(
            msg("Taken, it gives {name} {gap} less than the <case> holds on average."),
            you=msg("Taken, it gives you {gap} less than the <case> holds on average."),
        )
    return Voices(
        msg("Taken, it gives {name} what the <case> holds on average."),
        you=msg("Taken, it gives you what the <case> holds on average."),
    )


def warning(game: Game, offer: Money) -> Message | None:
    """Why an offer looks like a slip."""
    most, unit = max(game.amounts_left), game.setup.board.unit
    if offer <= most:
        return None
    return msg(
        "{offer} is more than any prize left: the most is {most}.",
        offer=Amount(offer, unit),
        most=Amount(most, unit),
    )
