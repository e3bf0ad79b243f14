"""Distributions against scipy.stats, and against their own definitions."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from bayesbook.models import (
    Beta,
    BetaBinomial,
    Binomial,
    Continuous,
    Gamma,
    NegativeBinomial,
    Normal,
    Poisson,
    Table,
    on_grid,
)
from bayesbook.models.mixtures import BetaMixture, NormalMixture

PAIRS = [
    (Beta(3, 8), stats.beta(3, 8)),
    (Beta(0.4, 2), stats.beta(0.4, 2)),
    (Gamma(5, 2), stats.gamma(5, scale=0.5)),
    (Normal(-2, 3), stats.norm(-2, 3)),
    (Binomial(14, 0.3), stats.binom(14, 0.3)),
    (Binomial(100_000, 0.01), stats.binom(100_000, 0.01)),
    (Poisson(2.5), stats.poisson(2.5)),
    (BetaBinomial(15, 2.5, 4), stats.betabinom(15, 2.5, 4)),
    (NegativeBinomial(4.5, 0.6), stats.nbinom(4.5, 0.6)),
    (NegativeBinomial(0.2, 0.01), stats.nbinom(0.2, 0.01)),
    (Table([3, 1, 7], [0.2, 0.5, 0.3]), stats.rv_discrete(values=([1, 3, 7], [0.5, 0.2, 0.3]))),
]
MIXTURES = [
    NormalMixture(np.array([0.7, 0.3]), np.array([0.0, 1.0]), np.array([1.0, 3.0])),
    BetaMixture(np.array([0.5, 0.5]), np.array([3.0, 6.0]), np.array([9.0, 10.0])),
]
EVERY = [ours for ours, _ in PAIRS] + MIXTURES


@pytest.mark.parametrize(("ours", "scipys"), PAIRS, ids=[str(ours) for ours, _ in PAIRS])
def test_agrees_with_scipy(ours, scipys):
    levels = np.array([0.001, 0.05, 0.45, 0.95, 0.999])
    values = np.append(scipys.ppf(levels), [-1, 0.5, 1e7])
    height = "pdf" if isinstance(ours, Continuous) else "pmf"
    for method, at in (("cdf", values), ("sf", values), (height, values), ("ppf", levels)):
        assert getattr(ours, method)(at) == pytest.approx(getattr(scipys, method)(at), abs=1e-9)
    assert (ours.mean(), ours.std()) == pytest.approx((scipys.mean(), scipys.std()))


@pytest.mark.parametrize("distribution", EVERY, ids=str)
def test_draws_and_expectations_follow_the_distribution(distribution):
    draws = distribution.rvs(20_000, random_state=1)
    for cut in distribution.ppf(np.array([0.1, 0.5, 0.9])):
        assert np.mean(draws <= cut) == pytest.approx(distribution.cdf(cut), abs=0.015)
    mean = distribution.mean()
    assert distribution.expect(lambda x: (x - mean) ** 2) == pytest.approx(distribution.var())


@pytest.mark.parametrize("distribution", EVERY, ids=str)
def test_single_numbers_give_plain_floats(distribution):
    results = [distribution.mean(), distribution.mode(), distribution.cdf(1), distribution.median()]
    assert {type(each) for each in [*results, *distribution.hdi(0.8)]} == {float}


@pytest.mark.parametrize("mixture", MIXTURES, ids=str)
def test_a_mixture_peaks_at_its_mode(mixture):
    values, heights = mixture.outline(points=2001)
    assert mixture.mode() == pytest.approx(values[heights.argmax()], abs=values[1] - values[0])


@given(st.floats(0.01, 500), st.floats(1.01, 500), st.floats(0.05, 0.995), st.booleans())
def test_no_interval_is_shorter_than_the_hdi(first, second, level, gamma):
    distribution = (Gamma if gamma else Beta)(first, second)
    low, high = distribution.hdi(level)
    assert distribution.cdf(high) - distribution.cdf(low) == pytest.approx(level, abs=1e-6)
    below = np.linspace(0, 0.999 * (1 - level), 200)
    assert high - low <= np.min(distribution.ppf(below + level) - distribution.ppf(below)) + 1e-9


@given(st.integers(1, 25), st.floats(0.5, 9), st.floats(0.5, 9), st.floats(0.3, 0.99))
def test_a_discrete_hdi_is_the_shortest_run(n, alpha, beta, level):
    counts = BetaBinomial(n, alpha, beta)
    chances = counts.pmf(np.arange(n + 1))
    runs = [(i, j) for i in range(n + 1) for j in range(i, n + 1)]
    shortest = min(j - i for i, j in runs if chances[i : j + 1].sum() >= level * (1 - 1e-12))
    low, high = counts.hdi(level)
    assert high - low == shortest


def test_an_hdi_survives_a_spike_at_zero():
    assert Gamma(1e-5, 1).hdi(0.9) == (0, 0)


def test_a_quantile_that_falls_exactly_on_a_step():
    assert Binomial(2, 0.5).ppf(np.array([0, 0.25, 0.75, 1])).tolist() == [0, 0, 1, 2]


def test_a_rare_loss_is_not_missed():
    assert Normal(0, 1).expect(lambda x: x > 4.5) == pytest.approx(stats.norm.sf(4.5), rel=1e-4)


def test_a_typed_value_finds_its_grid_point():
    flat = on_grid(lambda rate: 1, np.linspace(0, 1, 11))
    assert (flat.pmf(0.3), flat.cdf(0.3), flat.pmf(0.35)) == pytest.approx((1 / 11, 4 / 11, 0))


def test_seeds_work_as_in_scipy():
    assert sorted(Beta(3, 4).rvs(5, 2)) == sorted(stats.beta(3, 4).rvs(5, random_state=2))
    assert np.array_equal(Beta(3, 4).rvs(5, 2), Beta(3, 4).rvs(5, 2))
    np.random.seed(3)
    first = Gamma(2, 3).rvs(1e3)
    np.random.seed(3)
    assert np.array_equal(first, Gamma(2, 3).rvs(1000))
    assert Normal(0, 1).rvs((2, 3), np.random.default_rng(1)).shape == (2, 3)


def test_equal_parameters_make_equal_distributions():
    assert {Beta(3, 4), Beta(3.0, np.int64(4))} == {Beta(3, 4)}
    assert Beta(3, 4) != Gamma(3, 4)
    assert str(Beta(np.float64(3), 1_234_567)) == "Beta(3, 1234567)"


def test_priors_from_plain_statements():
    assert Beta.from_mean(0.7, 30) == Beta(21, 9)
    assert Gamma.from_mean(1.1, 10) == Gamma(11, 10)
    assert Normal.from_interval(2, 9, 0.8).interval(0.8) == pytest.approx((2, 9))


def test_the_display_names_parameters_and_keeps_the_mean_back():
    html = Gamma(13, 4)._repr_html_()
    assert "shape=13, rate=4" in html
    assert ">3.25" not in html


@pytest.mark.parametrize("extreme", [Beta(1e-4, 1e-4), Gamma(1e-9, 1), Binomial(0, 1), Poisson(0)])
@pytest.mark.filterwarnings("error")
def test_extreme_distributions_still_display(extreme):
    assert type(extreme).__name__ in extreme._repr_html_()


def test_importing_stays_light():
    code = (
        "import sys, bayesbook.models, bayesbook.plots;"
        "bayesbook.models.beta_binomial(bayesbook.Beta(1, 1), 3, 9).mean();"
        "print(*{'scipy', 'pandas', 'matplotlib', 'formulaic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
