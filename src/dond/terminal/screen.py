"""Where the game is shown: redrawn in place on a terminal, or line after line through a pipe."""

import sys
import time
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from dond.rules.game import Game
from dond.rules.message import Message, Value, msg
from dond.terminal.stage import stage
from dond.words.language import ENGLISH, Language

PRESS_ENTER = msg("Press Enter to go on.")


class Screen:
    def __init__(self, fast: bool, language: Language = ENGLISH) -> None:
        self.language = language
        self.typist = language if sys.stdin.isatty() else ENGLISH  # A script is the same anywhere.
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.live = self.console.is_terminal and not self.console.is_dumb_terminal
        self.fast = fast or not self.live
        self.log: list[str] = []

    @property
    def width(self) -> int:
        return min(self.console.width, 100)

    def text(self, said: Value | None, style: str = "") -> Text:
        return Text(self.language.say(said), style)

    def say(self, sentences: Iterable[Message]) -> None:
        for sentence in map(self.language.say, sentences):
            self.log.append(sentence)
            if not self.live:
                self.console.print(sentence, soft_wrap=True)

    def beat(self, game: Game, spotlight: Text | None, seconds: float) -> None:
        if not self.fast:
            self.draw(game, spotlight, [])
            time.sleep(seconds)

    def draw(self, game: Game, spotlight: Text | None, question: list[Text]) -> None:
        self.show(stage(game, spotlight, self.width, self.language), question)

    def show(self, picture: RenderableType, question: list[Text]) -> None:
        console, width = self.console, self.width
        if not self.live:
            console.print(picture, width=width)
            return
        used = len(console.render_lines(picture, console.options.update_width(width)))
        used += sum(len(line.wrap(console, width)) for line in question)
        # The log gets the lines that are over, less one for the answer and one for its Enter.
        log = [part for line in self.log[-8:] for part in Text(line).wrap(console, width)]
        log = log[max(0, len(log) - max(0, console.height - used - 2)) :]
        with console:
            console.clear()
            console.print(picture, width=width)
            for line in log:
                console.print(line, style="dim" if line is not log[-1] else "")

    def ask(self, question: list[Text]) -> str:
        for line in question:
            self.console.print(line, width=self.width)
        answer = input("> ")
        if not sys.stdin.isatty():
            print()
        return answer

    def page(self, content: RenderableType) -> None:
        """A screenful at a time, so that the start of a long one does not scroll away."""
        console = self.console
        if not self.live:
            console.print(content)
            return
        lines, rows = console.render_lines(content, pad=False), max(1, console.height - 3)
        for start in range(0, len(lines), rows):
            console.clear()
            console.print(SegmentLines(lines[start : start + rows], new_lines=True))
            self.ask([Text(), self.text(PRESS_ENTER, "dim")])
