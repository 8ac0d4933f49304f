"""The page's own text in a language. page/js/words.js puts it into words."""

from collections.abc import Sequence
from functools import cache
from gettext import c2py
from html import escape
from pathlib import Path
from string import Template

from typing_extensions import TypedDict

from dond.rules.message import msg
from dond.words.language import ENGLISH, LOCALES, Language, read_catalogue, translated

# Past 100, a plural goes by the last two digits. The page has no use for a few languages' rules
# about round thousands and millions.
COUNTS = range(200)

_INDEX = Path(__file__).parent.with_name("page") / "index.html"
_NEEDS_JAVASCRIPT = msg("This game needs JavaScript.")
_TOO_OLD = msg(
    "This browser is too old for the game. Open this page in an up-to-date Chrome, Edge, "
    "Firefox or Safari. If this is a television, plug a laptop into it."
)


class PageWords(TypedDict):
    language: str
    messages: dict[str, list[str]]  # Their forms, by gettext's key: any context, EOT, the text.
    plural_forms: list[int]  # Which form each count below 200 takes.


def index_page(languages: Sequence[Language]) -> str:
    """index.html, with what it says in each of these to a browser that cannot run the game."""
    about = [f'<meta name="languages" content="{" ".join(["en", *sorted(translated())])}">']
    needs = []
    for each in languages:
        too_old = escape(each.say(_TOO_OLD))
        about.append(f'<meta name="too-old" lang="{each.code}" content="{too_old}">')
        needs.append(f'<p lang="{each.code}">{escape(each.say(_NEEDS_JAVASCRIPT))}</p>')
    template = Template(_INDEX.read_text("utf-8"))
    return template.substitute(about_languages="".join(about), needs_javascript="".join(needs))


@cache
def page_words(language: Language) -> PageWords:
    if language is ENGLISH:
        return {"language": language.code, "messages": {}, "plural_forms": []}
    from babel.messages.pofile import read_po  # Babel is slow to import.

    from dond.words.translation import as_forms

    with (LOCALES / "dond.pot").open("rb") as file:
        template = read_po(file)
    catalogue, messages = read_catalogue(language.code), {}
    for wanted in template:
        if any(place.startswith("page/") for place, _ in wanted.locations):
            found, text = catalogue.get(wanted.id, wanted.context), as_forms(wanted.id)[0]
            if found and not found.fuzzy and any(forms := as_forms(found.string)):
                messages[f"{wanted.context}\x04{text}" if wanted.context else text] = list(forms)
    return {
        "language": language.code,
        "messages": messages,
        "plural_forms": list(map(c2py(catalogue.plural_expr), COUNTS)),
    }
