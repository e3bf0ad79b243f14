"""Regression against dense textbook formulas, quadrature, refitting and calibration."""

import numpy as np
import pytest
from scipy import integrate, stats

from bayesbook.models import Beta, Gamma, Normal, bayes_factor, leave_one_out, regression

SOURCE = np.random.default_rng(4)
X, Z = SOURCE.uniform(0, 10, 14), SOURCE.integers(0, 2, 14)
Y = 5 + 2 * X - 3 * Z + SOURCE.normal(0, 3, 14)
DATA = {"x": X, "z": Z, "y": Y}
DESIGN = np.column_stack([np.ones(14), X, Z])
MEANS, SDS = np.array([2, 1, 0]), np.array([10, 2, 4])
PRIORS = {"intercept": Normal(2, 10), "slopes": {"z": Normal(0, 4), "x": Normal(1, 2)}}


def fit_with(sigma, data=DATA):
    return regression(data, "y", ["x", "z"], **PRIORS, sigma=sigma, centre=False)


def textbook(sigma):
    covariance = np.linalg.inv(np.diag(1 / SDS**2) + DESIGN.T @ DESIGN / sigma**2)
    return covariance @ (MEANS / SDS**2 + DESIGN.T @ Y / sigma**2), covariance


def marginal_likelihood(sigma):
    covariance = sigma**2 * np.eye(14) + (DESIGN * SDS**2) @ DESIGN.T
    return stats.multivariate_normal.pdf(Y, DESIGN @ MEANS, covariance)


def test_known_noise_matches_the_textbook_formula():
    fit, (mean, covariance), row = fit_with(3), textbook(3), np.array([1, 6, 1])
    assert fit.slope("z").parameters == pytest.approx((mean[2], covariance[2, 2] ** 0.5))
    assert fit.slope("x", "z").var() == pytest.approx(covariance[1:, 1:].sum())
    assert fit.mean_response(x=6, z=True).mean() == pytest.approx(row @ mean)
    assert fit.predictive({"x": 6, "z": 1}).var() == pytest.approx(row @ covariance @ row + 9)
    assert fit.log_evidence == pytest.approx(np.log(marginal_likelihood(3)))
    assert fit.fitted() == pytest.approx(DESIGN @ mean)


@pytest.mark.parametrize(
    ("prior", "scipys"),
    [
        (Gamma(1, 0.3), stats.expon(scale=1 / 0.3)),
        (Normal(0, 2), stats.halfnorm(scale=2)),
        (Gamma(400, 100), stats.gamma(400, scale=0.01)),
    ],
    ids=["exponential", "half-normal", "tight"],
)
def test_unknown_noise_matches_quadrature(prior, scipys):
    def integral(function, upto=40):
        def integrand(sigma):
            return function(sigma) * scipys.pdf(sigma) * marginal_likelihood(sigma)

        return integrate.quad(integrand, 0.3, upto, epsabs=0, epsrel=1e-8)[0]

    fit, total = fit_with(prior), integral(lambda sigma: 1)
    high = fit.slope("x").interval(0.9)[1]

    def below_high(sigma):
        mean, covariance = textbook(sigma)
        return stats.norm.cdf(high, mean[1], covariance[1, 1] ** 0.5)

    assert fit.log_evidence == pytest.approx(np.log(total))
    assert integral(below_high) / total == pytest.approx(0.95)
    assert fit.sigma.mean() == pytest.approx(integral(lambda sigma: sigma) / total, rel=1e-5)
    assert integral(lambda sigma: 1, fit.sigma.ppf(0.9)) / total == pytest.approx(0.9, abs=1e-5)


def test_vague_priors_give_the_classical_t_interval():
    vague = {"intercept": Normal(0, 1e6), "slopes": Normal(0, 1e6), "sigma": Gamma(1e-6, 1e-6)}
    line = stats.linregress(X, Y)
    expected = stats.t.interval(0.95, 12, line.slope, line.stderr)
    assert regression(DATA, "y", "x", **vague).slope().interval(0.95) == pytest.approx(
        expected, 1e-5
    )


def test_posteriors_are_calibrated_when_the_truth_comes_from_the_prior():
    source, ranks = np.random.default_rng(1), []
    for _ in range(250):
        truth, sigma = source.normal(MEANS, SDS), source.gamma(2, 1)
        y = DESIGN @ truth + source.normal(0, sigma, 14)
        fit = fit_with(Gamma(2, 1), {**DATA, "y": y})
        new = source.normal(truth @ [1, 12, 0], sigma)
        ranks.append(
            [fit.slope("z").cdf(truth[2]), fit.sigma.cdf(sigma), fit.predictive(x=12, z=0).cdf(new)]
        )
    assert stats.kstest(ranks, "uniform").pvalue.min() > 0.01


@pytest.mark.parametrize("sigma", [3, Gamma(1, 0.3)], ids=str)
@pytest.mark.parametrize("outlier", [0, 500])
@pytest.mark.filterwarnings("ignore::bayesbook.models.Caution")
def test_leave_one_out_matches_refitting(sigma, outlier):
    data = {**DATA, "y": Y + outlier * np.eye(14)[5]}
    refits = [
        fit_with(sigma, {name: np.delete(column, row) for name, column in data.items()})
        for row in range(14)
    ]
    fit = fit_with(sigma, data)
    expected = [fit.log_evidence - refit.log_evidence for refit in refits]
    assert leave_one_out(fit).scores == pytest.approx(expected, rel=1e-5)
    if not outlier:
        assert expected[0] == pytest.approx(refits[0].predictive(x=X[0], z=Z[0]).logpdf(Y[0]))


def test_draws_keep_the_coefficients_covariance():
    draws = fit_with(3).draws(60_000, random_state=1)
    sampled = np.cov([draws["intercept"], draws["x"], draws["z"]])
    assert sampled == pytest.approx(textbook(3)[1], rel=0.05, abs=0.01)


def test_replicates_and_draws_match_the_exact_posteriors():
    fit = regression(DATA, "y", ["x", "z"])
    first = fit.predictive(x=X[0], z=Z[0])
    samples = [
        (fit.replicates(1500, 1)[:, 0], first),
        (fit.draws(1500, 1)["intercept"], fit.intercept),
        (fit.draws(1500, 1)["sigma"], fit.sigma),
        (fit.mean_draws([{"x": 2, "z": 1}], 1500, 1)[:, 0], fit.mean_response(x=2, z=1)),
    ]
    for sample, exact in samples:
        assert stats.kstest(sample, exact.cdf).pvalue > 0.01


def test_inside_uses_each_rows_predictive_interval():
    fit = regression(DATA, "y", "x")
    lows, highs = np.transpose([fit.predictive(x=x).interval(0.5) for x in X])
    assert np.array_equal(fit.inside(0.5), (lows <= Y) & (highs >= Y))


def test_an_interaction_is_the_product_of_its_columns():
    named = regression(DATA, "y", ["x", "z", "x:z"])
    by_hand = regression({**DATA, "xz": X * Z}, "y", ["x", "z", "xz"])
    expected = by_hand.predictive(x=4, z=1, xz=4).interval(0.9)
    assert named.predictive(x=4, z=1).interval(0.9) == pytest.approx(expected)


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1e9, 0), (1, 1e9)])
def test_default_priors_do_not_depend_on_units(scale, shift):
    moved = regression({"x": X * scale + shift, "y": Y * scale + shift}, "y", "x")
    assert moved.slope().interval(0.9) == pytest.approx(
        regression(DATA, "y", "x").slope().interval(0.9), 1e-5
    )


def test_a_large_fit_agrees_with_least_squares():
    source = np.random.default_rng(1)
    x = source.normal(size=100_000)
    y = 3 * x + source.normal(0, 0.5, len(x))
    fit, line = regression({"x": x, "y": y}, "y", "x"), stats.linregress(x, y)
    assert (fit.slope().mean(), fit.slope().std()) == pytest.approx((line.slope, line.stderr), 1e-4)


def test_fewer_rows_than_coefficients_lean_on_the_prior():
    fit = fit_with(Beta(2, 2), {"x": [1, 2], "z": [0, 1], "y": [3, 6]})
    assert 0.5 < fit.slope("z").std() < 4


def test_a_real_slope_beats_a_flat_line():
    sloped, flat = regression(DATA, "y", "x"), regression(DATA, "y")
    lead = leave_one_out(sloped, minus=flat)
    assert lead.elpd == pytest.approx(leave_one_out(sloped).elpd - leave_one_out(flat).elpd)
    assert lead.elpd > 0
    priors = {"intercept": Normal(10, 10), "sigma": Gamma(1, 0.2)}
    sloped = regression(DATA, "y", "x", slopes=Normal(0, 5), **priors)
    flat = regression(DATA, "y", **priors)
    assert bayes_factor(sloped, flat) > 1 > bayes_factor(flat, sloped)


def test_the_summary_states_its_priors_and_keeps_names_as_text():
    fit = regression({"<b>x": X, "y": Y}, "y", "<b>x", sigma=Gamma(1, 0.3))
    assert "Default priors, scaled to the data: intercept, <b>x." in str(fit)
    assert "Gamma(1, 0.3)" in str(fit)
    assert "<b>" not in fit._repr_html_()
