import subprocess
import sys

import pytest

from bayesbook.checklist import check_report
from bayesbook.checklist.project import start_project
from bayesbook.errors import UserError


def test_the_untouched_template_does_not_pass(tmp_path):
    found = [f.box.name for f in check_report(start_project(tmp_path)).boxes if f.status == "found"]
    assert found == ["Reproducible"]


def test_the_template_renders(tmp_path, program, monkeypatch):
    monkeypatch.setenv("QUARTO_PYTHON", sys.executable)
    report = start_project(tmp_path / "my project")
    subprocess.run([program("quarto"), "render", report, "--execute-daemon", "0"], check=True)
    assert "credible interval" in report.with_suffix(".html").read_text("utf-8")


def test_the_example_passes_every_box_and_reruns(tmp_path, program):
    program("quarto")
    result = check_report(start_project(tmp_path, example=True), run=True)
    assert (result.found, result.traps) == (7, ())
    assert "rendered twice" in result.boxes[6].advice


def test_nothing_is_written_when_any_file_is_in_the_way(tmp_path):
    (tmp_path / "report.qmd").write_text("mine", "utf-8")
    with pytest.raises(UserError, match="already exists"):
        start_project(tmp_path)
    assert [(p.name, p.read_text("utf-8")) for p in tmp_path.iterdir()] == [("report.qmd", "mine")]
