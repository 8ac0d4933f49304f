"""The picture of a finished game: a bar for each offer, and one for the case."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dond.rules.game import Game
from dond.rules.message import msg
from dond.words.endings import ending
from dond.words.language import Language
from dond.words.story import Bar, story

ROWS = 14
_INKS = {
    "refused": ("▒", "blue"),
    "taken": ("█", "green"),
    "would_offer": ("░", "dim"),
    "held": ("█", "white"),
    "last_box": ("█", "magenta"),
}


def story_picture(game: Game, width: int, language: Language) -> RenderableType:
    say, bars, (tone, headline, _) = language.say, _few(story(game)), ending(game)
    most, longest = max(1, *(bar.amount for bar in bars)), width // 3
    rows = Table.grid(padding=(0, 1))
    for widest in width // 6, longest, width // 4, None:
        rows.add_column(max_width=widest, no_wrap=True)
    for bar in bars:
        number, kind, amount, _, caption, _ = bar
        ink, colour = _INKS[kind]
        rows.add_row(
            Text(say(msg("Round {round}", round=number)) if number else "", "dim"),
            Text(ink * round(longest * amount / most) or "|", colour),
            Text(say(bar.name(game.setup.board.unit))),
            Text(say(caption)),
            style="bold" if caption else "",
        )
    return Group(Text(say(headline), "bold yellow" if tone == "good" else "bold"), rows, Text())


def _few(bars: list[Bar]) -> list[Bar]:
    """Of a long game, those with captions and an even spread of the rest."""
    step = 1 if len(bars) <= ROWS else -(-len(bars) // (ROWS - 4))
    return [bar for at, bar in enumerate(bars) if bar.caption or at % step == 0]
