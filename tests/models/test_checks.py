"""Checks fail wrong models, pass true ones, and say when they could do neither."""

import numpy as np
import pytest

from bayesbook import models as m
from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Caution, Gamma, Normal, predictive_check
from benchmarks.check_power import FLAWED, TRUE, checks

pytestmark = pytest.mark.filterwarnings("error")
X = np.linspace(1, 9, 40)
NOISE = np.random.default_rng(1).normal(size=40)
LINE = m.regression({"x": X, "y": 40 + 4 * X + 8 * NOISE}, "y", "x")


@pytest.mark.parametrize("name", FLAWED)
def test_the_default_rejects_a_flaw_and_names_it(name):
    simulate, flaws = FLAWED[name]
    results = checks(simulate, tries=30, size=400)
    assert sum(check.passed is False for check in results) >= 27
    assert sum(check.worst.name in flaws for check in results) >= 24


@pytest.mark.parametrize("name", TRUE)
@pytest.mark.parametrize(
    ("tries", "fewest", "most"), [(30, 0, 5), pytest.param(600, 6, 45, marks=pytest.mark.slow)]
)
def test_the_default_passes_true_models(name, tries, fewest, most):
    results = [check.passed for check in checks(TRUE[name], tries, size=400)]
    assert None not in results
    assert fewest <= results.count(False) <= most


@pytest.mark.parametrize(
    ("fit", "statistic", "reason"),
    [
        (m.analyse(Beta(2, 2), BinomialData(8, 24)), None, "one number"),
        (m.analyse(Gamma(3, 1), m.PoissonData(14, 4)), None, "one number"),
        (m.analyse(Beta(2, 2), BinomialData.of([1, 0, 0] * 8)), "sd", "fitted to this"),
        (m.analyse(Beta(1, 1), BinomialData.of([1, 0, 1, 1])), None, "too few"),
        (m.analyse(Beta(1, 1), BinomialData.of([1] * 30)), None, "Every row is the same"),
        (m.pool_means([1, 2, 4], [4, 4, 4], 2), None, "can match any data"),
        (LINE, "sd", "fitted to this"),
        (LINE, "mean", "fitted to this"),
    ],
)
def test_a_check_that_cannot_fail_says_so(fit, statistic, reason):
    check = predictive_check(fit, statistic, random_state=1)
    assert check.passed is None
    assert "not a real check" in str(check)
    assert reason in check.verdict


def test_named_statistics_are_what_the_manual_says():
    residuals = LINE.observed - np.polyval(np.polyfit(X, LINE.observed, 1), X)
    curve = X**2 - np.polyval(np.polyfit(X, X**2, 1), X)
    capped = np.minimum(abs(residuals), 4 * abs(residuals).mean())
    parts = predictive_check(LINE, size=50).parts
    assert parts["bend"].observed == pytest.approx(abs(np.corrcoef(residuals, curve)[0, 1]))
    assert parts["fan"].observed == pytest.approx(abs(np.corrcoef(capped**2, X)[0, 1]))
    assert parts["outlier"].observed == pytest.approx(abs(residuals).max() / residuals.std(ddof=2))
    sorted_column = m.analyse(Beta(1, 1), BinomialData.of(["yes"] * 80 + ["no"] * 80))
    runs = predictive_check(sorted_column, random_state=1)
    assert (runs.observed, runs.passed) == (pytest.approx(2 / 81), False)
    counts = m.analyse(Gamma(1, 1), m.PoissonData.of([0, 1, 7, 2, 0, 5]))
    assert predictive_check(counts).observed == pytest.approx(
        np.var([0, 1, 7, 2, 0, 5], ddof=1) / 2.5
    )
    with pytest.raises(UserError, match="cannot show a flaw"):
        predictive_check(sorted_column, "fan")


def test_exposures_by_row_reach_the_replicates_and_the_score():
    data = m.PoissonData.of([1, 22, 3], exposure=[0.5, 10, 2])
    fit = m.analyse(Gamma(2, 1), data)
    assert fit.posterior == Gamma(28, 13.5)
    assert fit.replicates(4000, 1).mean(axis=0) == pytest.approx(
        28 / 13.5 * np.array([0.5, 10, 2]), 0.05
    )
    assert m.leave_one_out(fit).scores[1] == pytest.approx(Gamma(6, 3.5).predictive(10).logpmf(22))


def test_prior_predictive_simulation():
    table = {"x": X, "y": LINE.observed, "g": np.arange(40) % 4}
    line = m.regression(table, "y", "x", intercept=Normal(50, 12), slopes=Normal(0, 4), sigma=5)
    first = line.replicates(8000, 1, prior=True)[:, 0]
    assert (first.mean(), first.var()) == pytest.approx((50, 12**2 + 16**2 + 5**2), rel=0.05)
    pooled = m.partial_pooling(table, "y", "g", mu=Normal(50, 12), tau=4, sigma=13)
    assert pooled.replicates(8000, 1, prior=True)[:, 0].var() == pytest.approx(329, rel=0.05)
    rates = m.pool_proportions([1, 2], [10, 10], mu=Beta(6, 4))
    assert rates.replicates(4000, 1, prior=True).mean() == pytest.approx(6, rel=0.05)
    doubter = m.analyse(Beta(20, 20), BinomialData.of([1] * 5 + [0] * 35))
    assert "The prior fails" in predictive_check(doubter, prior=True, random_state=1).verdict


RENTS = {"x": X, "y": 1100 + 8 * NOISE, "g": np.arange(40) % 4, "k": np.arange(40) % 7}
CAUTIONS = [
    (
        lambda: m.regression(RENTS, "y", "x", intercept=Normal(70, 15), sigma=Gamma(2, 0.2)),
        r"the intercept, Normal\(70, 15\), .* about 1100",
    ),
    (lambda: m.regression(RENTS, "y", "x", slopes=Normal(30, 2)), "slope of x"),
    (lambda: m.regression(RENTS, "y", "x", sigma=Gamma(2, 20)), "prior for sigma"),
    (lambda: m.regression(RENTS, "k", "x", family="poisson", intercept=Normal(30, 2)), "intercept"),
    (
        lambda: m.regression(RENTS, "I(k > 3) ~ x", family="binomial", slopes=Normal(5, 0.5)),
        "slope",
    ),
    (lambda: m.analyse(Normal(70, 10), m.NormalData(1100, 5, 100)), "the mean"),
    (lambda: m.analyse(Beta(200, 2), BinomialData(1, 50)), "the proportion"),
    (lambda: m.partial_pooling(RENTS, "y", "g", mu=Normal(70, 10)), "prior for mu"),
    (lambda: m.pool_proportions([1, 2], [90, 90], mu=Beta(90, 10)), "prior for mu"),
    (lambda: m.regression(RENTS, "I(k > 3) ~ x", family="normal"), 'family="binomial"'),
    (lambda: m.regression(RENTS, "I(k > 3) ~ x", family="poisson"), 'family="binomial"'),
    (lambda: m.regression(RENTS, "g", "x"), 'family="poisson"'),
    (lambda: m.regression(RENTS, "I(k > 9) ~ x", family="binomial"), "same in every row"),
]


@pytest.mark.parametrize(("attempt", "words"), CAUTIONS, ids=[words for _, words in CAUTIONS])
def test_a_doubtful_fit_warns_and_its_summary_says_why(attempt, words):
    with pytest.warns(Caution, match=words):
        fit = attempt()
    assert f"Caution: {fit.cautions[0]}" in str(fit)


def test_priors_that_are_true_or_vague_get_no_caution():
    source = np.random.default_rng(1)
    for _ in range(100):
        y = source.normal(
            source.normal(50, 10) + source.normal() * (X[::5] - X[::5].mean()), source.gamma(2, 2)
        )
        priors = {"intercept": Normal(50, 10), "slopes": Normal(0, 1), "sigma": Gamma(2, 0.5)}
        assert not m.regression({"x": X[::5], "y": y}, "y", "x", **priors).cautions
    assert not m.analyse(Beta(1, 1), BinomialData(0, 10**6)).cautions
    assert not m.analyse(Beta(2, 2), BinomialData(10**6 - 3, 10**6)).cautions
    assert not m.regression(RENTS, "y", "x", sigma=Gamma(1e-6, 1e-6)).cautions


@pytest.mark.parametrize("rare", [True, False])
def test_pooled_rare_rates_centre_among_the_groups(rare):
    counts = np.array([10, 12, 9, 11, 10])
    fit = m.pool_proportions(counts if rare else 10_000 - counts, [10_000] * 5)
    assert fit.no_pooling.min() < fit.mu.mean() < fit.no_pooling.max()
