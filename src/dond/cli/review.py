"""dond review"""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dond import DondError, record
from dond.analysis.aids import about
from dond.rules.message import Amount, msg
from dond.words.events import game_title
from dond.words.language import ENGLISH

if TYPE_CHECKING:
    from dond.analysis.review import Decision, Review

CHART = 40


def review(file: Annotated[Path, typer.Argument(readable=False, help="A record.")]) -> None:
    """Judge each decision in a played match, and tell luck from skill."""
    from dond.analysis import review

    data = record.read_json(file)
    if not record.from_json(data).games_finished:
        raise DondError(msg("No game in this record has finished, so there is nothing to review."))
    print(ENGLISH.say(msg("Charts: █ the offer, | the mean, ◆ what playing on is worth.")))
    for moves in review.games(record.replay(data)):
        if moves[-1].after.step is None:
            print(_as_text(review.review(moves)), flush=True)


def _as_text(review: Review) -> str:
    game, say, unit = review.game, ENGLISH.say, review.game.setup.board.unit
    most = max(1, *(max(each.offer, each.mean, each.play_on) for each in review.decisions))
    lines = ["", say(game_title(game.number + 1, game))]
    for each in review.decisions:
        round = say(msg("Round {round}", round=each.round))
        answer = msg("deal at {offer}") if each.dealt else msg("no deal at {offer}")
        mean, worth = Amount(about(each.mean), unit), Amount(about(each.play_on), unit)
        figures = msg("Mean {mean}, playing on {worth}.", mean=mean, worth=worth)
        lines += (
            f"{round:8} {_bar(each, most)} {say(answer.given(offer=Amount(each.offer, unit)))}",
            _indented(f"{say(figures)} {say(each.verdict)}"),
        )
    return "\n".join([*lines, textwrap.fill(" ".join(map(say, review.summary)), 80)])


def _bar(decision: Decision, most: int) -> str:
    cells = list(("█" * round(CHART * decision.offer / most)).ljust(CHART + 1, "·"))
    for mark, amount in ("|", decision.mean), ("◆", decision.play_on):
        cells[round(CHART * amount / most)] = mark
    return "".join(cells)


def _indented(text: str) -> str:
    return textwrap.fill(text, 80, initial_indent=" " * 9, subsequent_indent=" " * 9)
