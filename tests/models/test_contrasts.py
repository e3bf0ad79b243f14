"""Differences and ratios against closed forms."""

import numpy as np
import pytest
from scipy import integrate, stats

from bayesbook import models as m
from bayesbook.errors import UserError
from bayesbook.models import Beta, Gamma, Normal, difference, ratio

pytestmark = pytest.mark.filterwarnings("error")
LINE = {"x": [1, 2, 3, 4, 5, 6, 7, 8], "y": [3, 2, 5, 3, 7, 4, 8, 6]}


@pytest.mark.parametrize(
    ("first", "second"), [((10, 18), (7, 9)), ((1, 1), (900, 300)), ((3000, 9000), (0.5, 4))]
)
def test_the_chance_that_one_beta_is_larger(first, second):
    exact = integrate.quad(lambda q: stats.beta.sf(stats.beta.ppf(q, *first), *second), 0, 1)[0]
    assert difference(Beta(*first), Beta(*second)).cdf(0) == pytest.approx(exact, abs=1e-5)
    assert ratio(Beta(*first), Beta(*second)).cdf(1) == pytest.approx(exact, abs=1e-5)


@pytest.mark.parametrize(("up", "down"), [(3, 40), (400, 5)])
def test_a_ratio_of_gammas_is_beta_prime(up, down):
    ours, exact = ratio(Gamma(up, 2), Gamma(down, 7)), stats.betaprime(up, down, scale=3.5)
    assert ours.interval(0.9) == pytest.approx(exact.interval(0.9))
    assert (ours.mean(), ours.std()) == pytest.approx((exact.mean(), exact.std()))
    assert ours.pdf(exact.median()) == pytest.approx(exact.pdf(exact.median()))
    assert ours.mode() == pytest.approx(3.5 * (up - 1) / (down + 1), rel=1e-4)
    assert stats.kstest(ours.rvs(2000, 1), exact.cdf).pvalue > 0.01


def test_other_pairs():
    assert difference(Normal(5, 3), Normal(1, 4)) == Normal(4, 5)
    assert difference(Gamma(1, 1), Gamma(1, 1)).hdi(0.9) == pytest.approx(
        stats.laplace.interval(0.9), 1e-3
    )
    assert difference(Beta(3, 4), 0.5).sf(0) == pytest.approx(Beta(3, 4).sf(0.5))
    assert difference(m.Poisson(3), m.Poisson(2)).pmf(-1) == pytest.approx(
        stats.skellam.pmf(-1, 3, 2)
    )
    assert ratio(m.Poisson(3), Gamma(3, 1)).ppf(0.025) == 0


def test_a_ratio_with_no_mean_says_so_and_still_has_quantiles():
    cauchy = ratio(Normal(0, 1), Normal(0, 1))
    assert cauchy.interval(0.5) == pytest.approx((-1, 1), abs=1e-4)
    assert "(median)" in str(m.compare([cauchy]))
    for wild in (
        cauchy,
        ratio(Beta(2, 2), Beta(1, 9)),
        ratio(1, m.regression(LINE, "y ~ x").slope()),
    ):
        with pytest.raises(UserError, match="no mean"):
            wild.mean()
    with pytest.raises(UserError, match="exactly 0"):
        ratio(1, m.Poisson(2))


@pytest.mark.parametrize("sigma", [None, 1.5])
def test_posteriors_of_one_line_move_together(sigma):
    fit, again = (m.regression(LINE, "y", "x", sigma=sigma) for _ in range(2))
    step = difference(fit.mean_response(x=8), fit.mean_response(x=7))
    assert step.interval(0.9) == pytest.approx(fit.slope().interval(0.9), abs=0.01)
    assert difference(step, fit.slope()).std() < 1e-9
    apart = difference(fit.slope(), again.slope())
    assert apart.std() == pytest.approx(2**0.5 * fit.slope().std(), rel=0.02)
    twins = difference(fit.predictive(x=20), fit.predictive(x=20))
    assert twins.var() == pytest.approx(2 * (fit.sigma.var() + fit.sigma.mean() ** 2), rel=0.03)


def test_pooled_groups_share_their_centre():
    means = m.pool_means([1, 2, 4], [4, 4, 4], sigma=2, tau=0.5)
    gap = difference(means.group(3), means.group(1))
    # Each puts 0.2 on its own mean, whose variance is 1, and the rest on the centre, which cancels.
    assert (gap.mean(), gap.var()) == pytest.approx((0.6, 0.4), abs=0.01)
    rates = m.pool_proportions([5, 5], [10, 10], weight=1000)
    assert difference(rates.group(1), rates.group(2)).std() < rates.group(1).std() / 3


def test_one_seed_does_not_tie_two_posteriors_together():
    first, second = Beta(10, 18), Beta(7, 15)
    share = np.mean(first.rvs(10_000, random_state=1) > second.rvs(10_000, random_state=1))
    assert share == pytest.approx(difference(first, second).sf(0), abs=0.02)
    fits = [m.regression({**LINE, "y": np.add(LINE["y"], np.eye(8)[i])}, "y", "x") for i in (0, 7)]
    assert abs(np.corrcoef([fit.draws(5000, 1)["x"] for fit in fits])[0, 1]) < 0.05


def test_two_groups_are_not_headed_as_priors():
    assert "Prior" not in str(m.compare({"north": Beta(2, 3), "south": Beta(3, 2)}))
    assert "Prior" in str(m.sensitivity([Beta(1, 1)], m.BinomialData(1, 3)))
