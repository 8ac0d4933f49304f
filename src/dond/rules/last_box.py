"""What the last box may hold, and what each outcome makes of the winnings (S3)."""

from dond.rules.money import Money

# A shuffle chooses by position, so the order is part of the record format.
OUTCOMES = {
    "five": ("double", "bonus", "same", "half", "nothing"),
    "double": ("double", "nothing"),
}


def unboxed(outcome: str, winnings: Money, top: Money) -> Money:
    return {
        "double": 2 * winnings,
        "bonus": winnings + top // 25,
        "same": winnings,
        "half": winnings // 2,
        "nothing": 0,
    }[outcome]
