"""dond advise"""

import json
import textwrap
from typing import Annotated

from typer import Option

from dond import DondError, load_board
from dond.rules.message import msg
from dond.words.amounts_left import read_left
from dond.words.language import ENGLISH
from dond.words.money import read_amount


def advise(
    board: Annotated[str, Option(help="us, uk, quick or a file.")] = "us",
    left: Annotated[str | None, Option(help='The amounts still closed: "1 100 5k".')] = None,
    offer: Annotated[str | None, Option(help="The offer on the table.")] = None,
    sure: Annotated[
        str | None,
        Option(help="Your caution: the least you would take over a coin toss for the top prize."),
    ] = None,
    risk: Annotated[float | None, Option(help="Or as relative risk aversion. Default 0.")] = None,
    wealth: Annotated[str, Option(help="What you have already.")] = "0",
    banker: Annotated[str, Option(help="television, or shares:0.1,0.2,...")] = "television",
    as_json: Annotated[bool, Option("--json", help="In hundredths.")] = False,
) -> None:
    """Deal or no deal?"""
    from dond.analysis import advice
    from dond.analysis.bankers import find_banker
    from dond.analysis.payoffs import Caution

    prizes = load_board(board)
    amounts = prizes.amounts if left is None else read_left(left, prizes)
    offered = None if offer is None else read_amount(offer, prizes.unit)
    held, model = read_amount(wealth, prizes.unit), find_banker(prizes, banker)
    if sure is None:
        caution = Caution(risk or 0, held)
    elif risk is None:
        caution = advice.caution_for(read_amount(sure, prizes.unit), prizes, held)
    else:
        raise DondError(msg("Give your caution once: with --sure or with --risk."))

    answer = advice.advise(prizes, amounts, offered, model, caution)
    if as_json:
        fields = answer._asdict()
        print(
            json.dumps({name: fields[name] for name in fields if name != "bounds" or answer.bounds})
        )
        return
    why, facts = advice.explain(prizes, amounts, offered, model, caution, answer)
    say = ENGLISH.say
    print(f"{say(why)}\n")
    for name, fact in facts:
        print(textwrap.fill(f"{say(name):27}{say(fact)}", 80, subsequent_indent=" " * 27))
    notes = [advice.small_print(model, answer)]
    if sure is None and risk is None:
        notes.append(msg("It goes by averages: say how cautious you are with --sure."))
    print("\n" + textwrap.fill(" ".join(map(say, notes)), 80))
