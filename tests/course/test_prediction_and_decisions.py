"""Exercises on prediction, grids, classical methods and decisions, against separate figures."""

import numpy as np
import pytest
from scipy import stats

from bayesbook import Beta, Gamma, check, course
from bayesbook.marking.problem import Problem
from bayesbook.models import value_of_information

BIKE = {"posterior": Beta(10, 18)}
SURVEY = {"prior": Beta(2, 2), "successes": 8, "trials": 24}
CLASS = {**BIKE, "size": 10, "cutoff": 6}
CLINIC = {"posterior": Gamma(17, 5), "size": 1, "cutoff": 6}
RACKS = {**BIKE, "size": 40, "too_low": 3, "too_high": 1}


def verdict_on(name, answer, given):
    exercise = course.exercise(name.partition("_")[0])
    problem = Problem(exercise, {**exercise.given, **given}, exercise.settings[0])
    return problem.check({name: answer}).parts[name]


@pytest.mark.parametrize(
    ("name", "answer", "given"),
    [
        ("upnext_first", 0.357, SURVEY),
        ("headcount_expected", 3.571, CLASS),
        ("headcount_spread", 1.734, CLASS),
        ("packed_chance", 0.138, CLASS),
        ("packed_shortcut", 0.104, CLASS),
        ("rush_chance", 0.147, CLINIC),
        ("coarse_mean", 0.3660, {**SURVEY, "grid": np.linspace(0, 1, 6)}),
        ("wobble_error", 0.00089, {"sd": 0.089, "count": 10_000}),
        ("twoways_wald", (0.145, 0.522), SURVEY),
        ("twoways_bayes", (0.194, 0.540), SURVEY),
        ("halfway_pvalue", 0.152, SURVEY),
        ("halfway_above", 0.061, SURVEY),
        ("trackrecord_wald", 0.912, {"rate": 1 / 3, "trials": 24}),
        ("trackrecord_bayes", 0.967, {**SURVEY, "rate": 1 / 3}),
        ("evens_factor", 0.838, SURVEY),
        ("onefigure_estimate", 0.4165, {"belief": Beta(10, 18), "too_low": 3}),
        ("stockup_cheapest", 17, RACKS),
        ("stockup_enough", 22, RACKS),
    ],
)
def test_figures_computed_elsewhere_are_right(name, answer, given):
    assert verdict_on(name, answer, given).status == "correct"


@pytest.mark.parametrize(
    ("name", "answer", "given"),
    [
        ("headcount_spread", 1.515, CLASS),
        ("packed_chance", 0.104, CLASS),
        ("rush_chance", 0.129, CLINIC),
        ("stockup_enough", 19, RACKS),
    ],
)
def test_plugging_in_is_recognised(name, answer, given):
    assert verdict_on(name, answer, given).mistake == "plug_in_prediction"


@pytest.mark.parametrize("price", [150, 400])
def test_a_forecast_is_worth_the_value_of_information(price):
    worth = value_of_information({"act": [price, price], "wait": [700, 0]}, [0.3, 0.7])
    given = {"chance": 0.3, "price": price, "damage": 700}
    assert verdict_on("foresight_worth", worth, given).status == "correct"


@pytest.mark.parametrize("seed", range(10))
def test_simulated_summaries_pass_on_any_seed(seed):
    rates = np.random.default_rng(seed).gamma(26, 1 / 5, 1000)
    answers = {"drawn_above": np.mean(rates > 6), "drawn_range": np.quantile(rates, [0.1, 0.9])}
    others = np.random.default_rng(seed + 10).gamma(26, 1 / 5, 1000)
    for draws in ({"drawn_draws": others}, {"drawn_draws": rates}):
        verdicts = check("drawn", answers | draws).parts
        assert [verdicts[name].status for name in answers] == ["correct", "correct"]


def test_a_function_that_forgets_to_normalise_is_diagnosed():
    def mean(successes, trials, points):
        grid = np.linspace(0, 1, points)
        return grid @ (stats.beta.pdf(grid, 3, 5) * stats.binom.pmf(successes, trials, grid))

    assert verdict_on("gridder_mean", mean, {}).mistake == "not_normalised"


def test_a_tiny_weight_written_as_zero_is_named():
    assert verdict_on("coarse_weights", [0, 0.067, 0.509, 0.424], {}).mistake == "rounded_to_zero"


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", ["headcount", "packed", "rush"])
def test_a_mean_written_to_three_figures_loses_nothing(name, seed):
    for given in (course.exercise(name).given, course.variant(name, seed).given):
        mean = given["posterior"].mean()
        assert float(f"{mean:.3g}") == pytest.approx(mean)
