"""A match at one keyboard: ask, save, show, and again."""

import os
import shlex
from pathlib import Path

import typer
from rich.text import Text

from dond import saves
from dond.analysis import aids
from dond.files import data_folder, write_atomically
from dond.rules.errors import DondError, IllegalMove
from dond.rules.events import GameEnded, Moved
from dond.rules.moves import Move
from dond.rules.turn import Turn
from dond.table import Table
from dond.terminal.answers import choices, read_move
from dond.terminal.pages import PAGES, scores
from dond.terminal.screen import Screen
from dond.terminal.stage import GOLD, HIGH, LOW
from dond.words.events import describe, tell, verdict
from dond.words.money import money_of, prize_name, read_amount
from dond.words.turns import prompt


class Session:
    def __init__(self, table: Table, save: Path, folder: Path, fast: bool) -> None:
        self.table, self.save, self.folder = table, save, folder
        self.screen = Screen(fast)
        self.spotlight: Text | None = None
        self.watched = len(table.bots) == len(table.match.players)

    def run(self) -> None:
        try:
            self._store()
            self.screen.say(tell(self.table.match))
            self._commit_to_shuffle()
            while turn := self.table.match.turn:
                self.table.step(self._next_move(turn))
                self._store()
                self._show()
        except (KeyboardInterrupt, EOFError) as stop:
            if not self.table.match.finished:
                if not self.watched:
                    print(f"\nSaved in {self.save}\nGo on with: {self._resume_command()}")
                raise typer.Exit(130 if isinstance(stop, KeyboardInterrupt) else 0) from None
        self._finish()

    def _resume_command(self) -> str:
        command = "dond play --resume"
        if self.folder != data_folder():
            command += f" --data {_as_argument(self.folder)}"
        if self.save.parent != self.folder / "saves" or self.save.suffix != ".json":
            command += f" --save {_as_argument(self.save)}"
        return command

    def _store(self) -> None:
        if not self.watched:
            saves.write(self.table, self.save)

    def _commit_to_shuffle(self) -> None:
        self.screen.say([f"Fingerprint: {self.table.deck.fingerprint}"])

    def _finish(self) -> None:
        match = self.table.match
        path = self.folder / "records" / saves.new_name(self.folder, match.mode)
        write_atomically(path, self.table.record())
        self.save.unlink(missing_ok=True)
        if self.screen.live:
            self.screen.console.clear()
            self.screen.console.print(verdict(match.game), "\n")
        self.screen.console.print(scores(match))
        if self.screen.live:
            self.screen.console.print(describe(match.events[-1], match.setup), style="bold yellow")
        self.screen.console.print(f"The record is in {path}", soft_wrap=True)

    def _next_move(self, turn: Turn) -> Move:
        game = self.table.match.game
        if turn.seat is None:
            closing = game.own in turn.cases or len(game.left) <= 5
            self.screen.beat(game, Text(prompt(game, turn)), 1.8 if closing else 0.7)
        elif turn.step == "offer" and turn.seat in self.table.bots:
            self.screen.beat(game, Text("☎  Ring ring! The Banker is calling...", "bold"), 1.8)
        if turn.moves == ("pass",):
            return turn.move("pass")
        return self.table.automatic_move() or self._ask(turn)

    def _show(self) -> None:
        match = self.table.match
        moved = match.events[0]
        assert isinstance(moved, Moved)
        move, board, game = moved.move, match.board, moved.after
        self.spotlight = None
        if move.prize is not None:
            style = HIGH if move.prize >= (len(board.amounts) + 1) // 2 else LOW
            self.spotlight = Text(f" {prize_name(board, move.prize)} ", style)
        elif move.type in ("deal", "no_deal"):
            self.spotlight = Text(f" {move.type.replace('_', ' ').upper()}! ", GOLD)
        elif move.type in ("offer", "counter"):
            self.spotlight = Text(f" {money_of(board)(move.amount or 0)} ", GOLD)

        for event in match.events:
            self.screen.say(filter(None, [describe(event, match.setup)]))
            if isinstance(event, GameEnded):
                self._end_game(event)
        if game.step is None:
            if not match.finished:
                self._commit_to_shuffle()
        elif move.seat is None or move.seat in self.table.bots or self.spotlight:
            self.screen.beat(game, self.spotlight, 0.8)

    def _end_game(self, event: GameEnded) -> None:
        """The last reveal stays up until everyone has seen it."""
        if self.screen.live and not self.watched:
            question = [Text("Press Enter to go on.", "bold")]
            self.screen.draw(event.game, self.spotlight, question)
            self.screen.ask(question)
        else:
            self.screen.beat(event.game, self.spotlight, 4)
        self.spotlight = None
        self.screen.log.clear()

    def _ask(self, turn: Turn) -> Move:
        match, screen = self.table.match, self.screen
        game, doubted = match.game, None
        note = Text(f'Type {choices(game, turn)}. "?" helps.', "dim")
        notes = [note]
        bargaining = turn.step in ("offer", "haggle")
        if bargaining:
            notes.insert(0, Text(f"{aids.starting_figure(game)}\n{aids.TIP}", "green"))
        if not screen.live and turn.step not in ("flip", "guess", "haggle"):
            screen.draw(game, None, [])
        while True:
            question = [Text(prompt(game, turn), "bold"), *notes]
            if screen.live:
                screen.draw(game, self.spotlight, question)
            typed = screen.ask(question).strip()
            try:
                if self._aside(typed.casefold(), turn):
                    continue
                if typed.endswith("?") and bargaining:
                    offer = read_amount(typed[:-1], match.board.unit)
                    notes = [Text(aids.effect(game, offer), "green")]
                    continue
                move = read_move(typed, game, turn)
                match.play(move)
                doubt = move.type == "offer" and aids.warning(game, move.amount or 0)
                if not doubt or move == doubted:
                    return move
                doubted, notes = move, [Text(f"{doubt} Type it again if you mean it.", "yellow")]
            except IllegalMove as error:
                notes = [Text(error.reason(money_of(match.board)), "bold red")]
            except DondError as error:
                notes = [Text(str(error), "bold red")]

    def _aside(self, word: str, turn: Turn) -> bool:
        """Deal with a word that is no move."""
        match = self.table.match
        if word in ("quit", "q", "exit"):
            raise EOFError
        if word in ("?", "help", "h"):
            lines = [prompt(match.game, turn), f"Type {choices(match.game, turn)}.", ""]
            lines += (f"  {name:8}{what}" for name, (_, what) in PAGES.items())
            self.screen.page(
                Text("\n".join([*lines, "  quit    stop for now: every move is saved"]))
            )
        elif word in PAGES:
            self.screen.page(PAGES[word][0](match))
        else:
            return False
        return True


def _as_argument(path: Path) -> str:
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
