"""A run as CSV, with a row for each strategy in each game, written as the games are played."""

from collections.abc import Iterable, Iterator, Sequence

from dond.simulate.solo import Games
from dond.simulate.tournament import Seated
from dond.words.spreadsheet import to_csv, units


def of_games(
    batches: Iterable[list[Games]], names: Sequence[str], run: dict[str, object]
) -> Iterator[str]:
    yield to_csv([["game", "player", "strategy", *run, *Games._fields]])
    labels, played = _labels(names, run), 0
    for batch in batches:
        cells = zip(*map(_cells, batch), strict=True)
        yield "".join(
            f"{number},{label},{figures}\n"
            for number, game in enumerate(cells, played + 1)
            for label, figures in zip(labels, game, strict=True)
        )
        played += len(batch[0].won)


def of_matches(
    matches: Iterable[list[Seated]], names: Sequence[str], run: dict[str, object]
) -> Iterator[str]:
    yield to_csv([["game", "rotation", "player", "strategy", *run, *Seated._fields]])
    labels = _labels(names, run)
    for played, match in enumerate(matches):
        for label, (seat, score, win) in zip(labels, match, strict=True):
            yield f"{played + 1},{played // len(names) + 1},{label},{seat},{units(score)},{win}\n"


def _labels(names: Sequence[str], run: dict[str, object]) -> list[str]:
    """The cells with anybody's text in them, made safe once and not for each of a million rows."""
    return [to_csv([[at, name, *run.values()]])[:-1] for at, name in enumerate(names, 1)]


def _cells(games: Games) -> Iterator[str]:
    for won, round, mean, in_case in zip(*(column.tolist() for column in games), strict=True):
        deal = f"{round:.0f},{mean / 100:.2f}" if round else ","
        yield f"{won / 100:.2f},{deal},{in_case / 100:.2f}"
