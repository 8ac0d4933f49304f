import pytest

from tests.service.inside import Inside


@pytest.fixture
def server():
    """In this folder, the service by itself."""
    inside = Inside()
    yield inside
    inside.stop()
    inside.loop.close()
