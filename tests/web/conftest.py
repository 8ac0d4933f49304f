import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def loopback(tmp_path_factory):
    """A shared server that no route can open to the network."""
    with Server(tmp_path_factory.mktemp("loopback") / "data", "--host", "127.0.0.1") as running:
        yield running
