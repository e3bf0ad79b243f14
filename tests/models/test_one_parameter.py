"""Updating, checking and deciding with one parameter, each by a second route."""

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from bayesbook import models
from bayesbook.course.cases import BIKE, CLINIC, STUDY
from bayesbook.models import (
    Beta,
    BinomialData,
    DiagnosticTest,
    Gamma,
    Normal,
    NormalData,
    PoissonData,
    Table,
    analyse,
    predictive_check,
    update,
)

MODELS = [
    (Beta(3, 2), BinomialData(4, 15), (0, 1)),
    (Gamma(2, 0.5), PoissonData.of([1, 0, 7, 2, 2]), (0, 60)),
    (Normal(5, 2), NormalData.of([3.1, 8.0, 6.2], sigma=1.5), (-15, 25)),
]


@pytest.mark.parametrize(("prior", "data", "ends"), MODELS)
def test_closed_form_grid_and_quadrature_agree(prior, data, ends):
    area = integrate.quad(lambda x: prior.pdf(x) * data.likelihood(x), *ends)[0]
    grid = models.on_grid(prior, np.linspace(*ends, 4001))
    assert models.evidence(prior, data) == pytest.approx(area)
    assert models.evidence(grid, data) == pytest.approx(area, rel=1e-4)
    assert update(grid, data).mean() == pytest.approx(update(prior, data).mean())
    exact, gridded = (models.leave_one_out(analyse(each, data)).elpd for each in (prior, grid))
    assert gridded == pytest.approx(exact, abs=1e-4)


def test_batches_in_any_order_equal_one_batch():
    first, second = BinomialData(2, 9), BinomialData(6, 7)
    at_once = update(Beta(3, 2), BinomialData(8, 16))
    assert update(Beta(3, 2), first, second) == update(Beta(3, 2), second, first) == at_once


def test_a_table_survives_data_whose_likelihood_underflows():
    prior = Table([0.1, 0.2, 0.5], [0.5, 0.5, 0])
    assert update(prior, BinomialData(50_000, 100_000)).probabilities.tolist() == [0, 1, 0]


def test_sensitivity_keeps_every_prior():
    results = models.sensitivity([Beta(1, 3), Beta(1, 3), Beta(9, 9)], BinomialData(1, 2))
    assert list(results.values()) == [Beta(2, 4), Beta(2, 4), Beta(10, 10)]


def test_a_diagnostic_test_matches_a_simulated_population():
    source = np.random.default_rng(1)
    ill = source.random(400_000) < 0.1
    first, second = source.random((2, len(ill))) < np.where(ill, 0.8, 0.3)
    test = DiagnosticTest(prevalence=0.1, sensitivity=0.8, specificity=0.7)
    pairs = [
        (test.chance_of_positive(), first),
        (test.after_positive(), ill[first]),
        (test.after_negative(), ill[~first]),
        (test.after_positive(times=2), ill[first & second]),
        (test.retest(positive=True).after_negative(), ill[first & ~second]),
        (test.table().false_positives, first & ~ill),
    ]
    for exact, simulated in pairs:
        assert exact == pytest.approx(simulated.mean(), abs=0.006)
    assert models.from_odds(models.odds(0.1) * 0.8 / 0.3) == pytest.approx(test.after_positive())


def test_monte_carlo_error_is_the_spread_of_repeated_means():
    runs = Gamma(3, 2).rvs((2000, 400), random_state=1)
    spread = runs.mean(axis=1).std()
    assert models.monte_carlo_error(runs[0]) == pytest.approx(spread, rel=0.1)
    assert models.draws_needed(Gamma(3, 2).std(), spread) == pytest.approx(400, rel=0.1)


def test_metropolis_acceptance_is_a_ratio_of_posterior_heights():
    prior, data, posterior = Beta(3, 2), BinomialData(4, 15), stats.beta(7, 13)
    moves = [(0.3, 0.6), (0.6, 0.3), (0.3, 1.2)]
    chances = [models.metropolis_acceptance(prior, data, *move) for move in moves]
    assert chances == pytest.approx([posterior.pdf(0.6) / posterior.pdf(0.3), 1, 0])


@pytest.mark.parametrize("result", [(8, 24, 0.5), (3, 40, 0.2), (5, 10, 0.5), (0, 7, 0.9)])
def test_p_values_match_scipy(result):
    assert models.exact_p_value(*result) == pytest.approx(stats.binomtest(*result).pvalue)


def test_wald_coverage_matches_repeated_surveys():
    rates = np.random.default_rng(1).binomial(20, 0.15, 200_000) / 20
    caught = np.abs(rates - 0.15) <= stats.norm.ppf(0.95) * np.sqrt(rates * (1 - rates) / 20)
    assert models.coverage("wald", 0.15, 20, 0.9) == pytest.approx(caught.mean(), abs=0.004)


def test_credible_intervals_are_calibrated_over_their_prior():
    prior = Beta(2, 5)
    rates = prior.ppf((np.arange(400) + 0.5) / 400)
    average = np.mean([models.coverage(prior, rate, 12, 0.8) for rate in rates])
    assert average == pytest.approx(0.8, abs=0.004)


def test_a_check_of_one_count_matches_the_exact_predictive():
    check = predictive_check(analyse(BIKE.prior, BIKE.data), size=40_000, random_state=1)
    exact = stats.betabinom(24, 10, 18)
    assert (check.at_least, check.at_most) == pytest.approx((exact.sf(7), exact.cdf(8)), abs=0.01)


def test_a_check_of_the_largest_count_matches_quadrature():
    fit = analyse(CLINIC.prior, CLINIC.data)
    exact = fit.posterior.expect(lambda rate: stats.poisson.cdf(5, rate) ** 4)
    assert predictive_check(fit, "max", 40_000, 1).at_most == pytest.approx(exact, abs=0.01)


def test_overdispersion_fails_the_right_check_only():
    fit = analyse(Gamma(1, 0.2), PoissonData.of([0, 0, 14, 1, 0, 19, 2, 0, 0, 11]))
    assert predictive_check(fit, "variance/mean", random_state=1).at_least == 0
    assert 0.3 < predictive_check(fit, "mean", random_state=1).at_least < 0.7


@pytest.mark.parametrize(
    ("name", "function"),
    [("skew", stats.skew), ("range", np.ptp), ("median", np.median), ("sd", stats.tstd)],
)
def test_named_statistics_match_functions(name, function):
    by_name, by_function = (predictive_check(STUDY.fit, s, 20, 1) for s in (name, function))
    assert by_name.replicated == pytest.approx(by_function.replicated)


def test_a_point_bayes_factor_is_the_savage_dickey_ratio():
    prior, data = Beta(3, 2), BinomialData(4, 15)
    ratio = update(prior, data).pdf(0.4) / prior.pdf(0.4)
    assert models.bayes_factor(analyse(0.4, data), analyse(prior, data)) == pytest.approx(ratio)


def test_the_best_estimate_minimises_expected_loss():
    belief = Gamma(6, 2)
    found = optimize.minimize_scalar(lambda x: belief.expect(models.linear_loss(x, 4, 1)), (2, 5))
    assert models.best_estimate(belief, too_low=4) == pytest.approx(found.x, abs=1e-3)
    counts = belief.predictive(3)
    losses = {stock: models.linear_loss(stock, 4, 1) for stock in range(40)}
    assert models.best_action(losses, counts) == models.best_estimate(counts, too_low=4)


def test_a_two_state_decision_by_hand():
    losses, belief = {"cover": [2, 2], "risk it": [10, 0]}, [0.3, 0.7]
    assert models.expected_loss(losses, belief) == pytest.approx({"cover": 2, "risk it": 3})
    assert models.value_of_information(losses, belief) == pytest.approx(2 - 0.3 * 2)
    # Cover after a positive (chance 0.41); risk it after a negative (0.03 of rain).
    worth = models.value_of_information(losses, belief, test=[0.9, 0.2])
    assert worth == pytest.approx(2 - (0.41 * 2 + 0.03 * 10))
    edge = models.break_even(false_alarm=2, miss=8)
    assert models.expected_loss(losses, [edge, 1 - edge])["risk it"] == pytest.approx(2)


def test_the_value_of_information_about_a_rate_matches_simulation():
    rates = stats.beta(4, 6).rvs(400_000, random_state=1)
    worth = models.value_of_information({"act": 3, "wait": lambda rate: 8 * rate}, Beta(4, 6))
    assert worth == pytest.approx(3 - np.minimum(3, 8 * rates).mean(), abs=0.004)


def test_the_cases_give_the_figures_quoted_in_lectures():
    assert (BIKE.posterior, CLINIC.posterior) == (Beta(10, 18), Gamma(17, 5))
    slope = STUDY.fit.slope()
    assert np.round([slope.mean(), *slope.interval(0.9)], 1).tolist() == [4.5, 2.8, 6.2]
    assert STUDY.scores.max() <= 100
    assert abs(np.corrcoef(STUDY.fit.residuals(), (STUDY.hours - 4.5) ** 2)[0, 1]) < 0.15
