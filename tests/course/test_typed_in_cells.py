"""This course's exercises, answered in cells as beginners and R users type."""

import pytest

from bayesbook import catalogue
from bayesbook.student.history import exercises_of
from tests.notebook.conftest import live  # noqa: F401
from tests.notebook.test_practice import notebook  # noqa: F401


@pytest.mark.parametrize(
    ("part", "source", "status"),
    [
        ("undecided_surer", 'undecided_surer = "a" and "b"', "unreadable"),
        ("glimpse_gainers", 'glimpse_gainers = "b" and "c"', "correct"),
        ("wager_meaning", 'wager_meaning: "c"', "incorrect"),
        ("hunches_table", "hunches_table = c(9,7,4)/20", "correct"),
        ("wager_odds", "wager_odds = 7 to 13", "correct"),
        ("wager_odds", "wager_odds = 35:65", "correct"),
        ("warmup_sum", "warmup_sum = 13 + 34 = 47", "correct"),
        ("warmup_sum", "warmup_sum = 47 students", "correct"),
        ("warmup_proportion", "warmup_proportion = 13 out of 47", "correct"),
        ("warmup_proportion", "warmup_proportion = about 0.28", "correct"),
        ("translate_power", "translate_power <- 7^4", "correct"),
        ("elicit_prior", "elicit_prior = Beta = (14, 26)", "correct"),
        ("logbook_chance", "logbook_chance = 2.5**4 * np.exp(-2.5) / 4!", "correct"),
        ("logbook_chance", "logbook_chance = 2.5^4 * e^-2.5 / 4!", "correct"),
        ("logbook_chance", "logbook_chance = 2.5^4 / 4! * e^(-2.5)", "correct"),
        ("portrait_mode", "portrait_mode = 2/11!", "correct"),
        ("boxes_left", "boxes_left = 3-7", "correct"),
        ("boxes_left", "boxes_left <- 3:7", "correct"),
        ("heldout_scores", "heldout_scores = [-47.89813 -40.33983]", "correct"),
    ],
)
def test_an_answer_is_read_as_it_was_meant(live, part, source, status):  # noqa: F811
    week = catalogue.first_week_of(part.partition("_")[0]).name
    live.run(f"grader, hint, practice = start({week!r})")
    live.run(source, cell=part)
    assert live.verdict(part).status == status


@pytest.mark.parametrize(
    ("part", "source", "cause"),
    [
        ("interaction_mean", "def interaction_mean(x, g):\n    return 33 + (4 * x", "bracket"),
        ("interaction_mean", "def interaction_mean(x, g):\n    return 33 + 4x", "`4 * x`"),
        ("interaction_mean", "def interaction_mean(x, g)\n    return 33", "colon"),
        ("calibrated_inside", "x = np.ones(3)\ncalibrated_inside = sum(x > x & x < x)", "its own"),
        ("calibrated_inside", "x = np.arange(3)\ncalibrated_inside = sum(x > 1 & x < 5)", "own"),
    ],
)
def test_a_slip_in_code_gets_its_cause(live, part, source, cause):  # noqa: F811
    week = catalogue.first_week_of(part.partition("_")[0]).name
    live.run(f"grader, hint, practice = start({week!r})")
    live.run(f"{part} = ...", cell=part)
    live.run(source, cell=part)
    assert cause in live.verdict(part).message


def test_every_exercise_runs_blank_under_practice_names(notebook):  # noqa: F811
    for exercise in exercises_of(catalogue.weeks().values()):
        notebook.run(f"practice({exercise.id!r}, seed=1)")
        shown = notebook.run(f"{notebook.cell}\nhint()")
        assert "practice: Not started" in shown
        assert "This line failed" not in shown
        own_names = [f"{exercise.id}_{key}" for key in exercise.provides]
        own_names += [part.name for part in exercise.parts]
        assert not [name for name in own_names if name in shown + notebook.cell]
