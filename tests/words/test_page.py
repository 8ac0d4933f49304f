"""The page's text: that the catalogue has all of it, and what a browser is sent."""

import re
from ast import literal_eval
from gettext import c2py
from pathlib import Path

import pytest
from babel.messages.plurals import PLURALS

from dond.words import language, page
from dond.words.language import ENGLISH, find_language
from dond.words.page import page_words
from dond.words.props import naming
from tests.pseudo import catalogues_in, extracted

SOURCE = Path(language.__file__).parents[1]
TEXT = r"""\s*("[^"]*"|'[^']*'),?"""
CALL = re.compile(rf"(?<!function )\b(msg|msgIn|plural)\((?:{TEXT})?(?:{TEXT})?")

TEMPLATE = """
#: page/js/a.js
msgid "Deal"
msgstr ""

#: page/js/a.js words/turns.py
msgid "{count} case"
msgid_plural "{count} cases"
msgstr[0] ""
msgstr[1] ""

#: page/js/a.js
msgctxt "a move"
msgid "Pass"
msgstr ""

#: page/js/a.js
msgid "Unsure"
msgstr ""

#: page/js/a.js
msgid "Not done"
msgstr ""

#: page/js/a.js
msgid "New"
msgstr ""

#: words/turns.py
msgid "Banker"
msgstr ""
"""
POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Deal"
msgstr "Biorę"

msgid "{count} case"
msgid_plural "{count} cases"
msgstr[0] "{count} walizka"
msgstr[1] "{count} walizki"
msgstr[2] "{count} walizek"

msgctxt "a move"
msgid "Pass"
msgstr "Pas"

#, fuzzy
msgid "Unsure"
msgstr "Może"

msgid "Not done"
msgstr ""

msgid "Banker"
msgstr "Bankier"
"""  # noqa: E501


def test_every_call_in_the_page_has_literal_text_that_is_extracted():
    """Babel passes over a message inside another's brackets, and says nothing."""
    calls = [
        (path.relative_to(SOURCE).as_posix(), call)
        for path in SOURCE.glob("page/js/**/*.js")
        for call in CALL.finditer(path.read_text("utf-8"))
    ]
    assert len(calls) > 300
    for place, call in calls:
        context, text = (call[2], call[3]) if call[1] == "msgIn" else (None, call[2])
        assert text, f"{place}: {call[0]} needs literal text"
        found = extracted().get(
            naming(literal_eval(text), "box"), context and literal_eval(context)
        )
        assert found, f"{place}: {call[0]} was not extracted"
        assert place in dict(found.locations)
        assert found.pluralizable or call[1] != "plural"


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "dond.pot").write_text(TEMPLATE, "utf-8")
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    with catalogues_in(tmp_path):
        yield find_language("pl")


def test_a_browser_is_sent_only_the_pages_finished_translations(polish):
    words = page_words(polish)
    assert words["language"] == "pl"
    assert words["messages"] == {
        "Deal": ["Biorę"],
        "{count} case": ["{count} walizka", "{count} walizki", "{count} walizek"],
        "a move\x04Pass": ["Pas"],
    }
    assert [words["plural_forms"][count] for count in (1, 2, 5, 12, 22, 101)] == [0, 1, 2, 2, 1, 2]


def test_english_needs_no_words():
    assert page_words(ENGLISH) == {"language": "en", "messages": {}, "plural_forms": []}


def test_the_counts_that_are_sent_settle_every_languages_rule_below_a_thousand():
    for rule in {rule for _, rule in PLURALS.values()}:
        form_for = c2py(rule)
        forms = list(map(form_for, page.COUNTS))
        assert all(form_for(count) == forms[100 + count % 100] for count in range(200, 1_000)), rule
