"""Reviews on standard output: in full, in summary, or as rows for a spreadsheet."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from dond.analysis import verdicts
from dond.analysis.aids import about
from dond.analysis.measure import measured
from dond.analysis.review import Decision, Review, clues
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.message import Amount, Message, Value, msg, plural
from dond.words.events import game_title
from dond.words.language import Language
from dond.words.spreadsheet import to_csv, units

CHART = 40
_AMOUNTS = {"offer", "cost", "mean", "play_on", "average", "sure_limit", "won", "held"}


@dataclass
class Report:
    language: Language
    begun: bool = False

    def add(self, file: Path, match: Match, review: Review, share: float | None) -> None:
        raise NotImplementedError

    def end(self) -> None:
        pass

    def say(self, *said: Value, indent: int = 0) -> None:
        text, margin = " ".join(map(self.language.say, said)), " " * indent
        print(textwrap.fill(text, 80, initial_indent=margin, subsequent_indent=margin), flush=True)


class InFull(Report):
    def add(self, file: Path, match: Match, review: Review, share: float | None) -> None:
        game, board = match.games[review.game], match.board
        if not self.begun:
            self.begun = True
            self.say(verdicts.judged_for(share, board))
            self.say(msg("Charts: █ the offer, | the mean, ◆ what playing on is worth."))
        print()
        self.say(game_title(game.number + 1, game))
        most = max(1, *(max(each.offer, each.mean, each.play_on) for each in review.decisions))
        for each in review.decisions:
            self.say(verdicts.heading(each, board), verdicts.verdict(each, board))
            self.say(_bar(each, most), indent=4)
            self.say(*verdicts.reasons(each, board), indent=4)
        print()
        self.say(msg("Should you have dealt?"))
        self.say(verdicts.answer(review, game))
        self.say(*verdicts.summary(review, game))


def _bar(decision: Decision, most: int) -> str:
    cells = list(("█" * round(CHART * decision.offer / most)).ljust(CHART + 1, "·"))
    for mark, amount in ("|", decision.mean), ("◆", decision.play_on):
        cells[round(CHART * amount / most)] = mark
    return "".join(cells)


@dataclass
class Summary(Report):
    """By player. Winnings on different boards do not add, but caution carries over."""

    played: dict[str, dict[Board, list[Review]]] = field(default_factory=dict)

    def add(self, file: Path, match: Match, review: Review, share: float | None) -> None:
        if not self.played:
            self.say(verdicts.judged_for(share, match.board))
        self.played.setdefault(review.player, defaultdict(list))[match.board].append(review)

    def end(self) -> None:
        for player, boards in self.played.items():
            print(f"\n{player}")
            for board, reviews in boards.items():
                played, *figures = _figures(board, reviews)
                self.say(played, indent=2)
                for figure in figures:
                    self.say(figure, indent=4)
            found = [clues(each, board) for board, reviews in boards.items() for each in reviews]
            usual = max(boards, key=lambda board: len(boards[board]))
            self.say(
                *measured([clue for each in found for clue in each], len(found), usual), indent=2
            )


def _figures(board: Board, reviews: list[Review]) -> list[Message]:
    decisions = [each for review in reviews for each in review.decisions]
    deals = sum(each.choice == "deal" for each in decisions)
    won = Amount(about(fmean(each.won for each in reviews)), board.unit)
    return [
        plural(
            "{count} game on {board}, with winnings of {won}.",
            "{count} games on {board}, with average winnings of {won}.",
            len(reviews),
            board=board.name,
            won=won,
        ),
        msg(
            "Deals: {deals}, where television's contestants would have made about {expected}.",
            deals=deals,
            expected=round(sum(each.deal_chance for each in decisions), 1),
        ),
        msg(
            "Decisions: {decisions}. Too cautious: {cautious}. Too bold: {bold}.",
            decisions=len(decisions),
            cautious=sum(each.mistaken and each.choice == "deal" for each in decisions),
            bold=sum(each.mistaken and each.choice == "no_deal" for each in decisions),
        ),
    ]


class Rows(Report):
    def add(self, file: Path, match: Match, review: Review, share: float | None) -> None:
        board = match.board
        where = {"file": str(file), "mode": match.mode, "board": board.name, "unit": board.unit}
        who = {"game": review.game + 1, "player": review.player}
        ending = {"won": review.won, "held": review.held}
        for decision in review.decisions:
            row = {**where, **who, **decision._asdict(), **ending}
            if not self.begun:
                self.begun = True
                print(to_csv([row]), end="")
            cells = (units(v) if k in _AMOUNTS and v is not None else v for k, v in row.items())
            print(to_csv([cells]), end="", flush=True)
