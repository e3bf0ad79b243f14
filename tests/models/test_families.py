"""Logistic and count regressions against brute-force grids of SciPy's own likelihoods."""

import pickle

import numpy as np
import pytest
from scipy import special, stats

from bayesbook.errors import UserError
from bayesbook.models import Gamma, Normal, bayes_factor, difference, leave_one_out, regression

X = np.linspace(-2, 2, 16)
HOURS = np.tile([1, 2, 3, 4], 4)
DATA = {
    "x": X,
    "hours": HOURS,
    "n": HOURS + 12,
    "yes": [0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1, 1],
    "count": [0, 1, 0, 3, 1, 0, 5, 2, 0, 4, 9, 6, 1, 3, 14, 11],
}
PRIORS = {"intercept": Normal(0, 2), "slopes": Normal(0, 1)}
A, B = (each.reshape(-1, 1) for each in np.meshgrid(*[np.linspace(-4, 4, 161)] * 2))
# Each model's arguments, and SciPy's distribution for rows with this predictor and exposure.
MODELS = {
    "logistic": (
        {"outcome": "yes ~ x", "family": "binomial"},
        lambda x, hours: stats.binom(1, special.expit(A + B * x)),
    ),
    "trials": (
        {"outcome": "count ~ x", "family": "binomial", "trials": "n"},
        lambda x, hours: stats.binom(hours + 12, special.expit(A + B * x)),
    ),
    "poisson": (
        {"outcome": "count ~ x", "family": "poisson", "exposure": "hours"},
        lambda x, hours: stats.poisson(hours * np.exp(A + B * x)),
    ),
    "negative binomial": (
        {
            "outcome": "count ~ x",
            "family": "negative_binomial",
            "exposure": "hours",
            "dispersion": 2,
        },
        lambda x, hours: stats.nbinom(2, 2 / (2 + hours * np.exp(A + B * x))),
    ),
}


@pytest.fixture(scope="module", params=MODELS)
def case(request):
    options, rows = MODELS[request.param]
    fit = regression(DATA, **options, **PRIORS)
    likelihoods = rows(X, HOURS).pmf(fit.observed)
    joint = likelihoods.prod(axis=1) * (stats.norm.pdf(A, 0, 2) * stats.norm.pdf(B))[:, 0] * 0.05**2
    return fit, rows, likelihoods, joint


def test_evidence_and_leave_one_out(case):
    fit, _, likelihoods, joint = case
    assert fit.log_evidence == pytest.approx(np.log(joint.sum()), abs=0.005)
    without = (joint[:, None] / np.maximum(likelihoods, 1e-300)).sum(axis=0)
    assert leave_one_out(fit).scores == pytest.approx(np.log(joint.sum() / without), abs=0.02)


def test_ratios_and_fitted_values(case):
    fit, rows, _, joint = case
    weights = joint / joint.sum()
    multiplier = fit.odds_ratio if fit.family == "binomial" else fit.rate_ratio
    assert multiplier().mean() == pytest.approx(weights @ np.exp(B[:, 0]), rel=0.005)
    assert multiplier("x", per=2).interval(0.9) == pytest.approx(
        np.exp(2 * np.array(fit.slope().interval(0.9)))
    )
    assert fit.fitted() == pytest.approx(weights @ rows(X, HOURS).mean(), rel=0.005)
    values, heights = multiplier().outline()
    assert np.trapezoid(heights, values) == pytest.approx(1, abs=0.02)
    low, high = multiplier().hdi(0.8)
    assert high - low < np.ptp(multiplier().interval(0.8))
    assert multiplier().cdf(high) - multiplier().cdf(low) == pytest.approx(0.8)


def test_predictions_and_replicates(case):
    fit, rows, _, joint = case
    amount = {fit.amount_name: DATA[fit.amount_name][-1]} if fit.amount_name else {}
    new, counts = fit.predictive(x=2, **amount), np.arange(40)
    below = joint @ rows(2, 4).cdf(counts) / joint.sum()
    assert new.cdf(counts) == pytest.approx(below, abs=0.003)
    assert np.cumsum(new.pmf(counts)) == pytest.approx(below, abs=0.003)
    assert new.median() == np.searchsorted(below, 0.5)
    for draws in (fit.replicates(4000, 1)[:, -1], new.rvs(4000, 1)):
        assert np.mean(draws[:, None] <= counts, axis=0) == pytest.approx(below, abs=0.03)
    low, high = new.interval(0.5)
    assert fit.inside(0.5)[-1] == (low <= fit.observed[-1] <= high)


def test_prior_replicates_ignore_the_outcomes(case):
    fit, rows, _, _ = case
    source = np.random.default_rng(1)
    drawn = fit.replicates(4000, source, prior=True)[:, 7]
    prior = (stats.norm.pdf(A, 0, 2) * stats.norm.pdf(B))[:, 0]
    assert np.mean(drawn == 0) == pytest.approx(
        prior @ rows(X[7], 4).pmf(0) / prior.sum(), abs=0.03
    )


def test_two_predictions_of_one_fit_are_compared_jointly(case):
    fit = case[0]
    gap = difference(fit.mean_response(x=1.1), fit.mean_response(x=1))
    assert gap.sf(0) == pytest.approx(fit.slope().sf(0), abs=0.002)


def test_every_run_gives_the_same_numbers_and_leaves_the_seed_alone():
    np.random.seed(1)
    fits = [regression(DATA, "count ~ x", family="negative_binomial") for _ in range(2)]
    assert np.random.random() == np.random.RandomState(1).random()
    assert fits[0].slope().interval(0.9) == fits[1].slope().interval(0.9)
    assert list(fits[0].draws(5)) == ["intercept", "x", "dispersion"]
    assert "Rate ratio for x" in str(fits[0])


def test_an_unknown_dispersion_averages_the_evidence_of_known_ones():
    def fit(dispersion):
        return regression(
            DATA, "count", "x", family="negative_binomial", dispersion=dispersion, **PRIORS
        )

    sizes = stats.gamma(3).ppf((np.arange(30) + 0.5) / 30)
    average = np.mean([bayes_factor(fit(size), fit(1)) for size in sizes])
    assert bayes_factor(fit(Gamma(3, 1)), fit(1)) == pytest.approx(average, rel=0.01)


def test_a_row_that_sways_the_fit_is_refitted():
    data = {"x": X, "count": [*DATA["count"][:-1], 90]}
    fit = regression(data, "count", "x", family="poisson", **PRIORS)
    rest = regression(
        {k: v[:-1] for k, v in data.items()}, "count", "x", family="poisson", **PRIORS
    )
    # The two fits center x differently, which moves the intercept's prior a little.
    assert leave_one_out(fit).scores[-1] == pytest.approx(
        fit.log_evidence - rest.log_evidence, abs=0.05
    )


@pytest.mark.parametrize(("scale", "hours"), [(1e-9, 1e-6), (1e9, 1e7)])
@pytest.mark.filterwarnings("error")
def test_default_priors_do_not_depend_on_units(scale, hours):
    moved = {**DATA, "x": (X + 1000) * scale, "hours": HOURS * hours}
    usual, fit = (regression(each, **MODELS["poisson"][0]) for each in (DATA, moved))
    assert fit.slope().mean() * scale == pytest.approx(usual.slope().mean(), rel=0.005)


def test_a_posterior_that_the_points_cannot_cover_is_refused():
    source = np.random.default_rng(1)
    table = {f"x{i}": source.normal(size=20) for i in range(130)}
    with pytest.raises(UserError, match="could not be computed accurately"):
        regression(table | {"y": [0, 1] * 10}, "y", list(table), family="binomial")


def test_posteriors_can_be_saved():
    for family in ("normal", "poisson"):
        slope = regression(DATA, "count ~ x", family=family).slope()
        assert pickle.loads(pickle.dumps(slope)).interval(0.9) == slope.interval(0.9)
