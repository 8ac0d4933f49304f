"""What dond offers to programs, read from the code. Each release keeps a copy, to be held to."""

import inspect

import typer

import dond
import dond.envs
from dond.analysis.advice import Advice
from dond.analysis.review import Decision, Review
from dond.cli import app
from dond.rooms.log import KINDS


def promises():
    root = typer.main.get_command(app)
    return {
        "kinds": list(KINDS),
        "flags": {
            name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
            for name, command in {"": root, **root.commands}.items()
        },
        "arguments": {
            f"{module.__name__}.{name}": _arguments(getattr(module, name))
            for module in (dond, dond.envs)
            for name in module.__all__
        },
        "fields": {kind.__name__: list(kind._fields) for kind in (Advice, Review, Decision)},
    }


def _arguments(public):
    """In order, as `board`, `offer=` if it may be left out, and `*sure=` if it goes by name."""
    if isinstance(public, type) and issubclass(public, Exception):
        return []
    given = inspect.signature(public.begin if public is dond.Match else public).parameters
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + name + "=" * (each.default is not each.empty)
        for name, each in given.items()
    ]
