"""`bayesbook feedback` with no student's code run."""

import subprocess
import sys
from collections import Counter

import pytest

from bayesbook.batch.intake.walk import walk
from bayesbook.batch.notebook_file import read_job
from bayesbook.batch.unrun import NOTEBOOKS_FOR_A_PROCESS, mark_unrun, marked_early
from tests import classroom
from tests.batch.desk import answering, feedback, feedback_on, opened, table, text_of
from tests.classroom import attempt, read_files, write_files
from tests.kernel_class import mending, worked_in_kernels

# As near to Windows as Linux comes. Libraries that look at the platform are loaded first.
ELSEWHERE = """
import multiprocessing.spawn, os, signal, sys, click, filelock, scipy.special
from bayesbook.cli import main
sys.platform = "elsewhere"
sys.modules.update(dict.fromkeys(["fcntl", "resource", "psutil", "bayesbook.batch.runner"]))
del os.fork, os.killpg, os.sched_getaffinity, signal.SIGHUP, signal.SIGKILL
main()
"""


def test_mended_mistakes_are_counted_from_notebooks_saved_in_a_kernel(tmp_path):
    pairs = [mending("week08", f"s{n}", slips=0.6, left=0) for n in range(3)]
    download = {"week.zip": classroom.download(worked_in_kernels(pairs, kernels=1))}
    read = feedback_on(tmp_path / "read", download, "--no-run")
    run = feedback_on(tmp_path / "run", download)
    for name in ("first-tries.csv", "results.csv"):
        assert table(read / name) == table(run / name)
    assert {row["status"] for row in table(read / "results.csv")} <= {"correct", "noted", "blank"}
    counted = Counter()
    for row in table(read / "first-tries.csv"):
        counted[row["part"]] += int(row["students"])
    made = Counter(
        p for first, _ in pairs for p, (s, _) in first.expected.items() if s == "incorrect"
    )
    assert made
    assert made <= counted
    assert "first answered" in text_of(read / "lecture.html")


def test_an_answer_that_needs_a_run_is_counted_as_neither_right_nor_wrong(tmp_path, browser):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').write('x')"
    files = attempt("coder", {"a.ipynb": answering(bikers_mean=code)})
    files |= attempt("plain", {"a.ipynb": answering(bikers_mean="5/12")})
    write_files(tmp_path / "in", files)
    done = feedback(tmp_path / "in", "--out", tmp_path / "out", "--no-run", "--no-sandbox")
    assert not (tmp_path / "ran").exists()
    assert "Answers that need a run: 1 of 2" in done.stdout
    page = opened(browser, tmp_path / "out/index.html")
    assert "1 of 2 answers would need a run" in page.inner_text("header")
    assert "Needs attention (0)" in page.inner_text("nav")
    assert "needs a run" in page.locator(".students tr").filter(has_text="coder").inner_text()
    told = text_of(tmp_path / "out/students/coder.html")
    assert "without running it" in told
    assert "run all of its cells" in told


@pytest.mark.parametrize("command", [["-m", "bayesbook"], ["-c", ELSEWHERE]], ids=["fork", "spawn"])
def test_it_is_the_default_without_a_sandbox_and_the_same_on_any_cores(tmp_path, command):
    names = (f"s{n}_4{n:02}_90{n:02}_a.ipynb" for n in range(4 * NOTEBOOKS_FOR_A_PROCESS))
    files = {name: answering(bikers_mean=f"{n}/12") for n, name in enumerate(names)}
    inputs = write_files(tmp_path / "in", files)
    feedback(inputs, "--out", tmp_path / "one", "--no-run", "--jobs", 1)
    options = ["--jobs", "2", *([] if ELSEWHERE in command else ["--no-run"])]
    done = subprocess.run(
        [sys.executable, *command, "feedback", inputs, "--out", tmp_path / "two", *options],
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert ("no sandbox" in done.stderr) == (ELSEWHERE in command)
    one, two = (read_files(tmp_path / name) for name in ("one", "two"))
    assert one.pop("return.zip") and two.pop("return.zip")
    assert one == two


@pytest.mark.parametrize("every", [1, 7, 1000])
def test_notebooks_marked_early_keep_their_places(tmp_path, every):
    numbers = range(100, 100 + 3 * NOTEBOOKS_FOR_A_PROCESS)
    notebooks = [answering(bikers_mean=f"0.{n}1") for n in numbers]
    early = {f"{n}.ipynb": each for n, each in enumerate(notebooks[::every])}
    marked = marked_early(walk([write_files(tmp_path, early | {"cut.ipynb": b"{"})]))
    assert len(marked) == len(early)
    results = mark_unrun(list(map(read_job, notebooks)), 2, marked)
    given = [result.exercises["bikers"].parts["bikers_mean"].read for result in results]
    assert given == [f"0.{n}1" for n in numbers]
