import zipfile
from dataclasses import replace

import nbformat
import pytest
from nbgrader.api import Gradebook

from bayesbook import catalogue, course
from bayesbook.authoring.allowed import TREE_MARKER
from bayesbook.authoring.export.nbgrader_course import export_nbgrader
from bayesbook.authoring.export.otter_zips import export_otter
from bayesbook.authoring.export.solutions import export_solutions
from bayesbook.authoring.masters import read_master
from bayesbook.authoring.selection import select_weeks
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS, NOTEBOOKS
from tests import classroom


@pytest.fixture(scope="module")
def master():
    return read_master(next(MASTERS.glob("week08_*.md")))


@pytest.mark.parametrize("wanted", ["8,15", "15, 8-8", "week08,week15", "08,15-20"])
def test_weeks_are_chosen_by_number(wanted):
    assert [sheet.name for sheet in select_weeks(wanted)] == ["week08", "week15"]


@pytest.mark.parametrize("wanted", ["", "eight", "8-", "9-3", "40", "1" * 50])
def test_unclear_weeks_are_refused(wanted):
    with pytest.raises(UserError, match="--weeks"):
        select_weeks(wanted)


def test_an_autograder_zip_brings_the_package_and_only_its_own_week(tmp_path):
    [path] = export_otter(tmp_path, [catalogue.week("week08")])
    assert list(tmp_path.iterdir()) == [tmp_path / "week08.zip"]
    with zipfile.ZipFile(path) as archive:
        names, environment = set(archive.namelist()), archive.read("environment.yml").decode()
    assert {"setup.sh", "run_autograder", "tests/bikers.py"} <= names
    assert "files/library/bayesbook/shipped/autograder/week08/contents.json" in names
    assert not [name for name in names if "week15" in name or name.endswith(".pyc")]
    assert "scipy" in environment and "pytest" not in environment


def test_someone_elses_nbgrader_course_is_left_alone(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text("c = get_config()\n", encoding="utf-8")
    with pytest.raises(UserError, match="another nbgrader course"):
        export_nbgrader(tmp_path, [catalogue.week("week08")])
    assert len(list(tmp_path.iterdir())) == 1


def test_a_path_that_nbgrader_would_read_as_a_pattern_is_refused(tmp_path):
    with pytest.raises(UserError, match="Choose a path"):
        export_nbgrader(tmp_path / "course [1]", [catalogue.week("week08")])


def test_a_worked_notebook_answers_each_part_in_its_own_cell(tmp_path, master):
    [path] = export_solutions(tmp_path, [master])
    book = nbformat.read(path, 4)
    nbformat.validate(book)
    cells = {cell.id: cell.source for cell in book.cells}
    answers = {}
    exec("from bayesbook import Beta", answers)
    for part in course.exercise("bikers").parts:
        assert part.name not in answers
        exec(cells[part.name], answers)
    statuses = {verdict.status for verdict in course.check("bikers", answers).parts.values()}
    assert statuses == {"correct", "noted"}


def test_solutions_are_never_written_where_students_look(tmp_path, master):
    (tmp_path / "public").mkdir()
    (tmp_path / "public" / TREE_MARKER).touch()
    (tmp_path / "link").symlink_to(tmp_path / "public")
    for folder in (tmp_path / "public/a/b", tmp_path / "link", NOTEBOOKS / "worked"):
        with pytest.raises(UserError, match="goes to students"):
            export_solutions(folder, [master])
    assert len(list((tmp_path / "public").iterdir())) == 1


def test_nbgrader_needs_no_activated_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    export_nbgrader(tmp_path, [catalogue.week("week01")])
    assert list(tmp_path.glob("release/week01/*.ipynb"))


def test_a_failed_export_names_its_cause_and_leaves_no_half_course(tmp_path, monkeypatch):
    def full_disk():
        raise OSError("No space left on device")

    monkeypatch.setattr("nbgrader.api.get_alembic_version", full_disk)
    with pytest.raises(UserError, match="No space left"):
        export_nbgrader(tmp_path / "course", [catalogue.week("week01")])
    assert not list(tmp_path.iterdir())


def test_a_refused_update_leaves_the_course_as_it_was(tmp_path):
    export_nbgrader(tmp_path, [catalogue.week("week01")])
    with Gradebook(f"sqlite:///{tmp_path}/gradebook.db") as gradebook:
        gradebook.add_student("student01")
        gradebook.add_submission("week01", "student01")
    before = classroom.read_files(tmp_path)
    changed = replace(catalogue.week("week02"), name="week01")
    with pytest.raises(UserError, match="changed since work was handed in"):
        export_nbgrader(tmp_path, [catalogue.week("week00"), changed])
    assert classroom.read_files(tmp_path) == before
