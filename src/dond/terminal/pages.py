"""The aids that do not fit on the stage. Each is a word that can be typed at any question."""

from collections.abc import Callable
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dond.rules.match import Match
from dond.words.money import money_of, prize_name
from dond.words.turns import who_leads


def scores(match: Match) -> RenderableType:
    """The score sheet, by name and game."""
    money, games = money_of(match.board), match.games
    # Few people may play many games, and many people few: the longer list goes down the page.
    seats = match.setup.mode.rivals(len(match.players))
    if len(seats) > 6:
        return Group(*(_score_line(match, seat) for seat in seats), Text(who_leads(match)))
    sheet = Table("Game", box=None, header_style="bold", padding=(0, 1, 0, 0))
    for seat in seats:
        sheet.add_column(Text(match.players[seat]), justify="right", overflow="fold")
    for game in games:
        sheet.add_row(str(game.number + 1), *(Text(money(game.gains[seat])) for seat in seats))
    sheet.add_row("Score", *(Text(money(match.scores[seat])) for seat in seats), style="bold")
    return Group(sheet, Text("" if match.finished else who_leads(match)))


def _score_line(match: Match, seat: int) -> Text:
    money = money_of(match.board)
    gains = [f"game {g.number + 1} {money(g.gains[seat])}" for g in match.games if g.gains[seat]]
    total = f"{match.players[seat]}: {money(match.scores[seat])}"
    return Text.assemble((total, "bold"), f" ({', '.join(gains)})" if gains else "")


def opened(match: Match) -> RenderableType:
    lines = [
        f"Round {round}: " + ", ".join(f"[{c}] {prize_name(match.board, p)}" for c, p, _ in cases)
        for round, cases in groupby(match.game.opened, lambda each: each.round)
    ]
    return Text("\n".join(lines) or "No case has been opened yet.")


def offers(match: Match) -> RenderableType:
    money = money_of(match.board)
    verbs = {"offer": "", "counter": "asked ", "would_offer": "would have been "}
    lines = [
        f"Round {round}: " + ", ".join(verbs[each.kind] + money(each.amount) for each in figures)
        for round, figures in groupby(match.game.offers, lambda each: each.round)
    ]
    return Text("\n".join(lines) or "There has been no offer yet.")


def board(match: Match) -> RenderableType:
    return Text(", ".join(prize_name(match.board, prize) for prize in match.game.left))


def hint(match: Match) -> RenderableType:
    from dond.analysis import hints

    assert match.turn is not None
    return Text("\n".join(hints.hint(match.game, match.turn)))


def fees(match: Match) -> RenderableType:
    money, stakes = money_of(match.board), match.setup.mode.stakes(match.game)
    if stakes is None:
        return Text("This game has no fees.")
    lines = [f"Round {round:>2}: {money(fee)}" for round, fee in enumerate(stakes.fees, 1)]
    budgets = zip(match.players, stakes.may_spend, strict=True)
    lines += (f"{name}: may spend {money(budget)}" for name, budget in budgets)
    return Text("\n".join(["A paid guess costs:", *lines]))


PAGES: dict[str, tuple[Callable[[Match], RenderableType], str]] = {
    "board": (board, "the prizes still in play"),
    "opened": (opened, "the opened cases, by round"),
    "offers": (offers, "every offer and counter of this game"),
    "scores": (scores, "the score sheet"),
    "hint": (hint, "what the coach would do"),
    "fees": (fees, "the fee chart, and what each may spend"),
}
