import json

import nbformat
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient

import bayesbook
from bayesbook import catalogue
from bayesbook.authoring.verify import right_answers
from bayesbook.cli import app
from bayesbook.notebook.practice_cell import PracticeCell
from bayesbook.render.notebooks import preamble
from bayesbook.student.record import Record
from bayesbook.student.review import review_text


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def statuses(book, path):
    nbformat.write(book, path)
    exercises = json.loads(run("check", path, "--json"))["exercises"]
    return {name: part["status"] for parts in exercises.values() for name, part in parts.items()}


@pytest.fixture
def answered():
    """A midterm sheet with its numbers and choices right, and those parts' names."""
    book = nbformat.reads(review_text("midterm", 5), 4)
    answers = {}
    for exercise, seed in book.metadata.bayesbook.seeds.items():
        typed = right_answers(bayesbook.variant(exercise, seed))
        answers |= {name: value for name, value in typed.items() if isinstance(value, float | str)}
    for cell in book.cells:
        if cell.id in answers:
            cell.source = f"{cell.id} = {answers[cell.id]!r}"
    assert len(answers) > 8
    return book, set(answers)


def test_a_seed_gives_one_sheet_and_nothing_is_overwritten(tmp_path):
    run("review", "midterm", "--seed", 7, tmp_path)
    (first,) = tmp_path.iterdir()
    text = first.read_text(encoding="utf-8")
    first.write_text("my work")
    run("review", "midterm", "--seed", 7, tmp_path)
    assert {path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"my work", text}
    assert review_text("midterm", 8) != text


@pytest.mark.parametrize(("exam", "last"), [("midterm", "week08"), ("final", "week15")])
def test_a_sheet_covers_its_weeks_and_no_others(exam, last):
    book = nbformat.reads(review_text(exam, 1), 4)
    nbformat.validate(book)
    chosen = set(book.metadata.bayesbook.seeds)
    weeks = [week for week in catalogue.weeks().values() if "week01" <= week.name <= last]
    by_week = [{entry.id for entry in week.exercises} for week in weeks]
    assert all(chosen & ids for ids in by_week)
    assert chosen <= set().union(*by_week)


def test_a_variant_brings_the_imports_that_its_lesson_would():
    assert "import regression" in preamble(bayesbook.variant("selftrust", 1))[0]


def test_check_marks_a_sheet_and_passes_over_practice(answered, tmp_path):
    book, names = answered
    practice = PracticeCell(bayesbook.variant("bikers", 1)).source()
    spoilers = "\n".join(f"{name} = 1 / 0" for name in names)
    book.cells.append(nbformat.v4.new_code_cell(f"{practice}\n{spoilers}"))
    book.cells.insert(-4, nbformat.v4.new_code_cell(f"{practice}\n{spoilers}"))
    book.metadata = {}
    marked = statuses(book, tmp_path / "sheet.ipynb")
    assert {marked[name] for name in names} == {"correct"}
    assert [path.name for path in tmp_path.iterdir()] == ["sheet.ipynb"]


@pytest.mark.parametrize("keeps_set_up_cell", [True, False])
def test_a_problem_that_has_changed_is_not_marked(answered, tmp_path, keeps_set_up_cell):
    book, names = answered
    stamps = book.metadata.bayesbook.stamps
    exercise = book.cells[2].id.removeprefix("story-")
    book = nbformat.reads(nbformat.writes(book).replace(stamps, f"0000{stamps[4:]}"), 4)
    if not keeps_set_up_cell:
        del book.cells[1]
    marked = statuses(book, tmp_path / "sheet.ipynb")
    for name, status in marked.items():
        assert (status == "error") is (name.startswith(f"{exercise}_") and name in names)


def test_a_sheet_runs_in_a_kernel_and_is_recorded(answered, tmp_path):
    book, names = answered
    NotebookClient(book, resources={"metadata": {"path": tmp_path}}).execute()
    attempts = Record(tmp_path).attempts()
    assert {name for a in attempts for name, s in a.statuses.items() if s == "correct"} == names
    assert all(a.seed == book.metadata.bayesbook.seeds[a.exercise] for a in attempts)
