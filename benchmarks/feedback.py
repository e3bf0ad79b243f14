"""`bayesbook feedback` against nbgrader, on notebooks saved from a real kernel.

Run from the repository's root, with `.venv/bin/python -m benchmarks.feedback`. Every tool gets all
the cores and the whole class, and is timed from its start to its last page. Each peer takes several
minutes. It exits non-zero if a target is missed.
"""

import argparse
import csv
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from bayesbook import catalogue
from bayesbook.processes import cores
from tests import classroom
from tests.classroom import Student
from tests.kernel_class import mending, worked_in_kernels

TOOLS = Path(sys.executable).parent
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
    "PYTHONDONTWRITEBYTECODE": "",
}
MODES = {"--no-run": ["--no-run"], "sandbox": []}
LEAST_SPEED_UPS = {"--no-run": 300, "sandbox": 140}
MOST_MEGABYTES = 500
REPEATS = 5
KERNEL_RUNS, KERNEL_RUNS_FOR_A_TERM = 12, 2


class Measure(NamedTuple):
    seconds: float
    megabytes: float
    judged: float
    """The share of parts that did not need a run."""


def models_for(kernel_runs: dict[str, int]) -> dict[str, list[Student]]:
    """By week. Running each student would take longer than all the rest, so a few are run."""
    pairs = [mending(week, f"model{n}") for week, runs in kernel_runs.items() for n in range(runs)]
    models = worked_in_kernels(pairs, cores())
    return {week: [model for model in models if model.week == week] for week in kernel_runs}


def class_like(models: list[Student], size: int) -> list[Student]:
    books = [json.loads(model.notebook) for model in models]
    return [drawn_from(models, books, number) for number in range(size)]


def drawn_from(models: list[Student], books: list[dict], number: int) -> Student:
    """Each exercise comes whole from one of the models, and own words are made distinct."""
    rng, user = Random(number), f"student{number:03}"
    cells, expected = list(books[0]["cells"]), {}
    for exercise in catalogue.week(models[0].week).exercises:
        model, book = rng.choice(list(zip(models, books, strict=True)))
        parts = {part.name for part in exercise.parts}
        expected |= {part: model.expected[part] for part in parts & model.expected.keys()}
        for at, cell in enumerate(book["cells"]):
            if cell["id"] in parts or cell["id"] == f"check-{exercise.id}":
                cells[at] = cell
            if cell["id"] in parts and cell["id"].endswith("_words"):
                start, quotes, end = cell["source"].rpartition('"""')
                if quotes and "..." not in start:
                    cells[at] = cell | {"source": f"{start} So says {user}.{quotes}{end}"}
    # A real class's records differ as its words do, so no cache is let off reading them.
    saved = classroom.saved(books[0] | {"cells": cells})
    saved = saved.replace(b"-record='{", rb"""-record='{\"by\":%d,""" % number)
    return replace(models[0], user=user, notebook=saved, expected=expected)


def with_unusual_code(student: Student) -> Student:
    """In its last cell, so that a shared worker gets as far as it can before refusing."""
    unusual = b"import os; grader.check_all()"
    assert b'"grader.check_all()' in student.notebook
    notebook = student.notebook.replace(b'"grader.check_all()', b'"' + unusual)
    return replace(student, notebook=notebook)


def download_to(desk: Path, size: int, models: list[Student]) -> list[Student]:
    """Returns the students without their notebooks, since a term's would fill the memory."""
    students = class_like(models, size)
    download = classroom.zipped(classroom.download(students))
    classroom.write_files(desk, {f"downloads/{models[0].week}.zip": download})
    return [replace(student, notebook=b"") for student in students]


def ours(desk: Path, students: list[Student], mode: str, repeats: int) -> Measure:
    """From Blackboard's zips to every page. Reading its memory slows a run, so that has its own."""
    command = ["bayesbook", "feedback", "downloads", "--out", "out", *MODES[mode]]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    peak = 0
    with subprocess.Popen(command, cwd=desk, env=ENVIRONMENT, **quiet) as coordinator:
        while coordinator.poll() is None:
            peak = max(peak, memory_of(coordinator))
            time.sleep(0.1)
    times = [on_all_cores(lambda at: run(at, *command), [desk]) for _ in range(repeats)]
    judged = confirm_verdicts(desk / "out/results.csv", students)
    return Measure(statistics.median(times), peak / 1e6, judged)


def memory_of(process: subprocess.Popen) -> int:
    """Pages that its processes share count once."""
    with suppress(psutil.Error):
        parent = psutil.Process(process.pid)
        return sum(each.memory_full_info().pss for each in (parent, *parent.children(True)))
    return 0


def confirm_verdicts(results: Path, students: list[Student]) -> float:
    with results.open(encoding="utf-8-sig", newline="") as file:
        found = {
            (r["student"], r["notebook"], r["part"]): r["status"] for r in csv.DictReader(file)
        }
    for student in students:
        for part, (status, _) in student.expected.items():
            assert found[student.user, student.week, part] in (status, "needs-run"), part
    return statistics.mean(status != "needs-run" for status in found.values())


def measure_ours(
    weeks: list[list[Student]], size: int, repeats: int, modes: Iterable[str] = MODES
) -> dict[str, Measure]:
    measures = {}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cores()) as threads:
        desk = Path(folder)
        students = list(chain.from_iterable(threads.map(partial(download_to, desk, size), weeks)))
        for mode in modes:
            seconds, megabytes, judged = measures[mode] = ours(desk, students, mode, repeats)
            report(
                mode, len(students), seconds, f"{megabytes:.0f} MB, {judged:.1%} of parts judged"
            )
        print(f"  index.html is {(desk / 'out/index.html').stat().st_size / 1e6:.1f} MB")
    return measures


def otter(desk: Path, students: list[Student]) -> float:
    week = catalogue.week(students[0].week)
    run(desk, "bayesbook", "export", "otter", "zips")
    classroom.write_files(desk, {f"{each.user}/{week.file}": each.notebook for each in students})

    def grade(folder: Path) -> None:
        run(folder, "otter", "run", "--autograder", f"../zips/{week.name}.zip", week.file)

    seconds = on_all_cores(grade, [desk / student.user for student in students])
    assert len(list(desk.glob("*/results.json"))) == len(students)
    return seconds


def nbgrader(desk: Path, students: list[Student]) -> float:
    """nbgrader uses one core, so each core gets a course of its own and a share of the class."""
    week = catalogue.week(students[0].week)
    if not (exported := desk.parent / "exported").exists():
        run(desk.parent, "bayesbook", "export", "nbgrader", exported.name)
    courses = [desk / f"course{core}" for core in range(cores())]
    for core, course in enumerate(courses):
        share = students[core :: len(courses)]
        files = {f"submitted/{each.user}/{week.name}/{week.file}": each.notebook for each in share}
        classroom.write_files(shutil.copytree(exported, course), files)

    def grade(course: Path) -> None:
        run(course, "nbgrader", "autograde", week.name)
        run(course, "nbgrader", "generate_feedback", week.name)

    seconds = on_all_cores(grade, courses)
    assert len(list(desk.glob("*/feedback/*/*/*.html"))) == len(students)
    return seconds


PEERS = {"nbgrader": nbgrader, "otter": otter}


def measure_peer(name: str, students: list[Student]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        seconds = PEERS[name](Path(tempfile.mkdtemp(dir=folder)), students)
    report(name, len(students), seconds)
    return seconds


def run(folder: Path, tool: str, *arguments: str) -> None:
    command = [TOOLS / tool, *arguments]
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        errors = (line for line in done.stderr.splitlines() if "| INFO]" not in line)
        raise RuntimeError("\n".join([f"{tool} failed:", *errors]))


def on_all_cores(work: Callable[[Path], None], folders: Iterable[Path]) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(cores()) as threads:
        list(threads.map(work, folders))
    return time.perf_counter() - started


def report(name: str, size: int, seconds: float, remark: str = "") -> None:
    each = 1000 * seconds / size
    print(f"{name:10}{size:6} notebooks{seconds:9.2f} s{each:8.1f} ms each  {remark}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--week", default="week08", choices=catalogue.weeks())
    parser.add_argument("--size", type=int, default=200, metavar="STUDENTS")
    parser.add_argument("--peers", nargs="*", default=["nbgrader"], choices=PEERS)
    parser.add_argument("--term", type=int, default=15, metavar="WEEKS", help="0 leaves it out")
    options = parser.parse_args()
    weeks = list(catalogue.weeks())[1 : options.term + 1]
    runs = dict.fromkeys(weeks, KERNEL_RUNS_FOR_A_TERM) | {options.week: KERNEL_RUNS}
    models = models_for(runs)
    students = class_like(models[options.week], options.size)
    kilobytes = statistics.mean(len(student.notebook) for student in students) / 1000
    print(f"{options.week}, {kilobytes:.0f} kB a notebook, on {cores()} cores", flush=True)

    misses = []
    one_week = measure_ours([models[options.week]], options.size, REPEATS)
    print("With code in every notebook that needs a process of its own", flush=True)
    measure_ours([list(map(with_unusual_code, models[options.week]))], options.size, 1, ["sandbox"])
    for peer in options.peers:
        theirs = measure_peer(peer, students)
        for mode, least in LEAST_SPEED_UPS.items():
            ratio = theirs / one_week[mode].seconds
            print(f"  {mode}: {ratio:.0f} times as fast (target at 200 notebooks: {least})")
            if ratio < least and options.size >= 200:
                misses.append(f"{mode} is not {least} times as fast as {peer}")
    if weeks:
        print(f"A term of {len(weeks)} weeks", flush=True)
        # Weeks differ in how long their students' own code takes, so each is also timed alone.
        with redirect_stdout(io.StringIO()):
            alone = [measure_ours([models[week]], options.size, 1) for week in weeks]
        for mode, term in measure_ours([models[week] for week in weeks], options.size, 1).items():
            ratio = term.seconds / sum(each[mode].seconds for each in alone)
            chosen = term.seconds / len(weeks) / one_week[mode].seconds
            print(f"  {mode}, each: {ratio:.2f} of its weeks alone, {chosen:.2f} of {options.week}")
            if ratio > 1:
                misses.append(f"with {mode}, each notebook takes longer in a term")
            if term.megabytes > MOST_MEGABYTES:
                misses.append(f"with {mode}, a term takes over {MOST_MEGABYTES} MB")
    sys.exit("\n".join(f"Missed: {miss}" for miss in misses) or None)


if __name__ == "__main__":
    main()
