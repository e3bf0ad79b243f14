import otter
import pytest

from bayesbook import course
from tests.notebook.conftest import SET_UP


def test_rerunning_the_set_up_cell_does_not_revive_an_old_value(live):
    live.run("bikers_mean = 7/16")
    live.run("bikers_mean = 5/(12")
    live.run(SET_UP)
    assert live.verdict().status == "unreadable"


def test_an_answers_cell_that_now_sets_another_name_is_not_ticked(live):
    live.run("bikers_mean = 7/16", cell="mine")
    live.run("biker_mean = 5/12", cell="mine")
    assert "It sets `biker_mean`" in live.verdict().message


def test_scratch_work_elsewhere_leaves_an_answer_alone(live):
    live.run("bikers_mean = 7/16", cell="answer")
    for scratch in ("bikers_mean == 0.5", "print(bikers_mean / 0)", "bikers_mean is None"):
        live.run(scratch, cell="scratch")
    assert live.verdict().status == "correct"


def test_with_no_cell_ids_only_a_true_comparison_leaves_an_answer_alone(live):
    live.run("bikers_mean = 7/16")
    live.run("bikers_mean == 0.4375")
    assert live.verdict().status == "correct"
    live.run("bikers_mean == 0.5")
    assert live.verdict().status == "unreadable"


def test_with_no_cell_ids_a_value_in_its_stubs_place_is_pointed_out(live):
    live.run("bikers_posterior = Beta(7, 9)")
    live.run("7 / 16")
    assert (live.verdict().status, live.verdict().read) == ("unreadable", "7 / 16")
    live.run("bikers_mean = ...")
    assert live.verdict().status == "blank"


def test_a_failure_spares_the_answers_above_it_unless_it_was_still_building_them(live):
    building = "simulate_draws = [0.3]\nfor i in range(9):\n    simulate_draws.append(1 / 0)"
    live.run(f"bikers_posterior = Beta(7, 9)\n{building}\nbikers_mean = 7/16")
    parts = ("bikers_posterior", "simulate_draws", "bikers_mean")
    assert [live.verdict(part).status for part in parts] == ["correct", "unreadable", "unreadable"]


def test_a_check_in_the_answers_own_cell_sees_the_mended_answer(live):
    live.run("bikers_mean = 7/(16", cell="answer")
    card = live.run("bikers_mean = 7/16\ngrader.check('bikers')", cell="answer")
    assert card.feedback.parts["bikers_mean"].status == "correct"


@pytest.mark.parametrize(
    "source",
    ["bikers_posterior = Beta = (7, 9)", "Beta = Beta(7, 9)", "grader = 1", "np = Beta = 3"],
)
def test_our_names_come_back_with_a_word_on_what_happened(live, capsys, source):
    live.run(source)
    assert "already in use" in capsys.readouterr().out
    live.run("bikers_mean = np.mean([Beta(7, 9).mean()])")
    assert live.verdict().status == "correct"


def test_a_students_value_under_one_of_our_names_lasts_while_they_use_it(live):
    live.run("Beta = 9")
    live.run("bikers_mean = 7 / (7 + Beta)")
    assert live.verdict().status == "correct"


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("x = runif(10)", "stats.uniform"),
        ("x = read.csv('a.csv')", "pd.read_csv"),
        ("rep(1, 3)", "np.tile"),
        ("x <- 1:10", "np.arange"),
        ("f <- function(x) x", "def f(x)"),
        ("x = [1]\nx[0] <- 5", "stores nothing"),
        ("x <- c(4, 5)\nlower <- x[1]", "counts from 0"),
        ("x <- c(4, 5)\nupper <- x[2]", "counts from 0"),
        ("plots.update(1)", "run the cell above"),
        ("hint(bikers)", 'quotes around it: "bikers"'),
        ("progress()", "Put grader. in front"),
        ("grader.check_all", "Add brackets"),
        ("bayesbook review midterm", "File > New > Terminal"),
        ("hint()", 'between the brackets.\nThis notebook has "bikers", "proportional"'),
        ("grader.check()", 'This notebook has "bikers"'),
        ('grader.check("biker")', 'Did you mean "bikers"?'),
        ("grader.export()", "upload its .ipynb file"),
    ],
)
def test_a_slip_in_any_cell_gets_advice(live, capsys, source, advice):
    live.run(source)
    assert advice in capsys.readouterr().out


def test_only_a_student_who_has_answered_before_is_welcomed_back(live):
    assert "has not seen this answer" in live.verdict().message
    assert "Run All Cells" not in repr(live.run('grader.check("bikers")'))
    live.run("bikers_mean = 0.9\ngrader.check_all()\ndel bikers_mean")
    assert "Run All Cells" in repr(live.run('grader.check("bikers")'))
    assert "Run All Cells" in repr(live.run("grader.check_all()"))


def test_hints_advance_and_move_to_the_first_unfinished_part(live):
    assert "Hint 1 of 3 for bikers_posterior" in repr(live.run('hint("bikers")'))
    assert "Hint 2 of 3" in repr(live.run('hint("bikers")'))
    live.run("bikers_posterior = Beta(7, 9)")
    assert "Hint 1 of 2 for bikers_mean" in repr(live.run('hint("bikers")'))


def test_a_check_runs_otters_tests_and_writes_no_log(live, tmp_path):
    live.run("clinic_posterior = (23, 6); clinic_mean = 138")
    card = live.run('grader.check("clinic")')
    assert isinstance(live.run("grader"), otter.Notebook)
    assert [result.passed for result in card.test_case_results] == [True, False]
    assert "require(" not in repr(card) + card._repr_html_()
    assert not (tmp_path / ".OTTER_LOG").exists()


def test_a_students_markup_stays_text(live):
    live.run('bikers_words = "\'><script>alert(1)</script>"')
    assert "<script>" not in live.run('grader.check("bikers")')._repr_html_()


def test_a_crash_of_the_checker_leaves_a_traceback(live, tmp_path, monkeypatch):
    kind = course.exercise("clinic").parts[1].kind
    monkeypatch.setattr(type(kind), "fit", lambda *arguments: {}["no such key"])
    live.run("clinic_mean = 3")
    assert live.verdict("clinic_mean").status == "error"
    log = (tmp_path / ".bayesbook/errors.log").read_text(encoding="utf-8")
    assert "clinic_mean" in log
    assert "KeyError: 'no such key'" in log
