"""No refusal is worded outside the catalogue."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src/dond"
ERRORS = ("DondError", "IllegalMove", "Refusal", "RecordError")


def bare_refusals(code):
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in (each for each in calls if getattr(each.func, "id", "") in ERRORS):
        said = call.args[call.func.id == "Refusal"]
        if isinstance(said, ast.Constant | ast.JoinedStr | ast.BinOp):
            yield call.lineno


def test_every_refusal_is_a_message():
    found = [
        f"{path}:{line}"
        for path in SOURCE.rglob("*.py")
        for line in bare_refusals(path.read_text("utf-8"))
    ]
    assert found == []


def test_the_check_sees_text_and_glue():
    code = 'DondError("No.")\nRefusal("full", f"{a}.")\nRefusal("full", msg("No."))'
    assert list(bare_refusals(code)) == [1, 2]
