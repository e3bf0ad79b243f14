"""Notebooks as students really leave them."""

import pytest

from bayesbook import catalogue
from bayesbook.batch.notebook_file import read_job
from bayesbook.batch.runner import Cell, Job, limits
from bayesbook.locations import NOTEBOOKS
from tests.batch.runner.notebooks import (
    CHECK,
    CLINIC,
    LESSON,
    MEAN,
    POSTERIOR,
    job,
    reported,
    reporting,
    statuses,
    verdict,
)

WRONG = "bikers_mean = 0.9"
BROKEN = "bikers_mean = 7 / (16"
ALL = "grader.check_all()"


@pytest.mark.parametrize("sheet", catalogue.weeks().values(), ids=catalogue.weeks())
def test_a_released_notebook_runs_cleanly_and_is_blank(run, sheet):
    result = run(read_job((NOTEBOOKS / sheet.file).read_bytes()))
    assert result.notes == ()
    assert list(result.exercises) == [entry.id for entry in sheet.exercises]
    assert {v.status for each in result.exercises.values() for v in each.parts.values()} == {
        "blank"
    }


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        ([MEAN, CHECK], "correct"),
        ([MEAN], "correct"),
        ([MEAN, WRONG], "incorrect"),
        ([MEAN, CHECK, WRONG], "correct"),
        ([WRONG, CHECK, MEAN], "incorrect"),
        ([WRONG, CHECK, MEAN, CHECK], "correct"),
        ([MEAN, CHECK, WRONG, CHECK, MEAN], "incorrect"),
        ([MEAN, CHECK, WRONG, ALL], "incorrect"),
        ([WRONG, CHECK, MEAN, ALL], "correct"),
        ([MEAN, CHECK, ALL, WRONG], "correct"),
        ([MEAN, CHECK, BROKEN, ALL], "correct"),
        ([MEAN, CHECK, "bikers_mean = None", ALL, WRONG], "correct"),
        ([CHECK, BROKEN, ALL, MEAN], "correct"),
        (["bikers_mean = 'dunno'", CHECK, ALL, MEAN], "unreadable"),
        ([MEAN, CHECK, "del bikers_mean"], "correct"),
        ([f"{MEAN}\n{CHECK}\n{WRONG}"], "correct"),
        (["bikers_mean = ...", CHECK, MEAN], "correct"),
        (["bikers_mean = ''", CHECK, MEAN], "correct"),
        ([CHECK, WRONG, MEAN], "correct"),
        ([BROKEN, CHECK, MEAN], "correct"),
        ([CHECK, BROKEN], "unreadable"),
        ([MEAN, BROKEN, CHECK], "unreadable"),
        ([MEAN, CHECK, BROKEN], "correct"),
    ],
)
def test_which_value_counts(run, cells, status):
    assert statuses(run(job(*cells)), "bikers_mean") == [status]


def test_a_late_answer_follows_from_the_value_that_was_checked(run):
    cells = ["bikers_posterior = Beta(7, 14)", CHECK, POSTERIOR, "bikers_mean = 1 / 3"]
    assert statuses(run(job(*cells)), "bikers_posterior", "bikers_mean") == ["incorrect", "follows"]


@pytest.mark.parametrize(
    "cells",
    [
        ["bikers_mean = top / 16", CHECK, "top = 7"],
        ["bikers_mean = top / bottom", CHECK, "bottom = top + 9", "top = 7"],
        ["bikers_mean = share(7)", CHECK, "def share(top):\n    return top / 16"],
        ["bikers_posterior = ...", "bikers_mean = bikers_posterior.mean()", CHECK, POSTERIOR],
        [WRONG, "bikers_mean = top / 16", CHECK, "top = 7"],
        [
            Cell("code", "shares = {}", 1),
            Cell("code", "bikers_mean = shares['bike']", 3),
            Cell("code", "shares['bike'] = 7 / 16", 2),
        ],
    ],
)
def test_an_answer_that_works_only_out_of_order_counts(run, cells):
    result = run(job(*cells))
    assert statuses(result, "bikers_mean") == ["correct"]
    (note,) = result.notes
    assert "restart and run all" in note


def test_a_wrong_answer_that_was_run_on_a_lower_value_gets_a_note(run):
    sources = {"top = 5": 1, "bikers_mean = top / 16": 3, "top = 7": 2}
    result = run(job(*(Cell("code", source, count) for source, count in sources.items())))
    assert statuses(result, "bikers_mean") == ["incorrect"]
    (note,) = result.notes
    assert "Restart and run all" in note


def test_the_workbooks_plots_are_not_drawn(run):
    imports = "import matplotlib.pyplot as plt\nfrom bayesbook import plots"
    probe = "plots.distributions(Beta(2, 3)) or plt.get_fignums()"
    assert reported(run(reporting(probe, imports))) == "[]"


@pytest.mark.parametrize(
    "cell",
    ["(" * 100_000, "1" + "+1" * 200_000, "-" * 100_000 + "1", "x = '\0'", "x = '\ud800"],
    ids=len,
)
def test_a_cell_that_cannot_be_parsed_costs_nothing_else(run, cell):
    result = run(job(f"clinic_mean = {cell}", MEAN))
    assert statuses(result, "clinic_mean", "bikers_mean") == ["unreadable", "correct"]


def test_a_retry_never_undoes_a_later_answer(run):
    result = run(job("bikers_mean = top / 16", WRONG, "top = 7"))
    assert statuses(result, "bikers_mean") == ["incorrect"]


@pytest.mark.parametrize(
    "cell",
    [
        "%pip install nothing-at-all",
        "pip install nothing-at-all",
        "%conda install nothing-at-all",
        "!ls",
        "files = !ls",
        "pwd",
        "%%bash\nls",
        "%matplotlib inline",
        "%matplotlib widget",
        "%config InlineBackend.figure_format = 'retina'",
        "%load_ext autoreload\n%autoreload 2",
        "stats.beta?",
        "help(len)",
        "display(Beta(2, 3))",
        "from IPython.display import Markdown, clear_output\nclear_output()\nMarkdown('hi')",
        "grader = 1",
        "open = sum = len = print = list = 3",
        "hint('bikers')",
        "practice()",
        "grader.progress()",
        "grader.export('week08.ipynb', pdf=False)",
        "from bayesbook.checklist import check_report\ncheck_report('my-project/report.qmd')",
        "hint('bikers', 'mean')",
        "%pylab inline",
        "import sys\nsys.stdout = None",
        "import os\nos.makedirs('a/b')\nos.chdir('a')\nnp.savetxt('x.txt', [1])",
        "import matplotlib.pyplot as plt\nplt.hist([1, 2])\nplt.tight_layout()\nplt.show()",
        "import matplotlib.pyplot as plt\nplt.title(r'$\\theta$')\nplt.savefig('plot.png')",
        "import pandas as pd\nprint(pd.DataFrame({'a': [1, 2]}).describe())",
        "from ipywidgets import interact\ninteract(lambda a: a, a=(1, 5))",
        "import scipy.signal, statistics, fractions, sqlite3",
        "np.linalg.inv(np.eye(300)) @ np.eye(300)",
    ],
)
def test_a_harmless_cell_changes_nothing(run, cell):
    result = run(job(cell, MEAN, CHECK, WRONG))
    assert result.notes == ()
    assert statuses(result, "bikers_mean") == ["correct"]


@pytest.mark.parametrize(
    "cells",
    [
        [f"%%time\n{MEAN}"],
        [f"%%capture\n{MEAN}"],
        [f"%time {MEAN}"],
        [f"!ls\n{MEAN}"],
        [f"    {MEAN}"],
        [f">>> {MEAN}"],
        ["7 / 16", "bikers_mean = _"],
        ["7 / 16", "3", "bikers_mean = __"],
        [Cell("code", "7 / 16", 31), "3", "bikers_mean = Out[31]"],
        ["import asyncio\nbikers_mean = await asyncio.sleep(0.01, 7 / 16)"],
        ["%%writefile mine.py\ntop = 7", "from mine import top\nbikers_mean = top / 16"],
        ["%pylab", "bikers_mean = mean(array([0.4, 0.475]))"],
        ["%time bikers_mean <- 7 / 4^2"],
        [POSTERIOR, "score = grader.check('bikers').score", "bikers_mean = 7 * score / 16"],
        [f"{MEAN}\npractice('bikers')"],
    ],
)
def test_an_answer_in_ipython_syntax_counts(run, cells):
    assert statuses(run(job(*cells)), "bikers_mean") == ["correct"]


@pytest.mark.parametrize(
    "line",
    ["x = 43.75%", "length(x)", "exit()", "quit()", "raise SystemExit", "input('Name? ')"],
)
def test_a_failed_cell_is_named_and_costs_only_its_own_answer(run, line):
    result = run(job(POSTERIOR, f"{line}\n{MEAN}", CHECK, CLINIC))
    names = ("bikers_posterior", "bikers_mean", "clinic_mean")
    assert statuses(result, *names) == ["correct", "unreadable", "correct"]
    (note,) = result.notes
    assert note.startswith(f"Cell {len(LESSON) + 2} (`{line}`)")


def test_notes_are_capped(run):
    notes = run(job(*["1 / 0"] * 40)).notes
    assert len(notes) == limits.NOTES
    assert notes[-1].startswith(f"{41 - limits.NOTES} more")


def test_an_answer_in_a_markdown_cell_gets_a_note(run):
    example = Cell("markdown", "Like this:\n```\nclinic_mean = 1.5\n```")
    result = run(job(Cell("markdown", MEAN), Cell("markdown", "bikers_reason = ..."), example))
    assert statuses(result, "bikers_mean", "clinic_mean") == ["unreadable", "blank"]
    (note,) = result.notes
    assert "`bikers_mean`" in note
    assert "choose Code" in note


def test_own_words_are_mended_as_in_the_live_notebook(run):
    result = run(job('bikers_words = r"""The data say "twelve""""'))
    assert statuses(result, "bikers_words") == ["noted"]


def test_a_practice_cell_is_not_run_but_a_cell_that_mentions_practice_is(run):
    cells = ["top = 7\npractice('bikers', seed=3)", "%%practice bikers seed=3\ntop = 1"]
    result = run(job(*cells, "bikers_mean = top / 16"))
    assert statuses(result, "bikers_mean") == ["correct"]


@pytest.mark.parametrize(
    "lesson", [(), LESSON[1:], LESSON[:1], (*LESSON[:2], "print(1)", *LESSON[2:]), LESSON * 2]
)
def test_a_changed_lesson_gives_the_same_verdicts(run, lesson):
    assert run(job(POSTERIOR, WRONG, lesson=lesson)) == run(job(POSTERIOR, WRONG))


def test_a_copy_with_an_older_lesson_does_not_see_todays_variables(run):
    names = "sorted(name for name in globals() if name[0] != '_')"
    older = [LESSON[0], Cell("code", "top = 7", id="lesson-2")]
    seen = [reported(run(reporting(names, lesson=each))) for each in (LESSON, older)]
    assert set(eval(seen[0])) - set(eval(seen[1]))


def test_a_line_added_to_a_lesson_cell_is_run(run):
    lesson = (*LESSON[:-1], f"{LESSON[-1]}\ntop = 7")
    assert statuses(run(job("bikers_mean = top / 16", lesson=lesson)), "bikers_mean") == ["correct"]


def test_a_review_sheet_is_marked_on_its_own_numbers(run):
    from bayesbook import variant
    from bayesbook.models import beta_binomial

    mean = beta_binomial(**variant("bikers", seed=3).given).mean()
    sheet = catalogue.saved_sheet("review", {"bikers": 3})
    result = run(Job(sheet, (Cell("code", f"bikers_mean = {mean}"),)))
    assert verdict(result, "bikers_mean").status == "correct"


def test_unseeded_generators_differ_within_a_notebook(run):
    draw = "np.random.default_rng().random()"
    assert reported(run(reporting(f"{draw} == {draw}"))) == "False"


def test_results_come_in_order_though_the_first_finishes_last(runner):
    jobs = [reporting(0, "import time; time.sleep(0.5)"), *map(reporting, range(1, 6))]
    assert list(map(reported, runner.run(jobs))) == list("012345")
