"""The manual's small agent."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

MANUAL = Path(__file__).parents[2] / "docs/agents.md"


@pytest.mark.slow
def test_the_example_learns_nearly_the_optimum_and_plots_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = {}
    exec(re.search("```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1], names)
    assert names["curve"][-1] == pytest.approx(names["best"], rel=0.04)
    assert names["never"] < 0.8 * names["best"]
    assert Path("agent.png").read_bytes().startswith(b"\x89PNG")
