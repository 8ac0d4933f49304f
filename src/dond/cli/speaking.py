"""Which language a command speaks."""

import locale
import os
import sys

from dond.rules.errors import DondError
from dond.rules.message import Value, all_of, msg
from dond.rules.text import quoted
from dond.words.language import ENGLISH, Language, find_language, spoken, translated


def for_the_game(flag: str | None) -> Language:
    if flag is None:
        return _of_the_system()
    if not (language := spoken(flag)):
        why = msg("There is no language called {name}: dond speaks {languages}.")
        codes = all_of([ENGLISH.code, *sorted(translated())])
        raise DondError(why.given(name=quoted(flag), languages=codes))
    return language


def for_a_report() -> Language:
    """What goes into a pipe or a file may be read by a program, so it is the same everywhere."""
    return _of_the_system() if sys.stdout.isatty() else ENGLISH


def say(value: Value | None) -> str:
    return for_a_report().say(value)


def _of_the_system() -> Language:
    """By gettext's rules: LANGUAGE lists preferences, which count unless the locale is C."""
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(variables, None) or _on_windows()
    if name in ("C", "POSIX"):
        return ENGLISH
    return find_language(*os.environ.get("LANGUAGE", "").split(":"), name)


def _on_windows() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
