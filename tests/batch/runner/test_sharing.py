"""A notebook that follows others through one worker gets what it would have got alone."""

import re
from dataclasses import replace

import pytest

from bayesbook.address import colab_install
from bayesbook.batch.notebook_file import read_job
from bayesbook.batch.runner import Cell, Runner, limits, pool
from bayesbook.batch.runner.launchers import Forking, Spawning
from bayesbook.batch.runner.lessons import lesson_for
from tests import classroom
from tests.batch.runner.notebooks import CLINIC, LESSON, MEAN, job, reported, reporting, statuses
from tests.notebook.beginners import careless

UNSEEDED = (
    "[np.random.rand(), np.random.default_rng().random(), stats.norm.rvs(), Beta(2, 3).rvs(),"
    " random.random(), np.random.RandomState().rand()]"
)


@pytest.fixture(scope="module")
def in_turn(landlock):
    with Runner(jobs=1, cell_timeout=1.5) as runner:
        yield lambda *jobs: list(runner.run(jobs))


@pytest.fixture
def workers(monkeypatch):
    """Gains an item for each worker that is started."""
    started = []
    for launcher in (Forking, Spawning):

        def counted(self, lesson, start=launcher.worker):
            started.append(lesson)
            return start(self, lesson)

        monkeypatch.setattr(launcher, "worker", counted)
    return started


@pytest.fixture
def with_lesson(monkeypatch):
    """Adds a cell to the released lesson, and returns the cells that a notebook opens with."""

    def add(cell):
        lesson = replace(lesson_for(job("stats.norm, pandas")), cells=(*LESSON, cell))
        monkeypatch.setattr(pool, "lesson_for", lambda _: lesson)
        return lesson.cells

    return add


@pytest.mark.parametrize("sandbox", [True, False])
def test_only_unusual_notebooks_cost_a_process(workers, landlock, sandbox):
    unusual = job("import os", MEAN)
    with Runner(jobs=1, sandbox=sandbox) as runner:
        results = list(runner.run([job(MEAN), unusual, job(MEAN), job(MEAN)]))
    assert len(workers) == 2
    assert results == [results[0]] * 4
    assert statuses(results[0], "bikers_mean") == ["correct"]


def test_copies_from_colab_and_with_an_edited_lesson_share_too(in_turn, workers):
    colab = (colab_install("https://example.org/workbook.zip") + LESSON[0], *LESSON[1:])
    edited = (*LESSON[:-1], LESSON[-1].replace("10000", "500"))
    results = in_turn(*(reporting("len(rates)", lesson=each) for each in (colab, edited, LESSON)))
    assert list(map(reported, results)) == ["10000", "500", "10000"]
    assert len(workers) == 1


def edition(*cells):
    """The opening of a copy that was handed out before the lesson changed."""
    sources = (LESSON[0], *cells)
    return [Cell("code", source, id=f"lesson-{at}") for at, source in enumerate(sources)]


def test_each_edition_of_a_lesson_is_run_once_in_a_worker_of_its_own(in_turn, workers):
    older, oldest = (edition(f"import os\nimport random\nkept = [{n}, {UNSEEDED}]") for n in (1, 2))
    probes = [
        reporting(f"[kept, {UNSEEDED}]", "kept.append(3)", lesson=each) for each in (older, oldest)
    ]
    together = in_turn(*probes * 3)
    assert len(workers) == 2
    assert [reported(each)[:3] for each in together[:2]] == ["[[1", "[[2"]
    assert together == [in_turn(each)[0] for each in probes] * 3


@pytest.mark.parametrize(
    "cell",
    ["1 / 0", "while True: pass", "print('.' * 2_000_000)", CLINIC, "grader.check('clinic')"],
)
def test_an_opening_with_something_to_tell_is_run_for_each_notebook(in_turn, cell):
    probe = job(MEAN, "clinic_mean = 0.2", lesson=edition(cell))
    assert in_turn(probe, probe) == in_turn(probe) * 2


def test_careless_notebooks_get_the_same_results(in_turn, workers):
    def without_magics(book):
        cells = [c for c in book["cells"] if not re.search(r"(?m)^%\w|await|\.score", c["source"])]
        return book | {"cells": cells}

    jobs = [read_job(classroom.saved(without_magics(careless(seed)))) for seed in range(60)]
    together = in_turn(*jobs)
    assert len(workers) < len(jobs) / 10
    assert together == [in_turn(each)[0] for each in jobs]


@pytest.mark.parametrize(
    "change",
    [
        "numbers.append(9); table['a'][0] = 9; same[1] = 9",
        "table['a'] *= 2; rng.random(); draw(); frozen.rvs(); np.random.seed(5); random.seed(5)",
        "frame.columns.values[0] = 'z'; frame['a'] = 0",
        "del numbers, draw; Beta = np = stats = 3; left_behind = 1",
        "np.pi = 3",
    ],
)
def test_nothing_carries_over(in_turn, with_lesson, change):
    lesson = with_lesson(
        "import random\nimport pandas as pd\nnumbers = same = [1, 2]\ntable = {'a': np.ones(2)}\n"
        "rng = np.random.default_rng(1)\nfrozen = stats.norm(0, 1)\n"
        "frame = pd.DataFrame({'a': [1]})\ndef draw(): return rng.random()"
    )
    seen = f"[numbers, table, draw(), frozen.rvs(), list(frame.items()), np.pi, {UNSEEDED}]"
    probe = reporting(seen, "same.append(3)", "left_behind", lesson=lesson)
    (alone,) = in_turn(probe)
    assert reported(alone).startswith("[[1, 2, 3]")
    assert in_turn(probe, job(change, lesson=lesson), probe)[::2] == [alone, alone]


@pytest.mark.parametrize(
    "cell",
    [
        "def draw(rng=np.random.default_rng(1)): return rng.random()",
        "draw = (lambda rng: lambda: rng.random())(np.random.default_rng(1))",
        "left = (n for n in range(9))\ndef draw(): return sum(left)",
    ],
)
def test_a_lesson_that_cannot_be_copied_is_not_shared(in_turn, with_lesson, cell):
    probe = reporting("draw()", lesson=with_lesson(cell))
    assert in_turn(probe, probe, probe) == in_turn(probe) * 3


def test_unseeded_numbers_do_not_depend_on_what_was_marked_before(in_turn):
    answer = "simulate_draws = Beta(3, 9).rvs(5000, random_state=1)"
    probe = reporting(UNSEEDED, "import random", answer, "grader.check_all()")
    assert len(set(map(reported, in_turn(probe, probe, probe) + in_turn(probe)))) == 1


def test_unusual_code_runs_where_no_other_notebook_has_been(in_turn):
    search = "any(type(o).__name__ == 'Verdict' and 'my sec' + 'ret' in o.read for o in everything)"
    look = reporting(search, "import gc\neverything = gc.get_objects()")
    _, found = in_turn(job("bikers_words = 'This is my secret sentence.'"), look)
    assert reported(found) == "False"


def test_an_array_that_is_not_filled_shows_nothing_of_earlier_notebooks(in_turn):
    fill = "np.full(size, 7.25)"
    unfilled = "np.multiply(np.ones(size), 2, where=False, out=None)"
    earlier = job(f"kept = [{fill} for size in range(200, 9000, 50)]\ndel kept")
    probe = reporting(f"any(7.25 in {unfilled} for size in range(200, 9000, 50))")
    assert reported(in_turn(earlier, probe)[1]) == "False"


@pytest.mark.parametrize(
    ("cell", "cause"), [("while True: pass", "time limit"), ("hog = np.ones(10**10)", "memory")]
)
def test_a_cell_that_breaks_a_limit_costs_only_itself(in_turn, cell, cause):
    before, broken, after = in_turn(job(MEAN), job(MEAN, cell, CLINIC), job(MEAN))
    assert before == after
    assert statuses(broken, "bikers_mean", "clinic_mean") == ["correct", "correct"]
    assert [cause in note for note in broken.notes] == [True]


def test_a_worker_that_has_grown_is_replaced(workers, landlock):
    hoard = job(f"hoard = np.ones({limits.KEPT_BYTES // 4})")
    with Runner(jobs=1) as runner:
        list(runner.run([hoard, job(MEAN), job(MEAN)]))
    assert len(workers) == 2
