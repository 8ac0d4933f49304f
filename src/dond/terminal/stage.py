"""The picture of a game, in 80 columns and 17 lines."""

from collections.abc import Iterable
from itertools import groupby

from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from dond.rules.game import Game
from dond.rules.message import Amount, msg, msg_in
from dond.words.events import seating
from dond.words.language import Language
from dond.words.people import called
from dond.words.props import KITTYS_CARD, hidden_in
from dond.words.signs import progress
from dond.words.things import brief, offer_name, taken

ROWS = 13
LOW, HIGH, GOLD = "bold white on blue", "bold white on red", "bold black on yellow"
_CENTRE = msg_in("the cases that nobody holds", "Centre")


def stage(game: Game, spotlight: Text | None, width: int, language: Language) -> RenderableType:
    heading = Table.grid(expand=True, padding=(0, 2))
    heading.add_column(no_wrap=True)
    heading.add_column(justify="right", ratio=1, no_wrap=True)
    heading.add_row(
        Text(language.say(progress(game)), "bold yellow"), Text(language.say(seating(game)))
    )

    prizes = range(len(game.setup.board.amounts))
    half = (len(prizes) + 1) // 2
    low = _ladder(game, prizes[:half], LOW, language)
    high = _ladder(game, prizes[half:], HIGH, language)
    room = width - low[0].cell_len - high[0].cell_len - 2
    middle = [_one_line(row, room, "center") for row in _cases(game, room, language)]
    if spotlight:
        above = ROWS - 2 - len(spotlight.wrap(Console(), max(1, room - 4)))  # A long name wraps.
        middle = middle[:above] + [Text()] * min(1, above - len(middle))
    banner = [Align.center(Panel.fit(spotlight, border_style="yellow"))] if spotlight else []

    floor = Table.grid(padding=(0, 1))
    floor.add_column()
    floor.add_column(width=room)
    floor.add_column()
    floor.add_row(Group(*low), Group(*middle[:ROWS], *banner), Group(*high))
    return Group(heading, floor, _offers(game, width, language), *_scores(game, width, language))


def marked(game: Game, prize: int, name: str) -> str:
    """A star is on each of the kitty's cards."""
    return f"*{name}" if game.setup.board.amounts[prize] in game.setup.mode.kittys_cards else name


def key_to_marks(language: Language) -> Text:
    return Text(f"* {language.say(KITTYS_CARD)}", "dim")


def _ladder(game: Game, prizes: range, style: str, language: Language) -> list[Text]:
    """An amount that has gone is struck out and dotted, so that colour is not the only sign."""
    board, money = game.setup.board, language.money_of(game.setup.board)
    columns = -(-len(prizes) // ROWS)
    names = {prize: board.label(prize) or money(board.amounts[prize]) for prize in prizes}
    names = {prize: marked(game, prize, name) for prize, name in names.items()}
    width = min(max(Text(name).cell_len for name in names.values()), 20 // columns - 1)
    down = -(-len(prizes) // columns)
    rungs = {prize: _wrapped(names[prize], width, ROWS // down) for prize in prizes}
    wraps = any(len(lines) > 1 for lines in rungs.values())
    rows, top = [Text() for _ in range(ROWS)], 0
    for place, (prize, lines) in enumerate(rungs.items()):
        if prize not in game.left:  # It keeps its lines, so that the others stay where they are.
            lines = ["·" * 3, *[""] * (len(lines) - 1)]
        top = top if place % down else 0
        for line in lines:
            rung = _one_line(Text(line), width)
            rung.align("left" if wraps else "right", width)
            rung.pad(1)
            rung.stylize(style if prize in game.left else "dim")
            rows[top].append(rung)
            top += 1
    return rows


def _wrapped(name: str, width: int, most: int) -> list[str]:
    """The last line has all that is over. `board` lists a name that is too long even so."""
    if most == 1 or Text(name).cell_len <= width:
        return [name]
    first, *rest = (line.plain.rstrip() for line in Text(name).wrap(Console(), width - 2))
    rest[most - 2 :] = filter(None, [" ".join(rest[most - 2 :])])
    return [first, *(f"  {line}" for line in rest)]


def _cases(game: Game, room: int, language: Language) -> list[Text]:
    setup, say, unit = game.setup, language.say, game.setup.board.unit
    cases, stakes = range(1, len(setup.board.amounts) + 1), setup.mode.stakes(game)
    own = _own_case(game, language)
    if stakes is None:
        rows = _grid(game, cases, max(1, min(room // 5, 7 if len(cases) <= 28 else 10)))
        if len(rows) <= 4:
            rows = [line for row in rows for line in (Text(), row)]
        return [*rows, Text() if len(rows) < 8 else own, *([own] if len(rows) < 8 else [])]

    rows = []
    held = sorted(cases, key=lambda case: (stakes.holders[case - 1] is None, case))
    for seat, run in groupby(held, lambda case: stakes.holders[case - 1]):
        for line, row in enumerate(_grid(game, run, max(1, (room - 11) // 5))):
            name = "" if line else say(_CENTRE if seat is None else called(setup, seat))
            label = _one_line(Text(name, "cyan"), 10)
            label.align("left", 11)
            row.align("left", room - 11)
            rows.append(label + row)
    kitty = msg(
        "Kitty {kitty} · a paid guess costs {fee}",
        kitty=Amount(game.kitty, unit),
        fee=Amount(setup.mode.fees[game.round - 1], unit),
    )
    return [Text(), *rows, own, Text(say(kitty), "green"), key_to_marks(language)]


def _own_case(game: Game, language: Language) -> Text:
    if game.own is None:
        return Text()
    # Translators: The label beside the picture of the contestant's case.
    label = language.say(hidden_in(game.setup, msg("Own <case>")))
    own = Text.assemble(f"{label} ", (f"[{game.own:>2}]", GOLD))
    if game.deal is not None:
        # Translators: A tag on the contestant's case, box or card.
        sold = msg("sold for {amount}", amount=brief(taken(game)))
        own.append(f"  {language.say(sold)}", "bold")
    return own


def _grid(game: Game, cases: Iterable[int], across: int) -> list[Text]:
    cells = [
        Text(f"[{case:>2}]", "bold black on white") if case in game.closed else Text("  · ", "dim")
        for case in cases
    ]
    return [Text(" ").join(cells[at : at + across]) for at in range(0, len(cells), across)]


def _offers(game: Game, width: int, language: Language) -> Text:
    final = {offer.round: offer for offer in game.offers if offer.kind != "counter"}.values()
    named = ((offer.kind, language.say(brief(offer_name(game, offer)))) for offer in final)
    figures = [name if kind == "offer" else f"({name})" for kind, name in named]
    label = Text.assemble((language.say(msg("Offers:")), "dim"), " ")
    while len(figures) > 2 and len("  ".join(figures)) > width - label.cell_len:
        figures[:2] = ["…"]
    listed = "  ".join(figures) or language.say(msg_in("offers", "none yet"))
    return _one_line(label.append(listed), width)


def _scores(game: Game, width: int, language: Language) -> list[Text]:
    """Highest first, in two lines. The rest are on the score sheet."""
    money, setup = language.money_of(game.setup.board), game.setup
    seats = sorted(setup.mode.rivals(len(game.scores)), key=lambda seat: -game.scores[seat])
    label = Text(language.say(msg("Scores:")), "dim")
    lines = [Text.assemble(label)]
    for seat in seats:
        name = _one_line(Text(language.say(called(setup, seat)), "cyan"), 12)
        entry = Text.assemble(" ", name, f" {money(game.scores[seat])} ")
        if lines[-1].cell_len + entry.cell_len > width and len(lines) < 2:
            lines.append(Text(" " * label.cell_len))
        lines[-1].append(entry)
    return [_one_line(line, width) for line in lines]


def _one_line(text: Text, width: int, justify: str = "left") -> Text:
    text = text.copy()
    text.truncate(max(1, width), overflow="ellipsis")
    if justify == "center":
        text.align("center", width)
    return text
