"""The reports in tests/data/reports are model-written and model-labelled."""

import csv
from pathlib import Path

import pytest

from bayesbook.checklist import check_report

REPORTS = Path(__file__).parents[1] / "data" / "reports"
AGREES_WITH = {"found": "found", "missing": "missing", "partial": "unsure"}


@pytest.fixture(scope="module")
def judged():
    with (REPORTS / "labels.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [
        (row["report"], finding, row[finding.box.name.lower()])
        for row in rows
        for finding in check_report(REPORTS / row["report"]).boxes
    ]


def test_nearly_every_box_agrees_with_its_label(judged):
    wrong = [(name, f.box.name) for name, f, label in judged if f.status != AGREES_WITH[label]]
    assert len(wrong) <= 0.05 * len(judged), wrong


def test_no_missing_box_is_called_found(judged):
    wrong = [(n, f.box.name) for n, f, label in judged if (f.status, label) == ("found", "missing")]
    assert wrong == []


def test_a_found_box_has_evidence_and_any_other_has_advice(judged):
    assert all(f.evidence if f.status == "found" else f.advice for _, f, _ in judged)


def test_evidence_stands_on_the_line_that_it_names(judged):
    for name, finding, _ in judged:
        if not name.endswith(".ipynb"):
            lines = (REPORTS / name).read_text(encoding="utf-8").split("\n")
            assert all(e["text"] in lines[e["line"] - 1] for e in finding.as_json()["evidence"])
