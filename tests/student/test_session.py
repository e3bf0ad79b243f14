import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from bayesbook.student.prose_cells import mend

SET_UP = """
import numpy as np
from bayesbook import Beta, start
grader, hint, practice = start("week08")
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a cell in a real IPython shell, after the set-up cell."""
    monkeypatch.chdir(tmp_path)
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.run_cell(SET_UP)
    yield lambda source, cell=None: shell.run_cell(source, cell_id=cell).result
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


def verdict(run, part="bikers_mean"):
    return run('grader.check("bikers")').feedback.parts[part]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("bikers_mean <- 5/12", "assigns with `=`"),
        ("bikers_mean == 5/12", "without setting it"),
        ("biker_mean = 5/12", "It sets `biker_mean`"),
        ("# bikers_mean = 5/12", "without setting it"),
        ("bikers_mean = 43.75%", "percentage"),
        ("bikers_mean = qbeta(0.5, 7, 9)", ".ppf("),
        ("bikers_mean = mean(rbeta(100, 7, 9))", "np.mean"),
        ("bikers_mean = c(1, 2)", "[1, 2, 3]"),
        ("set.seed(1)\nbikers_mean = 0.4", "np.random.seed"),
        ("bikers_mean = TRUE", "`True`"),
        ("x = 1\nbikers_mean = 7 / (2)(8)", "To multiply, write `2"),
        ("sum = 3\nbikers_mean = sum([7]) / 16", "reused a function's name"),
        ("bikers_mean = 0.66^2", "not a power"),
        ("bikers_mean = “0.44”", "curly"),
        ("lambda = 3\nbikers_mean = 0.4", "`lambda`"),
        ("bikers_mean = ... 0.44", "three dots"),
        ("bikers_mean = 0,07", "point"),
        ("bikers_mean = b", "quotes"),
        ("bikers_mean = (b)", "quotes"),
        ("bikers_mean = .mean()", "before the dot"),
        ("bikers_mean = Beta(7, 9).sd()", "`.std()`"),
        ("bikers_mean = (7, 9).mean()", "give its family"),
        ("bikers_mean = Family(7, 9).mean()", "In place of `Family`"),
        ("bikers_mean = 3:7", "np.arange"),
        ("bikers_mean = (7 / 16", "bracket"),
        ("x = [1, 2]\nbikers_mean = np.quantile(x, 0.05, 0.95)", "square brackets"),
        ("bikers_mean = biker_posterior.mean()", "Did you mean `bikers_posterior`"),
        ("bikers_mean = 7/16\nprint(nothing)", "has not met `nothing`"),
    ],
)
def test_an_old_value_is_never_ticked(run, source, cause):
    run("bikers_mean = 7/16", cell="answer")
    assert verdict(run).status == "correct"
    run(source, cell="answer")
    assert verdict(run).status == "unreadable"
    assert cause in verdict(run).message
    run("bikers_mean = 7/16", cell="answer")
    assert verdict(run).status == "correct"


def test_rerunning_the_set_up_cell_does_not_revive_an_old_value(run):
    run("bikers_mean = 7/16")
    run("bikers_mean <- 5/12")
    run(SET_UP)
    assert verdict(run).status == "unreadable"


def test_scratch_work_elsewhere_leaves_an_answer_alone(run):
    run("bikers_mean = 7/16", cell="answer")
    run("bikers_mean == 0.4375", cell="scratch")
    run("print(bikers_mean / 0)", cell="scratch")
    assert verdict(run).status == "correct"


def test_a_failure_in_a_shared_cell_spares_the_answers_above_it(run):
    run("bikers_posterior = Beta(7, 9)\nbikers_mean = qbeta(0.5, 7, 9)")
    assert verdict(run, "bikers_posterior").status == "correct"
    assert verdict(run).status == "unreadable"


def test_a_silent_caret_is_pointed_out(run):
    run("bikers_mean = 7 / (4^2)")
    assert "not a power" in verdict(run).message


def test_a_caret_is_pointed_out_once(run):
    run(SET_UP.replace("week08", "week00"))
    run("translate_power = 7^4")
    assert repr(run('grader.check("translate")')).count("In Python ^") == 1


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("x = rbeta(10, 2, 2)", "Tip: rbeta is R"),
        ("plots.update(1)", "run the cell above"),
        ("hint(bikers)", 'quotes round it: "bikers"'),
        ("progress()", "Put grader. in front"),
        ("grader.check_all", "Add brackets"),
        ("bayesbook review midterm", "File > New > Terminal"),
        ("hint()", 'between the brackets.\nThis notebook has "bikers", "proportional"'),
        ("grader.check()", 'This notebook has "bikers"'),
        ('hint("Exercise 1")', 'This notebook has "bikers"'),
    ],
)
def test_a_slip_in_any_cell_gets_advice(run, capsys, source, advice):
    run(source)
    assert advice in capsys.readouterr().out


def test_after_a_restart_the_advice_is_to_run_the_answers_and_not_to_retype_them(run):
    assert "not been run" in verdict(run).message
    assert "Run All Cells" in repr(run('grader.check("bikers")'))
    assert "Run All Cells" in repr(run("grader.check_all()"))
    run("bikers_mean = ...")
    assert "three dots" in verdict(run).message
    assert "Run All Cells" not in repr(run('grader.check("bikers")'))


def test_hints_advance_and_move_to_the_first_unfinished_part(run):
    assert "Hint 1 of 3 for bikers_posterior" in repr(run('hint("bikers")'))
    assert "Hint 2 of 3" in repr(run('hint("bikers")'))
    run("bikers_posterior = Beta(7, 9)")
    assert "Hint 1 of 2 for bikers_mean" in repr(run('hint("bikers")'))


def test_a_check_runs_otters_tests_and_writes_no_log(run, tmp_path):
    run("clinic_posterior = (23, 6); clinic_mean = 138")
    card = run('grader.check("clinic")')
    assert [result.passed for result in card.test_case_results] == [True, False]
    assert "require(" not in repr(card) + card._repr_html_()
    assert not (tmp_path / ".OTTER_LOG").exists()


def test_a_mistyped_exercise_gets_a_guess(run, capsys):
    run('grader.check("biker")')
    assert 'Did you mean "bikers"?' in capsys.readouterr().out


def test_a_students_markup_stays_text(run):
    run('bikers_words = "<script>alert(1)</script>"')
    assert "<script>" not in run('grader.check("bikers")')._repr_html_()


@pytest.mark.parametrize(
    ("source", "prose"),
    [
        (r'x_words = r""" \theta and \beta """', r"\theta and \beta"),
        (r'x_words = "\theta and \beta"', r"\theta and \beta"),
        (r'x_words = "\underline{it}"', r"\underline{it}"),
        ('x_words = r"""they said "90%""""', 'they said "90%"'),
        ('x_words = "my "friend" is wrong"', 'my "friend" is wrong'),
        ("x_words = 'it's wrong'", "it's wrong"),
        ('x_words = "one\ntwo"\nx_mean = 3', "one\ntwo"),
        ("x_words = “curly”", "curly"),
    ],
)
def test_prose_never_breaks_its_cell(source, prose):
    namespace = {}
    exec(mend(source), namespace)
    assert namespace["x_words"].strip() == prose
