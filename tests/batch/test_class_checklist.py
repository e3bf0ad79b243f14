import csv
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from bayesbook.batch.class_checklist import check_class
from bayesbook.cli import app
from bayesbook.errors import UserError

REPORTS = Path(__file__).parents[1] / "data" / "reports"
FINISHED, DRAFT = REPORTS / "free_throws.qmd", REPORTS / "rent_draft.qmd"


def attempt(student, day, name):
    return f"Project_{student}_attempt_2027-05-0{day}-10-00-00{name}"


@pytest.fixture
def download(tmp_path):
    with ZipFile(tmp_path / "gradebook.zip", "w") as archive:
        archive.write(DRAFT, attempt("student01", 1, "_report.qmd"))
        archive.write(FINISHED, attempt("student01", 2, "_report.qmd"))
        archive.writestr(attempt("student01", 2, "_data.csv"), "x\n1\n")
        archive.write(DRAFT, attempt("student02", 1, "_report.Rmd"))
        archive.writestr(attempt("student02", 2, "_report.pdf"), "%PDF")
        archive.writestr(attempt("student03", 1, ".txt"), "Name: Student Three (student03)\n")
        archive.writestr(attempt("student04", 1, "_report.ipynb"), '{"cells": [')
    return tmp_path / "gradebook.zip"


def test_each_student_gets_a_row_and_a_page_for_their_latest_report(download, tmp_path):
    check_class(download, tmp_path / "out")
    with (tmp_path / "out/checklist.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [(row["student"], row["fit"]) for row in rows] == [
        ("student01", "found"),
        ("student02", "missing"),
        ("student03", ""),
        ("student04", ""),
    ]
    for row, cause in zip(rows[1:], ["later attempt", "No .qmd", "cut off"], strict=True):
        assert cause in row["notes"]
        assert cause in (tmp_path / f"out/students/{row['student']}.html").read_text("utf-8")


def test_the_table_links_to_each_page(download, tmp_path, browser):
    check_class(download, tmp_path / "out")
    page = browser.new_page()
    page.goto((tmp_path / "out/index.html").as_uri())
    page.get_by_role("link", name="student01").click()
    assert "7 of 7 boxes found" in page.inner_text("body")


def test_data_beside_loose_reports_make_no_students(tmp_path):
    (tmp_path / "class").mkdir()
    shutil.copy(FINISHED, tmp_path / "class/student01.qmd")
    (tmp_path / "class/data.csv").write_text("x\n1\n", "utf-8")
    (tmp_path / "class/student02.pdf").write_bytes(b"%PDF")
    arguments = ["checklist", str(tmp_path / "class"), "--json", "--out", str(tmp_path / "out")]
    students = json.loads(CliRunner().invoke(app, arguments).stdout)["students"]
    assert [(s["student"], len(s["boxes"])) for s in students] == [
        ("student01", 7),
        ("student02", 0),
    ]


def test_run_is_refused_for_other_peoples_work(download, tmp_path):
    unpacked = shutil.copy(FINISHED, tmp_path / attempt("student01", 1, "_report.qmd"))
    for path in (download, tmp_path, unpacked):
        error = CliRunner().invoke(app, ["checklist", str(path), "--run"]).exception
        assert isinstance(error, UserError)
        assert "no sandbox" in str(error)
