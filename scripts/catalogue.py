"""Write the catalogue's template, dond.pot, from the messages in the source and in the page."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from dond.words.language import LOCALES
from dond.words.props import PROPS, naming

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


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
    elif TEMPLATE.read_text("utf-8") != template():
        sys.exit("The catalogue is out of date: run scripts/catalogue.py.")
