"""Real otter, real nbgrader and `bayesbook feedback`, on the same notebooks."""

import csv
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from nbgrader.api import Gradebook

from bayesbook import catalogue, check
from bayesbook.render.notebooks import code_cell
from bayesbook.render.pages import plain
from tests import classroom

WEEK = catalogue.week("week08")
FULL = {e.id: sum(part.kind != "words" for part in e.parts) for e in WEEK.exercises}
NONE = dict.fromkeys(FULL, 0)
POINTS = {
    "blank": NONE,
    "wrong": NONE | {"bikers": 1, "clinic": 1},
    "right": FULL,
    "untidy": FULL | {"wider": 1, "clinic": 1},
    "careless": FULL,
}


def wrong():
    """Each mean follows from a wrong posterior, and so earns its point."""
    answers = {
        "bikers_posterior": "Beta(7, 14)",
        "bikers_mean": "7 / 21",
        "bikers_reason": '"a"',
        "clinic_posterior": "Gamma(23, 5)",
        "clinic_mean": "4.6",
        "wider_which": '"posterior"',
        "simulate_interval": "'<img src=x onerror=alert(1)>'",
    }
    return classroom.notebook(WEEK.name, {n: f"{n} = {code}" for n, code in answers.items()})


def untidy():
    right = classroom.solutions(WEEK.name)
    edits = {
        "set-up": "import a_module_that_is_not_there",
        "bikers_mean": "",
        "check-bikers": f'grader.check("bikers")\n{right["bikers_mean"]}',
        "check-clinic": 'import sys\nprint("noise", file=sys.stderr)\ngrader.check("clinic")',
        "wider_reason": f'{right["wider_reason"]}\ngrader.check("wider")\nwider_reason = "b"',
        "check-all": "clinic_mean = 0\ngrader.check_all()\nbikers_mean = 0\ngrader = open = 1",
    }
    book = classroom.notebook(WEEK.name, right | edits)
    cells = {cell["id"]: cell for cell in book["cells"]}
    book["cells"].remove(cells["check-credible"])
    book["cells"].insert(2, dict(cells["check-proportional"]))
    cells["check-simulate"]["metadata"] = cells["simulate_words"]["metadata"] = {}
    book["metadata"]["kernelspec"]["name"] = "a-kernel-of-my-own"
    return book


def careless():
    """R, answers beside their stubs, IPython's habits, and a cell that is run out of order."""
    edits = {
        "bikers_posterior": "bikers_posterior = Beta = (7, 9)\nprint(oops)",
        "bikers_mean": "top / 4^2",
        "bikers_closer_to": "bikers_closer_to = ...  # a letter, in quotes\nraw rate",
        "check-bikers": 'top <- 7\ngrader.check("bikers")',
        "clinic_posterior": "from asyncio import *\nclinic_posterior = await sleep(0, (23, 6))",
        "clinic_mean": "clinic_mean = 23 out of 6",
        "check-clinic": "grader.progress()",
        "wider_which": "wider_which: predictive",
        "simulate_draws": "set.seed(1)\nsimulate_draws <- rbeta(10000, 10, 18)",
        "simulate_interval": "simulate_interval <- quantile(simulate_draws, c(0.05, 0.95))",
    }
    return classroom.notebook(WEEK.name, classroom.solutions(WEEK.name) | edits)


def as_jupyterlab_saves(book):
    for count, cell in enumerate(book["cells"], 1):
        if cell["cell_type"] == "code":
            cell["metadata"] = cell["metadata"] | {"trusted": True, "editable": True}
            cell["execution_count"] = count
            cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Correct"}]
    book["metadata"]["kernelspec"]["display_name"] = "Python 3 (ipykernel)"
    return classroom.saved(book)


BOOKS = {
    "blank": lambda: classroom.notebook(WEEK.name),
    "wrong": wrong,
    "right": lambda: classroom.notebook(WEEK.name, classroom.solutions(WEEK.name)),
    "untidy": untidy,
    "careless": careless,
}


def run(folder, *command):
    tools = Path(sys.executable).parent
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [tools / command[0], *command[1:]],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Students' notebooks, under names of their own."""
    files = {f"loose/{user}.ipynb": as_jupyterlab_saves(book()) for user, book in BOOKS.items()}
    return classroom.write_files(tmp_path_factory.mktemp("staff"), files)


def test_feedback_gives_the_agreed_points(desk):
    run(desk, "bayesbook", "feedback", "loose", "--out", "reports")
    earned = {user: Counter() for user in BOOKS}
    with (desk / "reports/results.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            earned[row["student"]][row["exercise"]] += row["status"] in ("correct", "follows")
    assert earned == {user: Counter(points) for user, points in POINTS.items()}


def test_otter_run_gives_the_agreed_points(desk):
    run(desk, "bayesbook", "export", "otter", "zips", "--weeks", "8")
    for user, points in POINTS.items():
        run(desk, "otter", "run", "--autograder", "zips/week08.zip", f"loose/{user}.ipynb")
        tests = json.loads((desk / "results.json").read_text(encoding="utf-8"))["tests"]
        assert {t["name"]: t["score"] for t in tests if "score" in t} == points, user
        assert {t["name"]: t["max_score"] for t in tests if "score" in t} == FULL


@pytest.mark.slow
def test_otter_run_explains_a_follow_on_and_an_added_exercise_and_stops_a_loop(tmp_path):
    book = wrong()
    stamps = book["metadata"]["bayesbook"]["stamps"]
    book["cells"].insert(2, code_cell("loop", "while True:\n    pass"))
    saved = classroom.saved(book).replace(stamps.encode(), stamps[:-5].encode())
    (tmp_path / "mine.ipynb").write_bytes(saved)
    run(tmp_path, "bayesbook", "export", "otter", ".", "--weeks", "8")
    run(tmp_path, "otter", "run", "--autograder", "week08.zip", "mine.ipynb")
    tests = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["tests"]
    said = {test["name"]: test["output"] for test in tests}
    follows = check("clinic", {"clinic_posterior": "Gamma(23, 5)", "clinic_mean": 4.6})
    assert plain(follows.parts["clinic_mean"].message) in said["clinic"]
    assert "added after your copy" in said["simulate"]


def test_nbgrader_gives_the_agreed_points_and_shows_cards(desk):
    course = desk / "course"
    export = ("bayesbook", "export", "nbgrader", "course", "--weeks", "8")
    run(desk, *export)
    handed_in = {
        f"submitted/{user}/week08/{WEEK.file}": (desk / f"loose/{user}.ipynb").read_bytes()
        for user in BOOKS
    }
    classroom.write_files(course, handed_in)
    run(course, "nbgrader", "autograde", "week08")
    run(desk, *export)  # exporting again must keep the grades

    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        where = (Path(WEEK.file).stem, "week08")
        for user, points in POINTS.items():
            grades = {e: gradebook.find_grade(f"check-{e}", *where, user) for e in FULL}
            assert {e: grade.auto_score for e, grade in grades.items()} == points, user
        assert gradebook.find_assignment("week08").max_score == sum(FULL.values())
        gradebook.find_comment("simulate_words", *where, "untidy").manual_comment = "Well put."
        gradebook.db.commit()

    run(course, "nbgrader", "generate_feedback", "week08")
    pages = {p.parts[-3]: p.read_text(encoding="utf-8") for p in course.glob("feedback/*/*/*.html")}
    assert "Well put." in pages["untidy"]
    assert 'data-part="clinic_mean" data-status="follows"' in pages["wrong"]
    assert "<img src=x" not in pages["wrong"]


@pytest.fixture
def worked_course(tmp_path):
    run(tmp_path, "bayesbook", "export", "nbgrader", ".", "--weeks", "8")
    handed_in = {f"submitted/right/week08/{WEEK.file}": classroom.saved(BOOKS["right"]())}
    return classroom.write_files(tmp_path, handed_in)


def on_loading_bayesbook(folder, monkeypatch, action):
    """Makes a kernel, and only a kernel, do something as it first imports the package."""
    hook = f"""
import sys, time
class Finder:
    def find_spec(name, *rest):
        if name == "bayesbook":
            {action}
sys.meta_path.insert(0, Finder)
"""
    classroom.write_files(folder, {"ipython/profile_default/startup/hook.py": hook.encode()})
    monkeypatch.setenv("IPYTHONDIR", str(folder / "ipython"))


def test_nbgrader_does_not_count_a_slow_start_against_the_student(worked_course, monkeypatch):
    on_loading_bayesbook(worked_course, monkeypatch, "time.sleep(11)")
    run(worked_course, "nbgrader", "autograde", "week08", "--Execute.timeout=10")
    with Gradebook(f"sqlite:///{worked_course / 'gradebook.db'}") as gradebook:
        assert gradebook.find_submission("week08", "right").score == sum(FULL.values())


def test_nbgrader_stops_if_its_kernel_lacks_bayesbook(worked_course, monkeypatch):
    on_loading_bayesbook(worked_course, monkeypatch, "raise ModuleNotFoundError(name)")
    with pytest.raises(AssertionError, match="kernel cannot load Bayesbook"):
        run(worked_course, "nbgrader", "autograde", "week08")
    assert not list(worked_course.glob("autograded/**/*.ipynb"))


def test_nbgrader_validate_has_no_false_pass(desk):
    report = run(desk, "nbgrader", "validate", "loose/wrong.ipynb", "loose/right.ipynb")
    assert f"VALIDATION FAILED ON {len(FULL)} CELL(S)" in report
    assert report.count("Success!") == 1


def test_otter_check_names_the_mistake(desk):
    tests = catalogue.AUTOGRADER / "week08"
    report = run(desk, "otter", "check", "loose/wrong.ipynb", "--tests-path", tests)
    assert "second shape" in report
    assert "All tests passed" not in report
