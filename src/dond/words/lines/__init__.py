"""The caption under the prompt. It follows from the match, which holds no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from dond.rules.game import Game
from dond.rules.match import Match
from dond.words.lessons import lesson
from dond.words.lines import banker, host
from dond.words.lines.history import NO_HISTORY, History, Visit, is_solo
from dond.words.lines.line import Line, Remark
from dond.words.lines.script.host import LINES as HOSTS


class Cast(NamedTuple):
    """Who is at the table, and what went before this match."""

    characters: Sequence[str | None]  # By seat. A person has none.
    history: History = NO_HISTORY
    past: Sequence[Match] = ()  # Since that history.

    def games(self, match: Match) -> list[Game]:
        return [game for each in (*self.past, match) for game in each.games]


def line_at(match: Match, cast: Cast) -> Line | None:
    """The one line for this position. It stays up, and is said once, while it stays the same."""
    if rule := lesson(match):
        return Line("rule", rule)
    game, turn = match.game, match.turn
    if turn is None or not game.opened or game.opened[-1].round is None:
        return None
    figure = game.offers[-1] if game.offers else None
    if game.setup.everyone:  # Only the board is spoken of, since there is no contestant to address.
        news = game.deal is None and (figure is None or figure.left != game.left)
        return _hosts(match, cast, host.after_a_reveal(game)) if news else None
    if turn.step == "gamble" or game.handed_back is not None:
        return None  # A remark on the last figure would be taken for one on the case.
    if game.deal is not None:
        # Playing out is quick, so what he would have offered stays up for a round.
        playing_out = figure and figure.kind == "would_offer" and figure.round == game.round - 1
        stale = game.own in turn.cases  # Or it would come back after a gamble that is refused.
        return _bankers(match, cast) if playing_out and not stale else None
    if figure is None or figure.left != game.left:
        return _hosts(match, cast, host.after_a_reveal(game))
    if turn.step in ("answer", "haggle", "offer"):
        return _bankers(match, cast) if turn.step == "answer" else None
    if remark := host.after_a_refusal(game):
        return _hosts(match, cast, remark)
    # A computer answers before anyone has read what it was told.
    unread = cast.characters[game.contestant] and len(game.left) > 2
    return _bankers(match, cast) if unread else None


def _bankers(match: Match, cast: Cast) -> Line | None:
    game = match.game
    character = cast.characters[game.banker]
    if character is None or game.offers[-1].kind == "counter":
        return None
    earlier = cast.games(match)[:-1]
    games = cast.history.after(earlier).games
    remark = banker.remark(game, _last_visit(game, earlier, cast.history), games)
    return remark and Line("banker", remark.worded(banker.SCRIPTS[character], games))


def _hosts(match: Match, cast: Cast, remark: Remark | None) -> Line | None:
    if remark is None:
        return None
    return Line("host", remark.worded(HOSTS, cast.history.after(cast.games(match)[:-1]).games))


def _last_visit(game: Game, earlier: list[Game], history: History) -> Visit | None:
    """The last game between these two, if it was played for the same sort of thing."""
    visit = history.last if is_solo(game) else None
    for each in earlier:
        if each.step is None and _pair(each) == _pair(game):
            visit = Visit.of(each)
    return visit if visit and visit.unit == game.setup.board.unit else None


def _pair(game: Game) -> tuple[str, str]:
    return game.setup.players[game.banker], game.setup.players[game.contestant]
