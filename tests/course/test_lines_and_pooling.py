import numpy as np
import pytest
from scipy import stats

from bayesbook import Normal, course
from bayesbook.course.cases import SECTIONS
from bayesbook.marking.problem import Problem


def verdict(exercise_id, part, answer, **earlier):
    answers = {f"{exercise_id}_{key}": value for key, value in {**earlier, part: answer}.items()}
    return course.check(exercise_id, answers).parts[f"{exercise_id}_{part}"]


def test_the_five_sections_get_their_known_weights():
    exercise = course.exercise("borrow")
    given = {**vars(SECTIONS), "mu": 76}
    feedback = Problem(exercise, given, exercise.settings[0]).check(
        {"borrow_weights": [0.742, 0.915, 0.812, 0.684, 0.878]}
    )
    assert feedback.parts["borrow_weights"].status == "correct"


def test_the_fitted_slope_agrees_with_a_brute_force_grid():
    values = course.problem("firstfit").public
    x, y = values["xs"], values["ys"]
    a, b, sigma = np.meshgrid(
        np.linspace(30, 70, 81), np.linspace(-2, 7, 91), np.linspace(1, 15, 71), sparse=True
    )
    weights = values["middle"].pdf(a) * values["prior"].pdf(b) * values["noise"].pdf(sigma)
    for offset, outcome in zip(x - x.mean(), y, strict=True):
        weights = weights * stats.norm.pdf(outcome, a + b * offset, sigma)
    assert verdict("firstfit", "slope", (weights * b).sum() / weights.sum()).status == "correct"


@pytest.mark.parametrize(
    ("function", "status", "mistake"),
    [
        (lambda n, sigma, tau: n * tau**2 / (n * tau**2 + sigma**2), "correct", None),
        (lambda n, sigma, tau: tau / (tau + sigma / n), "incorrect", "sd_for_variance"),
        (lambda n, sigma, tau: tau**2 / (tau**2 + sigma**2), "incorrect", "sample_size_ignored"),
    ],
)
def test_a_written_weight_is_judged_by_what_it_returns(function, status, mistake):
    found = verdict("selftrust", "weight", function)
    assert (found.status, found.mistake) == (status, mistake)


def test_an_interval_follows_from_a_predictive_that_left_out_the_noise():
    line = course.problem("newcomer").given["line"]
    found = verdict("newcomer", "interval", line.interval(0.9), predictive=line)
    assert found.status == "follows"


@pytest.mark.parametrize("share", [0.00252, 0.00253])
def test_a_tail_is_right_from_the_printed_multiplier_or_the_exact_one(share):
    exercise = course.exercise("steepness")
    given = {"low": -3, "high": 8, "level": 0.8, "middle": Normal(50, 8), "gap": 3, "mark": 100}
    feedback = Problem(exercise, given, exercise.settings[0]).check({"steepness_share": share})
    assert feedback.parts["steepness_share"].status == "correct"


def test_a_rounded_posterior_carries_into_its_interval():
    exact = course.problem("gradient").truth["posterior"]
    rounded = Normal(round(exact.mu, 2), round(exact.sigma, 2))
    found = verdict("gradient", "interval", rounded.interval(0.9), posterior=rounded)
    assert found.status == "correct"


@pytest.mark.parametrize(
    ("exercise_id", "part"),
    [
        ("busiest", "verdict"),
        ("bursts", "reading"),
        ("calibrated", "verdict"),
        ("heldout", "better"),
        ("movers", "furthest"),
    ],
)
def test_no_reading_is_right_in_every_variant(exercise_id, part):
    assert len({course.variant(exercise_id, seed).truth[part] for seed in range(20)}) > 1


def test_a_draw_with_no_right_answer_is_screened_out():
    assert all(course.variant("selftrust", seed).truth["size"] > 0 for seed in range(20))


@pytest.mark.parametrize(
    ("exercise_id", "part", "answer", "mistake"),
    [
        ("steepness", "prior", Normal(3.5, 2.25), "multiplier_rounded"),
        ("firstfit", "slope", 2.67, "data_only"),
        ("confounder", "alone", 3.48, "default_priors_used"),
        ("confounder", "adjusted", 1.95, "default_priors_used"),
        ("newcomer", "interval", (55.4, 68.6), "posterior_for_predictive"),
        ("farout", "ranking", ["a", "d", "c", "b"], "widths_out_of_order"),
        ("ockham", "posterior", 0.870, "prior_left_out"),
        ("evens", "null", 0.464, "prior_left_out"),
        ("twoways", "bayes", (0.305, 0.568), "trials_as_failures"),
        ("selftrust", "weight", lambda n, sigma, tau: 25 / (25 + 144 / n), "inputs_ignored"),
        ("movers", "furthest", "East", "weight_for_movement"),
    ],
)
def test_a_natural_slip_is_named(exercise_id, part, answer, mistake):
    assert verdict(exercise_id, part, answer).mistake == mistake


@pytest.mark.parametrize(
    ("exercise_id", "part", "answer"),
    [("precision", "posterior", Normal(54.7, 3.32)), ("gradient", "interval", (-0.16, 4.62))],
)
def test_rounding_along_the_way_is_called_close(exercise_id, part, answer):
    found = verdict(exercise_id, part, answer)
    assert found.status == "incorrect"
    assert "close" in found.message


def test_a_caret_in_a_function_is_explained():
    found = verdict("selftrust", "weight", lambda n, sigma, tau: tau ^ 2 / (sigma / n))
    assert "`^` is not a power" in found.message
