"""Money is a whole number of hundredths, everywhere."""

from typing import TypeAlias

Money: TypeAlias = int

# A match's worth of these still fits the whole numbers that a browser holds exactly.
MOST: Money = 10**14


def whole(units: int) -> Money:
    """So many dollars, pounds or sweets."""
    return units * 100


def figure(amount: Money) -> str:
    """An amount with no unit: 1,500 or 0.01."""
    units, hundredths = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{units:,}" + (f".{hundredths:02}" if hundredths else "")
