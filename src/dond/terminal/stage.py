"""The picture of a game, in 80 columns and 17 lines."""

from collections.abc import Iterable
from itertools import groupby

from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from dond.rules.game import Game
from dond.words.events import seating
from dond.words.money import money_of
from dond.words.props import noun
from dond.words.turns import progress

ROWS = 13
LOW, HIGH, GOLD = "bold white on blue", "bold white on red", "bold black on yellow"


def stage(game: Game, spotlight: Text | None, width: int) -> RenderableType:
    heading = Table.grid(expand=True, padding=(0, 2))
    heading.add_column(no_wrap=True)
    heading.add_column(justify="right", ratio=1, no_wrap=True)
    heading.add_row(Text(progress(game), "bold yellow"), Text(seating(game)))

    prizes = range(len(game.setup.board.amounts))
    half = (len(prizes) + 1) // 2
    low, high = _ladder(game, prizes[:half], LOW), _ladder(game, prizes[half:], HIGH)
    room = width - low[0].cell_len - high[0].cell_len - 2
    middle = [_one_line(row, room, "center") for row in _cases(game, room)]
    if spotlight:
        spotlight = _one_line(spotlight, room - 6)
        middle = middle[: ROWS - 3] + [Text()] * min(1, ROWS - 3 - len(middle))
    banner = [Align.center(Panel.fit(spotlight, border_style="yellow"))] if spotlight else []

    floor = Table.grid(padding=(0, 1))
    floor.add_column()
    floor.add_column(width=room)
    floor.add_column()
    floor.add_row(Group(*low), Group(*middle[:ROWS], *banner), Group(*high))
    return Group(heading, floor, _offers(game, width), *_scores(game, width))


def _ladder(game: Game, prizes: range, style: str) -> list[Text]:
    """An amount that has gone is struck out and dotted, so that colour is not the only sign."""
    board, money = game.setup.board, money_of(game.setup.board)
    columns = -(-len(prizes) // ROWS)
    names = {prize: board.label(prize) or money(board.amounts[prize]) for prize in prizes}
    width = min(max(Text(name).cell_len for name in names.values()), 20 // columns - 1)
    rows = [Text() for _ in range(ROWS)]
    for place, prize in enumerate(prizes):
        rung = _one_line(Text(names[prize] if prize in game.left else "·" * 3), width)
        rung.align("right", width)
        rung.pad(1)
        rung.stylize(style if prize in game.left else "dim")
        rows[place % -(-len(prizes) // columns)].append(rung)
    return rows


def _cases(game: Game, room: int) -> list[Text]:
    setup, money = game.setup, money_of(game.setup.board)
    cases, stakes = range(1, len(setup.board.amounts) + 1), setup.mode.stakes(game)
    own = Text.assemble(f"Own {noun(game)} ", (f"[{game.own:>2}]", GOLD)) if game.own else Text()
    if game.deal is not None:
        own.append(f"  sold for {money(game.deal)}", "bold")
    if stakes is None:
        rows = _grid(game, cases, max(1, min(room // 5, 7 if len(cases) <= 28 else 10)))
        if len(rows) <= 4:
            rows = [line for row in rows for line in (Text(), row)]
        return [*rows, Text() if len(rows) < 8 else own, *([own] if len(rows) < 8 else [])]

    rows = []
    held = sorted(cases, key=lambda case: (stakes.holders[case - 1] is None, case))
    for seat, run in groupby(held, lambda case: stakes.holders[case - 1]):
        for line, row in enumerate(_grid(game, run, max(1, (room - 11) // 5))):
            name = "" if line else "Centre" if seat is None else setup.players[seat]
            label = _one_line(Text(name, "cyan"), 10)
            label.align("left", 11)
            row.align("left", room - 11)
            rows.append(label + row)
    fee = f"Kitty {money(game.kitty)} · a paid guess costs {money(stakes.fees[game.round - 1])}"
    return [Text(), *rows, own, Text(fee, "green")]


def _grid(game: Game, cases: Iterable[int], across: int) -> list[Text]:
    cells = [
        Text(f"[{case:>2}]", "bold black on white") if case in game.closed else Text("  · ", "dim")
        for case in cases
    ]
    return [Text(" ").join(cells[at : at + across]) for at in range(0, len(cells), across)]


def _offers(game: Game, width: int) -> Text:
    money = money_of(game.setup.board)
    final = {offer.round: offer for offer in game.offers if offer.kind != "counter"}.values()
    figures = [money(o.amount) if o.kind == "offer" else f"({money(o.amount)})" for o in final]
    while len(figures) > 2 and len("  ".join(figures)) > width - 8:
        figures[:2] = ["…"]
    return _one_line(Text.assemble(("Offers: ", "dim"), "  ".join(figures) or "none yet"), width)


def _scores(game: Game, width: int) -> list[Text]:
    """Highest first, in two lines. The rest are on the score sheet."""
    money, setup = money_of(game.setup.board), game.setup
    seats = sorted(setup.mode.rivals(len(game.scores)), key=lambda seat: -game.scores[seat])
    lines = [Text.assemble(("Scores:", "dim"))]
    for seat in seats:
        name = _one_line(Text(setup.players[seat], "cyan"), 12)
        entry = Text.assemble(" ", name, f" {money(game.scores[seat])} ")
        if lines[-1].cell_len + entry.cell_len > width and len(lines) < 2:
            lines.append(Text(" " * 7))
        lines[-1].append(entry)
    return [_one_line(line, width) for line in lines]


def _one_line(text: Text, width: int, justify: str = "left") -> Text:
    text = text.copy()
    text.truncate(max(1, width), overflow="ellipsis")
    if justify == "center":
        text.align("center", width)
    return text
