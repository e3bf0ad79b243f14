"""How many answers `--no-run` judges, and whether a run ever contradicts it."""

import json
import sys
import tarfile
import tempfile
from copy import deepcopy
from pathlib import Path
from random import Random

from bayesbook import catalogue
from bayesbook.batch.notebook_file import read_job
from bayesbook.batch.runner import Runner
from bayesbook.notebook.no_run import read_without_running
from tests import classroom
from tests.kernel import Kernel
from tests.notebook.beginners import careless, edited

RELEASE = Path(__file__).parents[1] / "tests/release/saved.tar.xz"
STUDENTS_A_WEEK = 2
CARELESS_STUDENTS = 30


def book_of(week, user):
    return json.loads(classroom.student(week, user).notebook)


def changed(book, rng, change):
    book = deepcopy(book)
    for cell in book["cells"]:
        if cell["cell_type"] == "code":
            change(cell, rng)
    return book


def unchecked(cell, rng):
    if cell["id"] == "check-all" or (cell["id"].startswith("check-") and rng.random() < 0.5):
        cell["outputs"] = []


def cleared(cell, rng):
    cell["outputs"] = []


def classes(folder):
    kernel, rng = Kernel(folder), Random(0)
    students = [(week, f"s{n}") for week in catalogue.weeks() for n in range(STUDENTS_A_WEEK)]
    tidy = [kernel.run_all(book_of(w, s), folder / w / s) for w, s in students]
    untidy = [kernel.run_all(careless(n), folder / str(n)) for n in range(CARELESS_STUDENTS)]
    kernel.close()
    others = [book_of(week, f"other {user}") for week, user in students]
    yield "Every week, run and checked", tidy
    yield "Half of the exercises unchecked", [changed(book, rng, unchecked) for book in tidy]
    yield "Cells edited after the run", list(map(edited, tidy, others, range(len(tidy))))
    yield "Outputs cleared", [changed(book, rng, cleared) for book in tidy]
    yield "Week 8, typed carelessly", untidy
    yield "The same, edited", [edited(b, careless(n + 100), n) for n, b in enumerate(untidy)]


def from_release():
    with tarfile.open(RELEASE) as archive:
        weeks = (each for each in archive if each.name.startswith("notebooks/week"))
        return [archive.extractfile(each).read() for each in weeks]


def compare(label, files, runner):
    jobs, answered, judged, contradicted = list(map(read_job, files)), 0, 0, 0
    for job, ran in zip(jobs, runner.run(jobs), strict=True):
        for exercise, feedback in read_without_running(job).exercises.items():
            for name, read in feedback.parts.items():
                verdict = ran.exercises[exercise].parts[name]
                answered += verdict.status != "blank"
                judged += verdict.status != "blank" and read.status != "needs-run"
                differs = (read.status, read.mistake) != (verdict.status, verdict.mistake)
                if differs and read.status != "needs-run":
                    contradicted += 1
                    print(f"  {name}: {read.status}, but a run gives {verdict.status}")
    print(f"{label}: {judged} of {answered} judged ({judged / answered:.0%}), {contradicted} wrong")
    return contradicted


def main():
    with tempfile.TemporaryDirectory() as folder, Runner() as runner:
        saved = {label: map(classroom.saved, books) for label, books in classes(Path(folder))}
        saved["Saved with release 0.1.0"] = from_release()
        wrong = [compare(label, files, runner) for label, files in saved.items()]
    sys.exit(any(wrong))


if __name__ == "__main__":
    main()
