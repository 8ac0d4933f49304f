"""dond simulate"""

from __future__ import annotations

import json
import secrets
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from dond import Board, DondError, load_board
from dond.rules.message import Amount, Percent, msg, plural
from dond.rules.modes import find_mode
from dond.rules.text import printable
from dond.words.language import ENGLISH

if TYPE_CHECKING:
    from dond.simulate.report import Result

BAR = 40


def simulate(
    strategies: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[STRATEGY]...",
            help="never, round:4, share:0.8, amount:50k, perfect, a character, or bot.py:function.",
        ),
    ] = None,
    mode: Annotated[
        str | None, Option(help="Play them against each other in this mode, and not alone.")
    ] = None,
    board: Annotated[str | None, Option(help="us, uk, quick or a file.")] = None,
    games: Annotated[
        int | None, Option(min=2, max=20_000_000, help="Solo games, or matches with --mode.")
    ] = None,
    banker: Annotated[str, Option(help="Solo: television or shares:0.1,0.2,...")] = "television",
    seed: Annotated[int | None, Option(min=0, help="Make the run repeatable.")] = None,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV, in whole units.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON, in hundredths.")] = False,
) -> None:
    """Compare strategies over many games."""
    import numpy as np
    from rich.console import Console
    from rich.progress import Progress

    from dond.analysis.bankers import TELEVISION, find_banker
    from dond.simulate import report, solo
    from dond.simulate.strategies import find_strategy
    from dond.simulate.tournament import tournament

    rules = find_mode(mode or "show")
    prizes, seed = (
        load_board(board or rules.board),
        secrets.randbelow(10**6) if seed is None else seed,
    )
    if as_csv and as_json:
        raise DondError(msg("Choose --csv or --json."))
    if mode and banker != TELEVISION:
        raise DondError(msg("--banker is for solo games: with --mode, the players bank."))
    usual = ["sharp", "television", "cautious", "bold"][: rules.people[-1]]
    alone = ["never", f"round:{min(4, len(prizes.rounds))}", "share:0.8"]
    names = strategies or (usual if mode else alone)
    model = find_banker(prizes, banker)
    players = [find_strategy(name, prizes, model) for name in names]
    games = games or (200 if mode else 200_000 if all(each.rule for each in players) else 2_000)

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        total = games * (1 if mode else len(players))
        # Translators: beside a progress bar, while games are simulated.
        task = progress.add_task(ENGLISH.say(msg("Playing")), total=total)

        def done(more: int) -> None:
            progress.advance(task, more)

        if mode:
            scores, wins = tournament(players, rules, prizes, games, seed, done)
        else:
            scores = np.array(
                [solo.winnings(p, prizes, banker, games, seed, done) for p in players]
            )
    edges = report.bin_edges(scores)
    results = [
        report.summarise(name, scores[at], wins[at] if mode else None, edges)
        for at, name in enumerate(names)
    ]
    if as_json:
        run = {"mode": mode, "board": prizes.name, "games": games, "seed": seed, "bins": edges}
        print(json.dumps(run | {"results": list(map(_as_json, results))}))
    elif as_csv:
        print(_as_csv(results, games, seed), end="")
    else:
        print(_heading(mode, games, prizes, seed))
        for result in results:
            print(_as_text(result, edges, prizes))


def _as_json(result: Result) -> dict[str, object]:
    wins = result.wins and result.wins._asdict()
    return result._asdict() | {"mean": result.mean._asdict(), "wins": wins}


def _as_csv(results: list[Result], games: int, seed: int) -> str:
    from dond.words.spreadsheet import to_csv, units

    heads = "strategy games seed mean mean_low mean_high median wins wins_low wins_high"
    rows = (
        [name, games, seed, *(units(int(each)) for each in (*mean, median)), *(wins or [""] * 3)]
        for name, mean, median, wins, _ in results
    )
    return to_csv([heads.split(), *rows])


def _heading(mode: str | None, games: int, board: Board, seed: int) -> str:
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
    return ENGLISH.say(said.given(board=board.name, seed=str(seed)))


def _as_text(result: Result, edges: list[int], board: Board) -> str:
    from dond.analysis.aids import about

    say, money = ENGLISH.say, ENGLISH.money_of(board)
    mean, low, high, median = (Amount(about(x), board.unit) for x in (*result.mean, result.median))
    scores = msg("{name}: mean {mean} ({low} to {high}), median {median}", low=low, high=high)
    lines = ["", say(scores.given(name=printable(result.strategy), mean=mean, median=median))]
    if result.wins:
        share, least, most = (Percent(each, 1) for each in result.wins)
        lines.append(say(msg("wins {share} ({low} to {high})", share=share, low=least, high=most)))
    width, total = max(len(money(edge)) for edge in edges), sum(result.histogram)
    for edge, count in zip(edges, result.histogram, strict=True):
        # Translators: the lowest score of a bar in a histogram.
        label = say(msg("from {amount}", amount=money(edge).rjust(width)))
        bar = "█" * round(BAR * count / max(result.histogram))
        lines.append(f"  {label} {say(Percent(count / total, 1)):>6} {bar}".rstrip())
    return "\n".join(lines)
