"""Write the catalogue's template, dond.pot, from the messages in the source and in the page.

With --check, write nothing, and fail if the template is out of date or a translation is unfit.
"""

import io
import sys
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from dond.words.language import LOCALES
from dond.words.props import PROPS, naming
from dond.words.translation import as_forms

SOURCE = Path(__file__).parent.parent / "src/dond"
TEMPLATE = LOCALES / "dond.pot"
KEYWORDS = {"msg": (1,), "plural": (1, 2), "msg_in": ((1, "c"), 2), "msgIn": ((1, "c"), 2)}
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'


def extracted():
    catalogue = Catalog()
    for suffix, method in (".py", "python"), (".js", "javascript"):
        for path in sorted(SOURCE.rglob(f"*{suffix}")):
            place = path.relative_to(SOURCE).as_posix()
            found = extract_from_file(
                method, path, KEYWORDS, ["Translators:"], {"parse_template_string": True}
            )
            for _, texts, notes, context in found:
                for prop in PROPS:  # A message about <case> is three, and any other is itself.
                    key = (
                        naming(texts, prop)
                        if isinstance(texts, str)
                        else tuple(naming(text, prop) for text in texts)
                    )
                    added = catalogue.add(
                        key, None, [(place, None)], auto_comments=notes, context=context
                    )
                    added.flags.discard("python-format")
    return catalogue


def template():
    """With no dates and no line numbers, so that it changes only when a message does."""
    written = io.BytesIO()
    write_po(written, extracted(), width=0, omit_header=True, include_lineno=False)
    return HEADER + written.getvalue().decode().rstrip() + "\n"


def faults(wanted, catalogue):
    for message in wanted:
        if message.id and (fault := fault_in(message, catalogue.get(message.id, message.context))):
            yield f"{fault}: {as_forms(message.id)[0]}"
    for message in catalogue:
        if message.id and not wanted.get(message.id, message.context):
            yield f"no longer used: {as_forms(message.id)[0]}"


def fault_in(message, found):
    if not found or found.id != message.id or not all(as_forms(found.string)):
        return "missing"
    if found.fuzzy:
        return "marked fuzzy"
    english = list(map(placeholders, as_forms(message.id)))
    # A plural's form may spell its count out, as in "one prize".
    least = set.intersection(*english) - ({"count"} if message.pluralizable else set())
    forms = list(map(placeholders, as_forms(found.string)))
    fit = all(least <= form <= set.union(*english) for form in forms)
    return None if fit and english[-1] <= forms[-1] else "its placeholders differ"


def placeholders(text):
    """With anything else between the braces, which the page could not fill in."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return {"a stray brace"}
    return {name + (form or "") + (how or "") for _, name, form, how in parts if name is not None}


def check():
    if TEMPLATE.read_text("utf-8") != template():
        yield "The catalogue is out of date: run scripts/catalogue.py."
    wanted = read_po(io.BytesIO(TEMPLATE.read_bytes()))
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = read_po(io.BytesIO(path.read_bytes()), path.stem, abort_invalid=True)
        yield from (f"{path.name}: {fault}" for fault in faults(wanted, catalogue))


if __name__ == "__main__":
    if "--check" in sys.argv:
        sys.exit("\n".join(check()) or None)
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
