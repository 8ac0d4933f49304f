import pytest

from tests.cli.conftest import dond  # noqa: F401
from tests.hosting.servers import local


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """Apart from the other tests' servers, so that fuzzing cannot use up their rate limits."""
    with local(tmp_path_factory.mktemp("shared") / "data") as running:
        yield running


@pytest.fixture
def calm(shared):
    """The shared server, for a test that must give it nothing worse than a warning to log."""
    before = len(shared.log.read_text("utf-8"))
    yield shared
    logged = shared.log.read_text("utf-8")[before:]
    assert "Traceback" not in logged
    assert " ERROR " not in logged
