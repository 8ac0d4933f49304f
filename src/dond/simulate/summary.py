"""A run's results as they are printed: in words, in JSON and in CSV."""

from itertools import product

from dond.analysis.aids import about
from dond.rules.board import Board
from dond.rules.message import Amount, Percent, msg, plural
from dond.rules.text import printable
from dond.simulate.report import Interval, Result
from dond.words.language import Language
from dond.words.spreadsheet import to_csv, units

BAR = 40
HEADS = "strategy games seed mean mean_low mean_high median wins wins_low wins_high"


def plain(value: object) -> object:
    """For JSON, which would drop the names of a tuple's fields."""
    if hasattr(value, "_asdict"):
        return {name: plain(each) for name, each in value._asdict().items()}
    return list(map(plain, value)) if isinstance(value, list) else value


def as_csv(results: list[Result], games: int, seed: int) -> str:
    def cells(mean: Interval, *between: int, wins: Interval | None) -> list[object]:
        return [*(units(int(each)) for each in (*mean, *between)), *(wins or [""] * 3)]

    columns = product(range(1, len(results)), ("mean", "wins"), ("", "_low", "_high"))
    heads = [*HEADS.split(), *(f"{kind}_over_{other}{end}" for other, kind, end in columns)]
    rows = []
    for name, mean, median, wins, _, differences in results:
        row = [name, games, seed, *cells(mean, median, wins=wins)]
        for difference in differences:
            row += cells(difference.mean, wins=difference.wins)
        rows.append(row + [""] * (len(heads) - len(row)))
    return to_csv([heads, *rows])


def heading(mode: str | None, games: int, board: Board, seed: int, language: Language) -> str:
    if mode:
        said = plural(
            "{count} match of {mode} on {board}, seed {seed}. Ranges are 95% intervals.",
            "{count} matches of {mode} on {board}, seed {seed}. Ranges are 95% intervals.",
            games,
            mode=mode,
        )
    else:
        said = plural(
            "{count} solo game on {board}, seed {seed}. Ranges are 95% intervals.",
            "{count} solo games on {board}, seed {seed}. Ranges are 95% intervals.",
            games,
        )
    return language.say(said.given(board=board.name, seed=str(seed)))


def as_text(result: Result, edges: list[int], board: Board, language: Language) -> str:
    say, money = language.say, language.money_of(board)
    mean, low, high, median = (Amount(about(x), board.unit) for x in (*result.mean, result.median))
    scores = msg("{name}: mean {mean} ({low} to {high}), median {median}", low=low, high=high)
    lines = ["", say(scores.given(name=printable(result.strategy), mean=mean, median=median))]
    if result.wins:
        share, least, most = (Percent(each, 1) for each in result.wins)
        lines.append(say(msg("wins {share} ({low} to {high})", share=share, low=least, high=most)))
    for other, gap, more_wins in result.differences:
        mean, low, high = (Amount(about(each), board.unit) for each in gap)
        # Translators: one strategy's mean, less that of the strategy that is named.
        over = msg("mean minus that of {name}: {gap} ({low} to {high})", gap=mean)
        lines.append(say(over.given(name=printable(other), low=low, high=high)))
        if more_wins:
            share, least, most = (Percent(each, 1) for each in more_wins)
            over = msg("wins minus those of {name}: {gap} ({low} to {high})", gap=share)
            lines.append(say(over.given(name=printable(other), low=least, high=most)))
    width, total = max(len(money(edge)) for edge in edges), sum(result.histogram)
    for edge, count in zip(edges, result.histogram, strict=True):
        # Translators: the lowest score of a bar in a histogram.
        label = say(msg("from {amount}", amount=money(edge).rjust(width)))
        bar = "█" * round(BAR * count / max(result.histogram))
        lines.append(f"  {label} {say(Percent(count / total, 1)):>6} {bar}".rstrip())
    return "\n".join(lines)
