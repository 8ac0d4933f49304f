"""dond simulate"""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from typer import Option

from dond import DondError
from dond.cli.board import A_BOARD, board_named
from dond.cli.speaking import for_a_report, say
from dond.rules.message import any_of, msg, msg_in
from dond.rules.modes import find_mode
from dond.rules.text import quoted

if TYPE_CHECKING:
    from dond.simulate.strategies import Strategy

T = TypeVar("T")


def simulate(
    strategies: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[STRATEGY]...",
            help="never, round:4, share:0.8, amount:50k, perfect, perfect:0.5, a character, "
            "or bot.py:function.",
        ),
    ] = None,
    mode: Annotated[
        str | None, Option(help="Play them against each other in this mode, and not alone.")
    ] = None,
    board: Annotated[str | None, Option(help=A_BOARD)] = None,
    games: Annotated[
        int | None, Option(min=2, max=20_000_000, help="Solo games, or matches with --mode.")
    ] = None,
    banker: Annotated[str, Option(help="A character, or shares:0.1,0.2,...")] = "television",
    seed: Annotated[int | None, Option(min=0, help="Make the run repeatable.")] = None,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV, in whole units.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON, in hundredths.")] = False,
    as_rows: Annotated[
        bool, Option("--rows", help="Print CSV with a row for each strategy in each game.")
    ] = False,
) -> None:
    """Compare strategies over many games."""
    import numpy as np

    from dond.analysis.bankers import TELEVISION, find_banker
    from dond.simulate import report, rows, solo, summary
    from dond.simulate.own_bot import standard_output
    from dond.simulate.strategies import find_strategy
    from dond.simulate.tournament import tournament

    rules = find_mode(mode or "show")
    prizes = board_named(board or rules.board, for_a_report())
    seed = secrets.randbelow(10**6) if seed is None else seed
    if as_csv + as_json + as_rows > 1:
        raise DondError(msg("Choose one of --csv, --json and --rows."))
    _check_banker(banker, mode)
    usual = ["sharp", "television", "cautious", "bold"][: rules.people[-1]]
    alone = ["never", f"round:{min(4, len(prizes.rounds))}", "share:0.8"]
    names = strategies or (usual if mode else alone)
    model = find_banker(prizes, TELEVISION if solo.is_character(banker) else banker)
    banks = banker if rules.has_own_banker else None
    run: dict[str, object] = {"board": prizes.name, "unit": prizes.unit, "seed": seed}
    run["banker"], language = banks, for_a_report()

    with standard_output() as out:
        players = [find_strategy(name, prizes, model) for name in names]
        games = games or _usual_games(players, mode, banker)
        with _progress(games, hidden=as_rows and out.isatty()) as advance:
            if mode:
                played = tournament(players, rules, prizes, games, seed, banker)
                matches = _counted(played, lambda _: advance(1))
                if as_rows:
                    out.writelines(rows.of_matches(matches, names, run | {"mode": mode}))
                    return
                _, scores, wins = np.fromiter(matches, np.dtype((float, (len(names), 3)))).T
            else:
                fared = solo.play(players, prizes, banker, games, seed)
                batches = _counted(fared, lambda batch: advance(len(batch[0].won)))
                if as_rows:
                    out.writelines(rows.of_games(batches, names, run))
                    return
                scores = np.hstack([[each.won for each in batch] for batch in batches])
        edges = report.bin_edges(scores)
        results = report.summarise(names, scores, wins if mode else None, edges)
        if as_json:
            run = {"mode": mode, "board": prizes.name, "games": games, "seed": seed, "bins": edges}
            print(json.dumps(run | {"banker": banks, "results": summary.plain(results)}), file=out)
        elif as_csv:
            out.write(summary.as_csv(results, games, seed))
        else:
            texts = (summary.as_text(result, edges, prizes, language) for result in results)
            print(summary.heading(mode, games, prizes, seed, language), *texts, sep="\n", file=out)


def _check_banker(banker: str, mode: str | None) -> None:
    from dond.bots.characters import CHARACTERS, find_character

    if banker not in CHARACTERS and not banker.startswith("shares"):
        why = msg("There is no Banker called {name}: choose {choices}.", name=quoted(banker))
        raise DondError(why.given(choices=any_of([*CHARACTERS, "shares:0.1,0.5,0.9"])))
    if mode and banker != "television":
        if not find_mode(mode).has_own_banker:
            raise DondError(msg("In {mode} the players bank, so leave out --banker.", mode=mode))
        find_character(banker)


def _usual_games(players: Sequence[Strategy], mode: str | None, banker: str) -> int:
    from dond.simulate.solo import is_character

    if mode:
        return 200 + -200 % len(players)  # Whole rotations.
    return 200_000 if all(each.rule for each in players) and not is_character(banker) else 2_000


@contextmanager
def _progress(total: int, hidden: bool) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=hidden or not errors.is_terminal) as bar:
        # Translators: beside a progress bar, while games are simulated.
        task = bar.add_task(say(msg_in("a progress bar", "Playing")), total=total)
        yield lambda more: bar.advance(task, more)


def _counted(items: Iterable[T], count: Callable[[T], None]) -> Iterator[T]:
    for item in items:
        count(item)
        yield item
