"""A match at one keyboard: ask, save, show, and again."""

import os
import shlex
import sys
import time
from functools import partial
from pathlib import Path

import typer
from rich.text import Text

from dond import preferences, saves
from dond.analysis import aids, toss
from dond.bots import Computer
from dond.disk import remove, write_atomically
from dond.files import data_folder
from dond.rules.errors import DondError
from dond.rules.events import GameEnded, Moved
from dond.rules.message import Value, msg
from dond.rules.modes.show import is_twist
from dond.rules.moves import Move
from dond.rules.turn import Turn
from dond.table import Table
from dond.terminal.answers import read_move, what_to_type
from dond.terminal.keywords import with_english_keyword
from dond.terminal.pages import PAGES, Page, help, hint, scores
from dond.terminal.screen import PRESS_ENTER, Screen
from dond.terminal.stage import GOLD, HIGH, LOW
from dond.terminal.story import story_picture
from dond.words import last_box
from dond.words.endings import ending
from dond.words.events import describe_in, tell
from dond.words.lessons import READING, lesson_is_new
from dond.words.lines import Cast, line_at
from dond.words.lines.history import NO_HISTORY, History
from dond.words.lines.line import SPEAKERS, Line
from dond.words.money import read_amount
from dond.words.things import offer_name, prize_name
from dond.words.turns import consequence, prompt

_SHOUTS = {"deal": msg("DEAL!"), "no_deal": msg("NO DEAL!")}


class Session:
    def __init__(
        self, table: Table, save: Path, folder: Path, screen: Screen, history: History = NO_HISTORY
    ) -> None:
        self.table, self.save, self.folder, self.screen = table, save, folder, screen
        self.spotlight: Text | None = None
        bots = map(table.bots.get, range(len(table.match.players)))
        characters = [bot.character if isinstance(bot, Computer) else None for bot in bots]
        self.cast, self.remembered = Cast(characters, history), history
        self.line: Line | None = None
        self.watched = len(table.bots) == len(table.match.players)

    def run(self) -> None:
        try:
            self._store()
            self.screen.say(tell(self.table.match))
            self._commit_to_shuffle()
            self._caption()
            while turn := self.table.match.turn:
                self.table.step(self._next_move(turn))
                self._store()
                self._show()
        except (KeyboardInterrupt, EOFError) as stop:
            if not self.table.match.finished:
                if not self.watched:
                    self._say_how_to_resume()
                raise typer.Exit(130 if isinstance(stop, KeyboardInterrupt) else 0) from None
        self._finish()

    def _say_how_to_resume(self) -> None:
        command = "dond play --resume"
        if self.folder != data_folder():
            command += f" --data {_as_argument(self.folder)}"
        if self.save.parent != self.folder / "saves" or self.save.suffix != ".json":
            command += f" --save {_as_argument(self.save)}"
        saved = msg("Saved in {path}", path=str(self.save))
        go_on = msg("Go on with: {command}", command=command)
        print("", *map(self.screen.language.say, (saved, go_on)), sep="\n")

    def _store(self) -> None:
        if not self.watched:
            saves.write(self.table, self.save, self.cast.history)
        history = self.cast.history.after(self.table.match.games)
        if history != self.remembered:
            preferences.keep_history(self.folder, history)
            self.remembered = history

    def _commit_to_shuffle(self) -> None:
        fingerprint = self.table.deck.fingerprint
        self.screen.say([msg("Fingerprint: {fingerprint}", fingerprint=fingerprint)])

    def _finish(self) -> None:
        match = self.table.match
        path = self.folder / "records" / saves.new_name(self.folder, match.mode)
        write_atomically(path, self.table.record())
        remove(self.save)
        screen, console = self.screen, self.screen.console
        if screen.live:
            console.clear()
            console.print(screen.text(ending(match.game).verdict), end="\n\n")
        console.print(scores(match, screen.language))
        if screen.live:
            console.print(screen.text(describe_in(match, match.events[-1]), "bold yellow"))
        console.print(screen.text(msg("The record is in {path}", path=str(path))), soft_wrap=True)

    def _next_move(self, turn: Turn) -> Move:
        game = self.table.match.game
        if turn.seat in self.table.bots and lesson_is_new(self.table.match):
            self.screen.beat(game, self.spotlight, READING)
        if turn.seat is None:
            closing = game.own in turn.cases or len(game.left) <= 5
            self.screen.beat(game, self.screen.text(prompt(game, turn)), 1.8 if closing else 0.7)
        elif turn.step == "offer" and turn.seat in self.table.bots:
            ring = self.screen.text(msg("☎  Ring ring! The Banker is calling..."), "bold")
            self.screen.beat(game, ring, 1.8)
        return self.table.automatic_move(no_choice=("pass",)) or self._ask(turn)

    def _show(self) -> None:
        match = self.table.match
        moved = match.events[0]
        assert isinstance(moved, Moved)
        move, board, game = moved.move, match.board, moved.after
        self.spotlight = None
        if move.prize is not None:
            style = HIGH if move.prize >= (len(board.amounts) + 1) // 2 else LOW
            self.spotlight = self._sign(prize_name(board, move.prize), style)
        elif move.outcome:
            self.spotlight = self._sign(last_box.sign(move.outcome), GOLD)
        elif move.type in _SHOUTS:
            self.spotlight = self._sign(_SHOUTS[move.type], GOLD)
        elif move.type in ("offer", "counter"):
            self.spotlight = self._sign(offer_name(game, game.offers[-1]), GOLD)

        for event in match.events:
            self.screen.say(filter(None, [describe_in(match, event)]))
            if isinstance(event, GameEnded):
                self._end_game(event)
        self._caption()
        if game.step is None:
            if not match.finished:
                self._commit_to_shuffle()
        elif move.seat is None or move.seat in self.table.bots or self.spotlight:
            self.screen.beat(game, self.spotlight, 0.8)

    def _caption(self) -> None:
        last, self.line = self.line, line_at(self.table.match, self.cast)
        if self.line and self.line != last:
            speaker, said = self.line
            # Translators: {speaker} is Banker, Host or Rule, and {line} is what is said.
            self.screen.say([msg("{speaker}: {line}", speaker=SPEAKERS[speaker], line=said)])

    def _sign(self, said: Value, style: str) -> Text:
        return Text(f" {self.screen.language.say(said)} ", style)

    def _end_game(self, event: GameEnded) -> None:
        """The last reveal, and then the story of the game until everyone has seen it."""
        screen, game = self.screen, event.game
        screen.beat(game, self.spotlight, 1.5)
        waits = screen.live and not self.watched
        question = [screen.text(PRESS_ENTER, "bold")] if waits else []
        screen.show(story_picture(game, screen.width, screen.language), question)
        if waits:
            screen.ask(question)
        elif not screen.fast:
            time.sleep(3)
        self.spotlight = None
        self.screen.log.clear()

    def _ask(self, turn: Turn) -> Move:
        match, screen = self.table.match, self.screen
        game, typist, doubted = match.game, screen.typist, None
        # Translators: {choices} is a whole sentence, which says what may be typed.
        note = msg('{choices} "?" helps.', choices=what_to_type(game, turn, typist))
        notes = [screen.text(note, "dim")]
        bargaining = turn.step in ("offer", "haggle")
        if bargaining:
            notes[:0] = (
                screen.text(tip, "green") for tip in (aids.starting_figure(game), aids.TIP)
            )
        elif is_twist(turn) or (turn.step == "open" and match.setup.options.gamble):
            notes[:0] = (screen.text(said, "green") for said in [consequence(game, turn)] if said)
        if not screen.live and turn.step not in ("flip", "guess", "haggle"):
            screen.draw(game, None, [])
        while True:
            question = [screen.text(prompt(game, turn), "bold"), *notes]
            if screen.live:
                screen.draw(game, self.spotlight, question)
            typed = screen.ask(question).strip()
            try:
                if self._aside(with_english_keyword(typed, typist)):
                    continue
                if typed.endswith("?") and bargaining:
                    offer = read_amount(typed[:-1], match.board.unit, typist.habit)
                    notes = [screen.text(aids.effect(game, offer), "green")]
                    continue
                move = read_move(typed, game, turn, typist)
                match.play(move)
                doubt = move.type == "offer" and aids.warning(game, move.amount or 0)
                if not doubt or move == doubted:
                    return move
                # Translators: {doubt} is a whole sentence, which says why an offer looks a slip.
                again = msg("{doubt} Type it again if you mean it.", doubt=doubt)
                doubted, notes = move, [screen.text(again, "yellow")]
            except DondError as error:
                notes = [screen.text(error.message, "bold red")]

    def _aside(self, word: str) -> bool:
        """Deal with a word that is no move."""
        if word in ("quit", "q", "exit"):
            raise EOFError
        if word == "caution":
            self._ask_caution()
            return True
        if word in ("?", "help", "h"):
            page: Page = partial(help, typist=self.screen.typist)
        elif word == "hint":
            page = partial(hint, share=self._caution())
        elif word in PAGES:
            page, _ = PAGES[word]
        else:
            return False
        self.screen.page(page(self.table.match, self.screen.language))
        return True

    def _caution(self) -> float | None:
        """Asked for when it first matters, but not through a pipe, whose next line is a move."""
        turn, typing = self.table.match.turn, self.screen.live and sys.stdin.isatty()
        if typing and turn and turn.step in toss.STEPS and not preferences.was_asked(self.folder):
            self._ask_caution()
        return preferences.caution(self.folder)

    def _ask_caution(self) -> None:
        screen, board = self.screen, self.table.match.board
        note = screen.text(msg("Or press Enter, to be advised as a typical contestant."), "dim")
        while True:
            typed = screen.ask([screen.text(toss.question(board), "bold"), note]).strip()
            try:
                sure = read_amount(typed, board.unit, screen.typist.habit) if typed else None
                share = None if sure is None else toss.share_of(sure, board)
            except DondError as error:
                note = screen.text(error.message, "bold red")
            else:
                return preferences.keep_caution(self.folder, share)


def _as_argument(path: Path) -> str:
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
