"""The reports in tests/data/reports are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from benchmarks.checklist_accuracy import CLEAR, judge

REPORTS = Path(__file__).parents[1] / "data" / "reports"
SMALL = (REPORTS.parent / "small_reports.jsonl").read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def judged():
    return judge(REPORTS)


@pytest.mark.parametrize("case", [*map(json.loads, SMALL)], ids=lambda case: case["name"])
def test_a_small_report(check, case):
    assert check(case["qmd"]).boxes[case["box"] - 1].status in case["status"]


def test_nearly_every_clear_box_agrees_with_its_label(judged):
    clear = [box for box in judged if box.label in CLEAR]
    wrong = [(box.report, box.finding.box.name) for box in clear if not box.agrees]
    assert len(wrong) <= 0.01 * len(clear), wrong


def test_a_box_that_is_partly_there_is_seldom_called_found(judged):
    partial = [box.finding.status for box in judged if box.label == "partial"]
    assert partial.count("found") <= 0.1 * len(partial)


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
