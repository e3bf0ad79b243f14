"""`bayesbook feedback` against `otter run` and nbgrader, on the same distinct notebooks.

Run from the repository's root, with `.venv/bin/python -m benchmarks.feedback`. Every tool gets all
the cores and is timed from its start to its last page, so the peers take half an hour on two.
It exits non-zero if a target is missed.
"""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from bayesbook import catalogue
from bayesbook.batch.runner.pool import cores
from tests import classroom
from tests.classroom import Student

TOOLS = Path(sys.executable).parent
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
    "PYTHONDONTWRITEBYTECODE": "",
}
LEAST_SPEED_UPS = {30: 10, 200: 30}
MOST_MEGABYTES = 500
SAVED_FIGURE_BYTES = 20_000
REPEATS = 3


class Measure(NamedTuple):
    seconds: float
    megabytes: float


def ours(desk: Path, students: list[Student]) -> Measure:
    """From a Blackboard zip to every page, with the peak memory of the coordinating process."""
    (desk / "download.zip").write_bytes(classroom.zipped(classroom.download(students)))
    command = [TOOLS / "bayesbook", "feedback", "download.zip", "--out", "out"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    peak, started = 0, time.perf_counter()
    with psutil.Popen(command, cwd=desk, env=ENVIRONMENT, **quiet) as coordinator:
        while coordinator.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, coordinator.memory_info().rss)
            time.sleep(0.02)
    seconds = time.perf_counter() - started
    confirm_verdicts(desk / "out/results.csv", students)
    return Measure(seconds, peak / 1e6)


def confirm_verdicts(results: Path, students: list[Student]) -> None:
    with results.open(encoding="utf-8-sig", newline="") as file:
        found = {(row["student"], row["part"]): row["status"] for row in csv.DictReader(file)}
    for student in students:
        for part, (status, _) in student.expected.items():
            assert found[student.user, part] == status, (student.user, part)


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
    courses = [desk / f"course{core}" for core in range(min(cores(), len(students)))]
    for core, course in enumerate(courses):
        run(desk, "bayesbook", "export", "nbgrader", course.name)
        share = students[core :: len(courses)]
        files = {f"submitted/{each.user}/{week.name}/{week.file}": each.notebook for each in share}
        classroom.write_files(course, files)

    def grade(course: Path) -> None:
        run(course, "nbgrader", "autograde", week.name)
        run(course, "nbgrader", "generate_feedback", week.name)

    seconds = on_all_cores(grade, courses)
    assert len(list(desk.glob("*/feedback/*/*/*.html"))) == len(students)
    return seconds


PEERS = {"otter": otter, "nbgrader": nbgrader}


def run(folder: Path, tool: str, *arguments: str) -> None:
    command = [TOOLS / tool, *arguments]
    subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True, capture_output=True)


def on_all_cores(work: Callable[[Path], None], folders: Iterable[Path]) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(cores()) as threads:
        list(threads.map(work, folders))
    return time.perf_counter() - started


def measure(tool: Callable, students: list[Student]):
    with tempfile.TemporaryDirectory() as desk:
        return tool(Path(desk), students)


def report(name: str, size: int, seconds: float, remark: str) -> None:
    each = 1000 * seconds / size
    print(f"{name:10}{size:6} notebooks{seconds:9.1f} s{each:8.0f} ms each  {remark}", flush=True)


def compare(students: list[Student], peers: list[str]) -> tuple[float, list[str]]:
    """Our median time, and the targets that it misses."""
    size, misses = len(students), []
    seconds, megabytes = statistics.median_low(measure(ours, students) for _ in range(REPEATS))
    report("bayesbook", size, seconds, f"{megabytes:.0f} MB")
    least = max((ratio for at, ratio in LEAST_SPEED_UPS.items() if size >= at), default=0)
    for name in peers:
        theirs = measure(PEERS[name], students)
        report(name, size, theirs, f"{theirs / seconds:.1f} times as long")
        if theirs / seconds < least:
            misses.append(f"for {size} notebooks, we are not {least} times as fast as {name}")
    return seconds, misses


def scale(students: list[Student], usual_seconds_each: float) -> list[str]:
    size, misses = len(students), []
    seconds, megabytes = measure(ours, students)
    report("bayesbook", size, seconds, f"{megabytes:.0f} MB")
    if seconds / size > usual_seconds_each:
        misses.append(f"each notebook takes longer in a class of {size}")
    if megabytes > MOST_MEGABYTES:
        misses.append(f"the coordinator takes over {MOST_MEGABYTES} MB")
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--week", default="week08", choices=catalogue.weeks())
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 200], metavar="N")
    parser.add_argument("--peers", nargs="*", default=list(PEERS), choices=PEERS)
    parser.add_argument("--large", type=int, default=2000, metavar="N", help="0 leaves it out")
    options = parser.parse_args()
    count = max(options.large, *options.sizes)
    students = classroom.generated_class([options.week], count, figure_bytes=SAVED_FIGURE_BYTES)

    print(f"{options.week} on {cores()} cores", flush=True)
    for tool in (ours, *map(PEERS.get, options.peers)):
        measure(tool, students[:1])  # This writes each tool's bytecode and font caches.
    misses = []
    for size in sorted(options.sizes):
        seconds, missed = compare(students[:size], options.peers)
        misses += missed
    if options.large:
        misses += scale(students[: options.large], seconds / size)
    sys.exit("\n".join(f"Missed: {miss}" for miss in misses) or None)


if __name__ == "__main__":
    main()
