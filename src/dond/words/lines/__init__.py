"""The caption under the prompt. It follows from the match, which holds no secret."""

from dond.rules.match import Match
from dond.rules.message import msg
from dond.words.lessons import lesson
from dond.words.lines.line import Line
from dond.words.props import hidden_in


def line_at(match: Match) -> Line | None:
    """The one line for this position. It stays up, and is said once, while it stays the same."""
    if rule := lesson(match):
        return Line("rule", rule)
    game = match.game
    if match.turn and match.turn.step == "swap":
        return Line("host", hidden_in(game.setup, msg("Two <cases> left, and no more offers.")))
    return None
