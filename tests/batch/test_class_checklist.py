import csv
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from bayesbook.batch.class_checklist import check_class
from bayesbook.checklist.project import start_project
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
    assert "no part seems to be missing" in page.inner_text("body")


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


def test_our_own_files_are_never_scored_in_a_students_place(tmp_path):
    example = start_project(tmp_path / "example", example=True)
    with ZipFile(tmp_path / "gradebook.zip", "w") as archive:
        archive.write(DRAFT, attempt("student01", 1, "_mine.qmd"))
        archive.write(example, attempt("student01", 1, "_report.qmd"))
        archive.write(example, attempt("student02", 1, "_report.qmd"))
        archive.write(start_project(tmp_path / "new"), attempt("student03", 1, "_report.qmd"))
    own, copied, untouched = check_class(tmp_path / "gradebook.zip", tmp_path / "out")
    assert (own.file.endswith("mine.qmd"), own.checklist.found) == (True, 0)
    assert (copied.checklist, "our example" in copied.note) == (None, True)
    assert "untouched" in untouched.note


def test_a_report_may_borrow_the_workbooks_set_up_cell(tmp_path):
    workbook = next((Path(__file__).parents[2] / "notebooks").glob("week15*"))
    cells = json.loads(workbook.read_text("utf-8"))["cells"]
    report = json.loads((REPORTS / "goals_bambi.ipynb").read_text("utf-8"))
    report["cells"].insert(0, next(cell for cell in cells if cell["cell_type"] == "code"))
    (tmp_path / "class").mkdir()
    (tmp_path / "class/student01.ipynb").write_text(json.dumps(report), "utf-8")
    shutil.copy(workbook, tmp_path / "class/student02.ipynb")
    borrowed, practice = check_class(tmp_path / "class", tmp_path / "out")
    assert borrowed.checklist.boxes[1].status == "found"
    assert "practice notebooks" in practice.note
