import os

import pytest
from hypothesis import settings

from tests.needs import need
from tests.serving import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own saves."""
    monkeypatch.setenv("DOND_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def pytest_configure():
    """The commands speak the system's language, and the tests expect English."""
    os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "rooms") as running:
        yield running


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "own_server"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("slow")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        need(*mark.args)
