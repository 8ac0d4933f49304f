"""dond advise"""

import json
import textwrap
from typing import Annotated

from typer import Option

from dond import DondError
from dond.analysis.toss import BY_AVERAGES, sure_amount
from dond.cli.board import A_BOARD, board_named
from dond.cli.speaking import for_a_report
from dond.rules.message import msg
from dond.words.amounts_left import read_left
from dond.words.language import ENGLISH
from dond.words.money import read_amount


def advise(
    board: Annotated[str, Option(help=A_BOARD)] = "us",
    left: Annotated[str | None, Option(help='The amounts still closed: "1 100 5k".')] = None,
    offer: Annotated[str | None, Option(help="The offer on the table.")] = None,
    sure: Annotated[
        str | None,
        Option(help="Your caution: the least you would take over a coin toss for the top prize."),
    ] = None,
    risk: Annotated[float | None, Option(help="Or as relative risk aversion. Default 0.")] = None,
    wealth: Annotated[str | None, Option(help="What you have already.")] = None,
    banker: Annotated[str, Option(help="television, or shares:0.1,0.2,...")] = "television",
    as_json: Annotated[bool, Option("--json", help="In hundredths.")] = False,
) -> None:
    """Deal or no deal?"""
    from dond.analysis import advice, explaining
    from dond.analysis.bankers import find_banker
    from dond.analysis.caution import caution_for
    from dond.analysis.payoffs import Caution

    prizes = board_named(board, for_a_report())
    say = (ENGLISH if as_json else for_a_report()).say
    amounts = prizes.amounts if left is None else read_left(left, prizes)
    offered = None if offer is None else read_amount(offer, prizes.unit)
    held = None if wealth is None else read_amount(wealth, prizes.unit)
    model = find_banker(prizes, banker)
    if sure is None:
        caution = Caution(risk or 0, held or 0)
    elif risk is None:
        caution = caution_for(read_amount(sure, prizes.unit), prizes, held)
    else:
        raise DondError(msg("Give your caution once: with --sure or with --risk."))

    answer = advice.advise(prizes, amounts, offered, model, caution, held)
    why = [explaining.ruling(prizes, offered, answer)]
    if answer.deal_chance is not None:
        why.append(explaining.what_people_do(answer.deal_chance))
    notes = [explaining.small_print(model, answer)]
    if sure is None and risk is None:
        suits = msg(
            "It goes by averages, which suits someone who would toss a coin for {top} or nothing "
            "as gladly as take a sure {half}. Most people are more cautious: use --sure."
        )
        notes.append(suits.given(top=sure_amount(1, prizes), half=sure_amount(BY_AVERAGES, prizes)))
    if as_json:
        fields = answer._asdict() | {"why": " ".join(map(say, why))}
        if not answer.bounds:
            del fields["bounds"]
        print(json.dumps(fields | {"small_print": " ".join(map(say, notes))}))
        return
    print(*map(say, why), "", sep="\n")
    facts = [(say(name), say(fact)) for name, fact in explaining.facts(prizes, amounts, answer)]
    width = max(27, *(len(name) + 2 for name, _ in facts))
    for name, fact in facts:
        print(textwrap.fill(f"{name:{width}}{fact}", 80, subsequent_indent=" " * width))
    print("\n" + textwrap.fill(" ".join(map(say, notes)), 80))
