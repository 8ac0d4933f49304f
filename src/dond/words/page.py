"""The page's own text in a language. page/js/words.js puts it into words."""

from functools import cache
from gettext import c2py

from typing_extensions import TypedDict

from dond.words.language import ENGLISH, LOCALES, Language, read_catalogue

# Past 100, a plural goes by the last two digits. The page has no use for a few languages' rules
# about round thousands and millions.
COUNTS = range(200)


class PageWords(TypedDict):
    language: str
    messages: dict[str, list[str]]  # Their forms, by gettext's key: any context, EOT, the text.
    plural_forms: list[int]  # Which form each count below 200 takes.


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
