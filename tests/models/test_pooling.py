"""Partial pooling against its limits, dense algebra and calibration."""

import numpy as np
import pytest
from scipy import integrate, stats

from bayesbook.course.cases import SECTIONS
from bayesbook.models import (
    Beta,
    Gamma,
    Normal,
    partial_pooling,
    pool_means,
    pool_proportions,
    pooling_weights,
)

MEANS, SIZES = np.array([61, 70, 66, 79]), np.array([5, 25, 5, 4])


def test_known_spreads_give_a_weighted_average():
    fit, weights = pool_means(MEANS, SIZES, 12, tau=5, mu=68), 25 / (25 + 144 / SIZES)
    assert fit.weights == pytest.approx(weights) == pooling_weights(SIZES, 12, 5)
    assert fit.estimates == pytest.approx(weights * MEANS + (1 - weights) * 68)
    assert fit.predictive().parameters == pytest.approx((68, 13))
    assert SECTIONS.fit.mu.mean() == pytest.approx(76.10, abs=0.005)


def test_the_limits_are_complete_pooling_and_none():
    tight, loose = (pool_means(MEANS, SIZES, 12, tau=tau) for tau in (1e-5, 1e5))
    assert tight.estimates == pytest.approx([tight.complete_pooling] * 4)
    assert loose.estimates == pytest.approx(MEANS)


def test_unknown_tau_matches_dense_algebra_and_quadrature():
    def integral(function):
        def integrand(tau):
            between = 15**2 + tau**2 * np.eye(4)
            total = between + np.diag(144 / SIZES)
            first = 60 + between[0] @ np.linalg.solve(total, MEANS - 60)
            weight = stats.multivariate_normal.pdf(MEANS, [60] * 4, total) * np.exp(-0.2 * tau)
            return function(tau, first) * weight

        return integrate.quad(integrand, 0, 150, epsabs=0)[0]

    fit = pool_means(MEANS, SIZES, 12, tau=Gamma(1, 0.2), mu=Normal(60, 15))
    total = integral(lambda tau, first: 1)
    assert fit.tau.mean() == pytest.approx(integral(lambda tau, first: tau) / total, rel=1e-4)
    assert fit.group(1).mean() == pytest.approx(integral(lambda tau, first: first) / total)


def test_rows_with_known_sigma_equal_their_summaries():
    data = {"group": list("abbaccc"), "value": [1, 5, 7, 3, 9, 4, 5]}
    priors = {"tau": Gamma(2, 1), "sigma": 2}
    summarised = pool_means([2, 6, 6], [2, 2, 3], **priors)
    assert partial_pooling(data, "value", "group", **priors).estimates == pytest.approx(
        summarised.estimates
    )


def test_posteriors_are_calibrated_when_the_truth_comes_from_the_prior():
    source, ranks = np.random.default_rng(1), []
    groups = np.repeat(np.arange(5), [2, 3, 3, 6, 9])
    priors = {"mu": Normal(0, 5), "tau": Gamma(2, 1), "sigma": Gamma(3, 1)}
    for _ in range(120):
        mu, tau, sigma = (prior.rvs(random_state=source) for prior in priors.values())
        means = source.normal(mu, tau, 5)
        fit = partial_pooling(
            {"g": groups, "y": source.normal(means[groups], sigma)}, "y", "g", **priors
        )
        ranks.append(
            [fit.mu.cdf(mu), fit.tau.cdf(tau), fit.sigma.cdf(sigma), fit.group(0).cdf(means[0])]
        )
    assert stats.kstest(ranks, "uniform").pvalue.min() > 0.01


@pytest.mark.parametrize(("tau", "sigma"), [(3, 10), (1000, 0.01), (0.02, 0.05)])
def test_the_grid_finds_a_narrow_posterior(tau, sigma):
    source = np.random.default_rng(2)
    groups = source.integers(0, 1000, 50_000)
    values = source.normal(source.normal(0, tau, 1000)[groups], sigma)
    fit = partial_pooling({"g": groups, "y": values}, "y", "g")
    assert abs(fit.tau.mean() - tau) < 4 * fit.tau.std() < 0.15 * tau
    assert abs(fit.sigma.mean() - sigma) < 4 * fit.sigma.std() < 0.02 * sigma


def test_replicates_follow_each_groups_predictive():
    fit = partial_pooling({"g": list("abbaccc"), "y": [1, 5, 7, 3, 9, 4, 5]}, "y", "g")
    assert stats.kstest(fit.replicates(800, 1)[:, 1], fit.predictive("b").cdf).pvalue > 0.01


def test_proportions_with_a_known_prior_are_conjugate():
    fit = pool_proportions([1, 9], [10, 15], mu=0.25, weight=8, names=["a", "b"])
    assert fit.group("b").interval(0.9) == pytest.approx(Beta(11, 12).interval(0.9))
    assert fit.replicates(20_000, 1)[:, 1].std() == pytest.approx(
        Beta(11, 12).predictive(15).std(), 0.02
    )


def test_proportions_match_importance_sampling_from_the_prior():
    hits, trials, source = np.array([1, 9, 0]), np.array([10, 15, 6]), np.random.default_rng(1)
    mu, weight = source.uniform(size=200_000), source.exponential(50, 200_000)
    fits = stats.betabinom.pmf(hits[:, None], trials[:, None], mu * weight, (1 - mu) * weight)
    first = np.average((mu * weight + 1) / (weight + 10), weights=fits.prod(axis=0))
    assert pool_proportions(hits, trials).estimates[0] == pytest.approx(first, abs=0.002)
