"""House rules in words: each option's question, and a phrase for each value that needs one."""

OPTIONS: dict[str, tuple[str, dict[object, str]]] = {
    "counters": ("Counter-offers a round", {0: "None"}),
    "laps": ("Games for each contestant", {}),
    "kitty_750": (
        "At $750, the kitty goes to",
        {"holder": "The holder", "contestant": "The contestant"},
    ),
    "last_offer": ("One last offer in round 10", {True: "Yes", False: "No"}),
    "banker_pays": ("With no deal, the case is paid by", {True: "The Banker", False: "The bank"}),
}
