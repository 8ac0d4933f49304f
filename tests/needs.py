"""A test is left out only if scripts/test found that this machine lacks something, and says so."""

import os

import pytest


def need(*things):
    """The `needs` mark does the same, for a whole test or file."""
    for thing in things:
        if thing in os.environ.get("DOND_TESTS_WITHOUT", "").split():
            pytest.skip(f"for want of {thing}")
