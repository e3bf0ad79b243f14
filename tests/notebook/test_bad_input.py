"""Whatever a cell or a saved record holds, reading it ends soon and raises nothing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesbook import catalogue
from bayesbook.marking.verdict import Status
from bayesbook.notebook.begun import answers_begun
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.no_run import read_without_running
from bayesbook.notebook.saved import Cell, Job

SHEET = catalogue.week("week08")
ANSWERS = ["bikers_mean", "bikers_reason", "bikers_words", "bikers_posterior", "simulate_interval"]
PIECES = [
    *ANSWERS,
    *(" = ", " <- ", ": ", " == ", "\n", "\n", "\n  ", " ", "...", "#", '"', "'", '"""', "\\", ";"),
    *("(", ")", "[", "]", "{", "}", ",", ".", "^", "**", "*", "/", "-", "%", "%%", "!", "?", "f"),
    *("7", "0.5", "1e999", "9" * 400, "b", "c(", "mean(", "Beta(", "print(", "np.array(", "TRUE"),
    *(" and ", " or ", " is ", "def ", "if ", "lambda", "%time ", "%%time\n", "grader.check("),
    *("“", "−", "\xa0", "\0", "\r", "\f", "\u2028", "\ud800", "é", "sum(", "None", ".mean()"),
]
cells = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
answer_cells = cells | st.tuples(st.sampled_from(ANSWERS), cells).map(" = ".join)
anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def statuses(job):
    result = read_without_running(job)
    answers_begun(job)
    assert not result.faults
    return {n: v.status for each in result.exercises.values() for n, v in each.parts.items()}


@settings(max_examples=200)
@given(answer_cells, st.sampled_from(["", *ANSWERS]), st.sampled_from(["code", "markdown"]))
def test_any_cell_is_read_and_spoils_no_other(source, cell_id, kind):
    cells = Cell("markdown", "", id="ask-x"), Cell(kind, source, id=cell_id)
    job = Job(SHEET, (Cell("code", "clinic_mean = 23 / 6"), *cells))
    assert statuses(job)["clinic_mean"] is Status.CORRECT


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["x = 1", "y = [x,\n 2]", "# it's", "", "print('<-^')"])))
def test_python_with_no_answer_and_no_r_is_left_as_it_is(lines):
    source = "\n".join(lines).strip()
    assert shared_marker(SHEET).reader.read(source, {}).python.strip() == source


@given(st.sampled_from(["status", "mistake", "read", "seed", "origin", "value", "tries"]), anything)
def test_a_record_with_any_field_changed_is_used_or_passed_over(field, value):
    entry = {"status": "correct", "mistake": "", "read": "", "seed": None, "origin": "0"}
    entry |= {"value": 0.4375, "message": "", "tries": ["raw_rate"], field: value}
    record = json.dumps({"format": 1, "parts": {"bikers_mean": entry}})
    cells = Cell("code", "bikers_mean = f()"), Cell("code", "grader.check_all()", record=record)
    assert statuses(Job(SHEET, cells))["bikers_mean"] is Status.NEEDS_RUN


@pytest.mark.parametrize(
    "typed",
    [
        "9**9**9**9",
        "1" + "+1" * 2000,
        "[1] * 10**10",
        "np.array(1, 'S9999999999')",
        "open('x', 'w')",
    ],
    ids=len,
)
def test_nothing_slow_or_harmful_is_worked_out(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    job = Job(SHEET, (Cell("code", f"bikers_mean = {typed}"),))
    assert statuses(job)["bikers_mean"] is Status.NEEDS_RUN
    assert not list(tmp_path.iterdir())
