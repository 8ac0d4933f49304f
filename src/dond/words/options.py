"""House rules in words: each option's question, and a label for each value that needs one."""

from dond.rules.board import US
from dond.rules.message import Amount, Message, msg, msg_in
from dond.rules.modes.kitty import HOLDERS_CASE

OPTIONS: dict[str, tuple[Message, dict[object, Message]]] = {
    "counters": (msg("Counter-offers a round"), {0: msg_in("counter-offers", "None")}),
    "laps": (msg("Games for each contestant"), {}),
    "kitty_750": (
        # Translators: The label of a choice between "The holder" and "The contestant".
        msg("At {amount}, the kitty goes to", amount=Amount(HOLDERS_CASE, US.unit)),
        {"holder": msg("The holder"), "contestant": msg("The contestant")},
    ),
    "last_offer": (msg("One last offer in round 10"), {True: msg("Yes"), False: msg("No")}),
    "banker_pays": (
        # Translators: The label of a choice between "The Banker" and "The bank".
        msg("With no deal, the case is paid by"),
        {True: msg("The Banker"), False: msg("The bank")},
    ),
    "last_guess": (
        # Translators: The label of a choice between "The holder" and "The contestant".
        msg("The last guess is made by"),
        {"holder": msg("The holder"), "contestant": msg("The contestant")},
    ),
    "gamble": (msg("The Banker's gamble, to undo a deal"), {True: msg("Yes"), False: msg("No")}),
    "last_box": (
        msg("A last box, to buy with the winnings"),
        {"none": msg("No"), "five": msg("Five outcomes"), "double": msg("Double or nothing")},
    ),
}
