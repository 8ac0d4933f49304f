"""The aids that do not fit on the stage. Each is a word that can be typed at any question."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeAlias

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from dond.rules.game import Offer
from dond.rules.match import Match
from dond.rules.message import Amount, Message, Value, msg, msg_in
from dond.terminal.answers import what_to_type
from dond.terminal.keywords import keywords
from dond.terminal.stage import key_to_marks, marked
from dond.words.events import score
from dond.words.language import ENGLISH, Language
from dond.words.people import called
from dond.words.props import hidden_in
from dond.words.rulebook import rulebook
from dond.words.signs import who_leads
from dond.words.things import gain_name, offer_name, prize_name, score_name
from dond.words.turns import prompt

Page: TypeAlias = Callable[[Match, Language], RenderableType]

_FIGURES = {
    # Translators: A counter-offer, in a list of a round's figures.
    "counter": msg("asked {amount}"),
    # Translators: An offer that came after the deal, in a list of a round's figures.
    "would_offer": msg("would have been {amount}"),
}


def scores(match: Match, language: Language) -> RenderableType:
    """The score sheet, by name and game."""
    say = language.say
    # Few people may play many games, and many people few: the longer list goes down the page.
    seats = match.setup.mode.rivals(len(match.players))
    if len(seats) > 6:
        lines = (_score_line(match, seat, language) for seat in seats)
        return Group(*lines, Text(say(who_leads(match))))
    sheet = Table(box=None, header_style="bold", padding=(0, 1, 0, 0))
    sheet.add_column(say(msg_in("a score sheet", "Game")))
    for seat in seats:
        sheet.add_column(Text(say(called(match.setup, seat))), justify="right", overflow="fold")
    for game in match.games:
        sheet.add_row(str(game.number + 1), *(Text(say(gain_name(game, seat))) for seat in seats))
    totals = (Text(say(score_name(match, seat))) for seat in seats)
    sheet.add_row(say(msg_in("a score sheet", "Score")), *totals, style="bold")
    return Group(sheet, Text("" if match.finished else say(who_leads(match))))


def _score_line(match: Match, seat: int, language: Language) -> Text:
    # Translators: What a player won in one game, in a list after their score.
    won = msg("game {number} {amount}")
    gains = [
        won.given(number=game.number + 1, amount=gain_name(game, seat))
        for game in match.games
        if game.gains[seat]
    ]
    total = language.say(score(match, seat))
    return Text.assemble((total, "bold"), f" ({_in_a_row(gains, language)})" if gains else "")


def opened(match: Match, language: Language) -> RenderableType:
    def shown(case: int, prize: int) -> str:
        return f"[{case}] {language.say(prize_name(match.board, prize))}"

    rounds = [
        _round(round, (shown(case, prize) for case, prize, _ in cases), language)
        for round, cases in groupby(match.game.opened, lambda each: each.round)
    ]
    return _lines(
        rounds or [hidden_in(match.setup, msg("No <case> has been opened yet."))], language
    )


def offers(match: Match, language: Language) -> RenderableType:
    def shown(offer: Offer) -> Value:
        kind, amount = offer.kind, offer_name(match.game, offer)
        return amount if kind == "offer" else _FIGURES[kind].given(amount=amount)

    rounds = [
        _round(round, map(shown, figures), language)
        for round, figures in groupby(match.game.offers, lambda each: each.round)
    ]
    return _lines(rounds or [msg("There has been no offer yet.")], language)


def board(match: Match, language: Language) -> RenderableType:
    game, say = match.game, language.say
    names = (marked(game, prize, say(prize_name(match.board, prize))) for prize in game.left)
    key = [key_to_marks(language)] if game.setup.mode.kittys_cards else []
    return Group(Text(_in_a_row(names, language)), *key)


def hint(match: Match, language: Language, share: float | None = None) -> RenderableType:
    from dond.analysis import hints

    assert match.turn is not None
    return _lines(hints.hint(match.game, match.turn, share), language)


def fees(match: Match, language: Language) -> RenderableType:
    setup, unit, stakes = match.setup, match.board.unit, match.setup.mode.stakes(match.game)
    if stakes is None:
        return _lines([msg("This game has no fees.")], language)
    chart = (
        _round(f"{round:>2}", [Amount(fee, unit)], language)
        for round, fee in enumerate(setup.mode.fees, 1)
    )
    budgets = (
        msg("{name}: may spend {amount}", name=called(setup, seat), amount=Amount(most, unit))
        for seat, most in enumerate(stakes.may_spend)
    )
    return _lines([msg("A paid guess costs:"), *chart, *budgets], language)


def rules(match: Match, language: Language) -> RenderableType:
    setup, say = match.setup, language.say
    book = Table.grid(padding=(0, 1))
    for title, _, lines in rulebook(setup.mode, setup.board, setup.options):
        book.add_row("■", Text(say(title), "bold yellow"))
        book.add_row("", Text(" ".join(map(say, lines))))
    return book


def help(match: Match, language: Language, typist: Language = ENGLISH) -> RenderableType:
    assert match.turn is not None
    words = {word: what for word, (_, what) in PAGES.items()}
    words["caution"] = msg("tell the coach how cautious you are")
    words["quit"] = msg("stop for now: every move is saved")
    own = keywords(typist)
    width = max(len(own[word]) for word in words)
    menu = (f"  {own[word]:{width}} {language.say(what)}" for word, what in words.items())
    game, turn = match.game, match.turn
    return _lines([prompt(game, turn), what_to_type(game, turn, typist), "", *menu], language)


def _round(round: int | str | None, items: Iterable[Value], language: Language) -> Message:
    return msg("Round {round}: {items}", round=str(round), items=_in_a_row(items, language))


def _in_a_row(items: Iterable[Value], language: Language) -> str:
    return ", ".join(map(language.say, items))


def _lines(said: Iterable[Value], language: Language) -> Text:
    return Text("\n".join(map(language.say, said)))


PAGES: dict[str, tuple[Page, Message]] = {
    "rules": (rules, msg("how to play this game")),
    "board": (board, msg("the prizes still in play")),
    "opened": (opened, msg("the opened cases, by round")),
    "offers": (offers, msg("every offer and counter of this game")),
    "scores": (scores, msg("the score sheet")),
    "hint": (hint, msg("what the coach would do")),
    "fees": (fees, msg("the fee chart, and what each may spend")),
}
