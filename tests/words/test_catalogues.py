"""The check that CI makes of each translation."""

import runpy
from pathlib import Path

import pytest
from babel.messages import Catalog

faults = runpy.run_path(str(Path(__file__).parents[2] / "scripts/catalogue.py"))["faults"]
ONE, MANY = "{name} wins.", ("{name} has {count} case.", "{name} has {count} cases.")


def found(english, translation, **marks):
    wanted, catalogue = Catalog(), Catalog("de")
    wanted.add(english)
    if translation is not None:
        catalogue.add(english, translation, **marks)
    return [fault.partition(":")[0] for fault in faults(wanted, catalogue)]


def test_a_fit_translation_passes():
    assert found(ONE, "{name} gewinnt.") == []
    assert found(MANY, ("{name} hat einen Koffer.", "{name} hat {count} Koffer.")) == []


def test_a_message_must_be_there_and_finished():
    assert found(ONE, None) == found(ONE, "") == found(MANY, ("{name}", "")) == ["missing"]
    assert found(ONE, "{name} gewinnt.", flags=["fuzzy"]) == ["marked fuzzy"]


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        *(
            (ONE, each)
            for each in ("Sieg.", "{Name}", "{name} {x}", "{name", "{name:>9}", "{name}{}")
        ),
        (MANY, ("{count} Koffer", "{name} hat {count} Koffer.")),
        (MANY, ("{name} hat {count} Koffer.", "{name} hat Koffer.")),
    ],
)
def test_placeholders_must_not_differ(english, translation):
    assert found(english, translation) == ["its placeholders differ"]
