"""A cell that takes too much is named and left out."""

import pytest

from bayesbook.batch.runner import Runner, limits
from tests.batch.runner.notebooks import CHECK, CLINIC, LESSON, MEAN, POSTERIOR, job, statuses

FOREVER = "while True: pass"


@pytest.fixture(scope="module")
def run_briefly(landlock):
    with Runner(jobs=1, cell_timeout=1.5) as runner:
        yield lambda job: next(runner.run([job]))


def assert_only_the_middle_cell_was_lost(run, cell, cause):
    result = run(job(POSTERIOR, f"{MEAN}\n{cell}", CHECK, CLINIC))
    names = ("bikers_posterior", "bikers_mean", "clinic_mean")
    assert statuses(result, *names) == ["correct", "unreadable", "correct"]
    (note,) = result.notes
    assert note.startswith(f"Cell {len(LESSON) + 2} (`{MEAN}`) was left out")
    assert cause in note


@pytest.mark.parametrize("cell", [FOREVER, "import time; time.sleep(1000)", "sum(range(10**15))"])
def test_a_cell_that_hangs(run_briefly, cell):
    assert_only_the_middle_cell_was_lost(run_briefly, cell, "time limit")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("import os; os._exit(0)", "crashed"),
        ("import os; os.abort()", "crashed"),
        ("import ctypes; ctypes.string_at(0)", "crashed"),
        ("import os\nfor fd in range(3, 64):\n    try: os.close(fd)\n    except: pass", "crashed"),
        ("hog = np.ones(10**10)", "memory"),
        ("hog = []\nwhile True: hog.append(np.empty(10**7))", "memory"),
        ("with open('big', 'wb') as f:\n    while True: f.write(bytes(10**6))", "disk"),
        ("for n in range(10**9): open(str(n), 'w').close()", "disk"),
        ("while True: open('/dev/null', 'wb').write(bytes(10**6))", "disk"),
        (
            "import threading, time\nthreading.stack_size(2**16)\nfor _ in range(100):\n"
            "    threading.Thread(target=time.sleep, args=[99]).start()\ntime.sleep(99)",
            "threads",
        ),
    ],
)
def test_a_cell_that_crashes_or_hoards(run, cell, cause):
    assert_only_the_middle_cell_was_lost(run, cell, cause)


def test_a_flood_of_output_is_named_and_costs_nothing(run):
    result = run(job(f"for n in range(10**6): print(n)\n{MEAN}"))
    assert statuses(result, "bikers_mean") == ["correct"]
    (note,) = result.notes
    assert "output" in note


def test_an_answer_that_crashes_the_checker_costs_only_its_exercise(run):
    trap = "import os\nclass Trap:\n    __getattribute__ = lambda *_: os._exit(0)"
    result = run(job(trap, "bikers_mean = Trap()", CHECK, CLINIC))
    assert statuses(result, "bikers_mean", "clinic_mean") == ["unreadable", "correct"]


def test_many_hanging_cells_get_less_time_each(run_briefly, monkeypatch):
    monkeypatch.setattr(limits, "FULL_TIMEOUTS", 0.5)
    monkeypatch.setattr(limits, "HURRIED_SECONDS", 0.4)
    result = run_briefly(job(*[FOREVER] * 3, MEAN))
    assert statuses(result, "bikers_mean") == ["correct"]
    assert ["used up" in note for note in result.notes] == [False, True, True]


def test_a_notebook_that_keeps_crashing_is_given_up_without_a_pass(run, monkeypatch):
    monkeypatch.setattr(limits, "DROPPED_CELLS", 2)
    result = run(job(MEAN, CHECK, *["import os; os._exit(0)"] * 5))
    assert statuses(result, "bikers_mean") == ["unreadable"]
    assert "could not be run" in result.notes[0]
