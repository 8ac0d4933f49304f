import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own saves."""
    monkeypatch.setenv("DOND_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
