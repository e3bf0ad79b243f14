import atexit
import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

import bayesbook
from bayesbook import catalogue, course
from bayesbook.render.notebooks import opening_cells
from bayesbook.student.record import Record

SET_UP = opening_cells("week08", "", [])[1]["source"]


class Notebook:
    """A real IPython shell, after the set-up cell."""

    def __init__(self):
        self.shell = InteractiveShell.instance(
            config=Config({"HistoryManager": {"enabled": False}})
        )
        self.shell.display_formatter.active_types = ["text/plain", "text/markdown"]
        self.shell.display_formatter.formatters["text/markdown"].enabled = True
        self.shell.set_next_input = lambda text, replace: setattr(self, "cell", text)
        self.run(SET_UP)

    def run(self, source):
        """Returns what the cell shows, and leaves what the cell has become in `cell`."""
        self.cell = source
        with capture_output() as captured:
            self.shell.run_cell(source).raise_error()
        shown = (o.data.get("text/markdown") or o.data["text/plain"] for o in captured.outputs)
        return " ".join(" ".join([captured.stdout, *shown]).split())

    def answer(self, **lines):
        cell = self.cell
        for key, line in lines.items():
            cell = re.sub(rf"(?m)^practice_{key} .*$", lambda _, line=line: line, cell)
        return self.run(cell)

    def update(self, failures_of):
        exercise, seed = re.match(r"%%practice (\w+) seed=(\d+)", self.cell).groups()
        given = bayesbook.variant(exercise, int(seed)).given
        alpha = given["prior"].alpha + given["successes"]
        beta = given["prior"].beta + failures_of(given)
        return self.answer(posterior=f"practice_posterior = Beta({alpha}, {beta})")


def right(given):
    return given["trials"] - given["successes"]


def all_trials(given):
    return given["trials"]


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    (tmp_path / ".bayesbook").mkdir()
    monkeypatch.chdir(tmp_path)
    notebook = Notebook()
    yield notebook
    atexit.unregister(notebook.shell.atexit_operations)
    notebook.shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


def test_the_cell_becomes_a_problem_that_shows_itself_again(notebook):
    story = bayesbook.variant("bikers", 3).story
    assert story in notebook.run("practice('bikers', seed=3)  # for Tuesday")
    cell = notebook.cell
    assert cell.startswith("%%practice bikers seed=3 ")
    assert "# for Tuesday" in cell
    assert "bikers_" not in cell
    notebook.run(SET_UP)
    assert story in notebook.run(cell)
    assert notebook.cell == cell


@pytest.mark.parametrize("source", ["x = 1\npractice()", "x = practice()", f"{SET_UP}\npractice()"])
def test_a_cell_with_other_code_is_kept(notebook, source):
    assert "a new cell of its own" in notebook.run(source)
    assert notebook.cell == source


@pytest.mark.parametrize("name", ["8", "'week08'", "'Week 8'", "'8'"])
def test_a_week_can_be_named(notebook, name):
    notebook.run(f"practice({name})")
    assert notebook.cell.split()[1] in [entry.id for entry in catalogue.week("week08").exercises]


@pytest.mark.parametrize("name", ["beta-binomial", "Beta_Binomial", "The Beta-Binomial model"])
def test_a_topic_can_be_named(notebook, name):
    notebook.run(f"practice({name!r})")
    assert course.exercise(notebook.cell.split()[1]).topic.name == "beta-binomial"


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("practice('biker')", 'Did you mean practice("bikers")'),
        ("practice(40)", "no notebook called 'week40'"),
        ("practice('bikers', seed='x')", "whole number"),
        ("%%practice bikers sed=3\npractice_mean = 1", "first line"),
        ("%%practice bikers seed=3 stamp=000000\npractice_mean = 1", "has changed this problem"),
    ],
)
def test_what_cannot_be_set_or_checked_is_explained(notebook, tmp_path, source, advice):
    assert advice in notebook.run(source)
    assert notebook.cell == source
    assert not Record(tmp_path).attempts()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("practice_mean = 0.3 or 0.4", "one"),
        ("practice_mean == 0.3", "without setting it"),
        ("practice_mean = 1 / 0", "divides by zero"),
        ("practice_mean = (1 + 2", "lost its partner"),
    ],
)
def test_a_slip_in_one_answer_spoils_no_other(notebook, line, cause):
    notebook.run("practice('bikers', seed=3)")
    notebook.update(right)
    shown = notebook.answer(mean=line, words='practice_words = r"""the "data""""')
    assert bayesbook.variant("bikers", 3).story in shown
    assert "[Correct] practice_posterior" in shown
    assert "[Can't read] practice_mean" in shown
    assert "[Noted] practice_words" in shown
    assert cause in shown


def test_working_is_shown_and_its_failures_are_named(notebook):
    notebook.run("practice('bikers', seed=3)")
    shown = notebook.run(f"{notebook.cell}\nhalf = length(4)\n%precision 3\n1234 * 2")
    assert "This line failed: half = length(4) For R" in shown
    assert "2468" in shown


def test_statements_of_several_lines_stay_whole(notebook):
    notebook.run("practice('bikers', seed=3)")
    working = "if False:\n    x = 1\n# otherwise\nelse:\n    x = [\n0.1,\n][0]\n practice_mean = x"
    shown = notebook.answer(mean=working, words='practice_words = """one\ntwo""""\nhint()')
    assert "practice_mean I read: 0.1 " in shown
    assert "[Noted] practice_words I read: one two" in shown
    assert "Hint 1" in shown


def test_practice_and_the_notebook_never_see_each_other(notebook):
    notebook.run("bikers_posterior = Beta(7, 9)\ntop = 7")
    notebook.run("practice('bikers', seed=3)")
    notebook.update(right)
    assert "[Blank] practice_posterior" in notebook.answer(posterior="top = 0")
    notebook.run(f"{notebook.cell}\nbikers_posterior = 5%\ngrader.check('bikers')")
    notebook.run("bikers_mean = top / 16")
    shown = notebook.run("print(grader.check('bikers'))")
    assert "[Correct] bikers_posterior" in shown
    assert "[Correct] bikers_mean" in shown


def test_a_scratch_cell_sees_a_practice_cells_variables_but_no_answer_may_rest_on_them(notebook):
    notebook.run("practice('bikers', seed=3)")
    notebook.answer(posterior="top <- 7\npractice_posterior <- Beta(top, 9)")
    assert "0.4375" in notebook.run("print(practice_posterior.mean())")
    notebook.run("bikers_mean = top / 16")
    assert "from a practice cell" in notebook.run("print(grader.check('bikers'))")
    notebook.run("top = 7\nbikers_mean = top / 16")
    assert "[Correct] bikers_mean" in notebook.run("print(grader.check('bikers'))")


def test_hints_advance_inside_the_cell(notebook):
    notebook.run("practice('bikers', seed=3)")
    assert "Hint 1 of 3 for practice_posterior" in notebook.run(f"{notebook.cell}\nhint()")
    assert "Hint 2 of 3" in notebook.run(notebook.cell)


def test_a_function_can_be_an_answer(notebook):
    notebook.run("practice('selftrust', seed=1)")
    shown = notebook.answer(
        weight="def share(a, b):\n    return a / (a + b)\n\n"
        "def practice_weight(n, sigma, tau):\n    return share(n / sigma**2, 1 / tau**2)"
    )
    assert "[Correct] practice_weight" in shown


def test_practice_goes_after_a_mistake_until_it_is_cured(notebook):
    notebook.run("bikers_posterior = Beta(7, 14)\ngrader.check('bikers')")
    for failures_of in (all_trials, right, all_trials, right, right):
        assert "trials as failures" in notebook.run("practice()")
        notebook.run("practice('bikers')")
        notebook.update(failures_of)
    notebook.run(SET_UP)
    notebook.run("grader.check('bikers')")
    assert "not tried this one yet" in notebook.run("practice()")
    idea = course.mistake_label("bikers", "trials_as_failures").idea
    assert f"Put behind you {idea.title}" in notebook.run("print(grader.progress())")


def test_an_unwritable_record_stops_nothing(notebook, tmp_path):
    Record(tmp_path).path.mkdir()
    assert "Not yet" in notebook.run(
        "bikers_posterior = Beta(7, 14)\nprint(grader.check('bikers'))"
    )
    assert "trials as failures" in notebook.run("practice()")
    assert "could not be written" in notebook.run("print(grader.progress())")


@pytest.mark.parametrize("tool", ["otter", "nbgrader"])
def test_grading_tools_neither_practise_nor_record(notebook, tmp_path, monkeypatch, tool):
    notebook.run("practice('bikers')")
    cell = notebook.cell
    if tool == "otter":
        monkeypatch.setattr("otter.Notebook._grading_mode", True)
        monkeypatch.setattr("otter.Notebook._tests_dir_override", catalogue.AUTOGRADER / "week08")
    else:
        monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    notebook.run(SET_UP.replace('"week08"', '"week00"'))
    notebook.run(SET_UP)
    notebook.cell = cell
    assert notebook.update(all_trials) == notebook.run("practice()") == ""
    notebook.run("bikers_mean = 0.1\ngrader.check('bikers')")
    assert not Record(tmp_path).attempts()
