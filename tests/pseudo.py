"""A language made from the catalogue itself, in which any English that is left stands out.

"Open {count} cases." becomes "⟦Óṕéń {count} çášéš.⟧": no letter is ASCII but a placeholder's.
"""

import os
import re
import runpy
import string
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from dond.server import assets
from dond.words import language, page
from tests.hosting.servers import local

CODE = "cy"  # CLDR must know it, and Welsh writes its numbers as English does.
ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱńóṕɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀŃÓṔɊŔŠŢÚṼŴẊÝŽ"
)


@cache
def extracted():
    """Every message in the source as it is now, whatever dond.pot says."""
    return runpy.run_path(Path(__file__).parents[1] / "scripts/catalogue.py")["extracted"]()


def pseudo(text):
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = [part.translate(ACCENTED) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


def write_locales(folder, code=CODE):
    """A folder to stand in for `dond.words.language.LOCALES`."""
    catalogue = Catalog(CODE, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for each in extracted():
        if each.id:
            forms = tuple(map(pseudo, each.id)) if each.pluralizable else pseudo(each.id)
            catalogue.add(each.id, forms, context=each.context)
    folder.mkdir(parents=True, exist_ok=True)
    for name, written in (f"{code}.po", catalogue), ("dond.pot", extracted()):
        with (folder / name).open("wb") as file:
            write_po(file, written)
    return folder


@contextmanager
def catalogues_in(folder):
    """This process has only these languages, and none of them is left for a later test."""
    with pytest.MonkeyPatch.context() as patch:
        for module in language, page:
            patch.setattr(module, "LOCALES", folder)
        _forget_languages()
        yield
    _forget_languages()


def _forget_languages():
    for remembered in language.translated, language.read_catalogue, language._translation:
        remembered.cache_clear()
    assets._packed_index.cache_clear()  # It lists them.


def pseudo_server(folder):
    """It speaks the pseudo-language when asked with `?lang=cy`."""
    locales = write_locales(folder.with_name("locales"))
    # Python runs this as it starts, and so it reaches the server's worker processes too.
    (locales / "sitecustomize.py").write_text(
        "import pathlib, dond.words.language\n"
        "dond.words.language.LOCALES = pathlib.Path(__file__).parent\n"
    )
    path = os.pathsep.join(filter(None, [str(locales), os.environ.get("PYTHONPATH")]))
    return local(folder, before=["env", f"PYTHONPATH={path}"])
