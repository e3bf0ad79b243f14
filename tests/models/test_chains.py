"""The sampler against exact posteriors, and its diagnostics on chains of known quality."""

import numpy as np
import pytest
from scipy import signal

from bayesbook import models as m
from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Gamma, Normal, metropolis

pytestmark = pytest.mark.filterwarnings("error")
SURVEY = BinomialData(8, 24)
GRID = np.linspace(0, 1, 2001)


def tent(share):
    return min(share, 1 - share)


@pytest.mark.parametrize(
    ("prior", "data", "stand_in"),
    [
        (Beta(2, 2), SURVEY, None),
        (Gamma(3, 1), m.PoissonData(14, 4), None),
        (Normal(0, 1e4), m.NormalData(1200, 400, 3), None),
        (tent, SURVEY, m.on_grid(tent, GRID)),
        (Normal(0.5, 0.1), BinomialData(0, 30), m.on_grid(Normal(0.5, 0.1), GRID)),
    ],
)
def test_default_chains_find_the_posterior(prior, data, stand_in):
    run, exact = metropolis(prior, data, random_state=1), m.update(stand_in or prior, data)
    assert (run.trace.shape, len(run.draws)) == ((4, 2000), 4000)
    assert run.mean() == pytest.approx(exact.mean(), abs=0.15 * exact.std())
    assert run.interval(0.8) == pytest.approx(exact.interval(0.8), abs=0.25 * exact.std())
    assert run.r_hat < 1.02
    assert 0.3 < run.acceptance < 0.6


@pytest.mark.parametrize(
    ("step_size", "advice"), [(0.001, "larger"), (50, "smaller"), (1e9, "smaller")]
)
def test_bad_steps_are_named(step_size, advice):
    run = metropolis(Beta(2, 2), SURVEY, 400, step_size=step_size, start=[0.1, 0.9], random_state=1)
    assert run.trace[:, 0].tolist() == [0.1, 0.9]
    assert run.r_hat > 1.1
    assert advice in str(run)


def test_diagnostics_on_chains_with_known_correlation():
    noise = np.random.default_rng(1).normal(size=(4, 5000))
    sticky = signal.lfilter([1], [1, -0.8], noise)
    assert m.effective_size(sticky) == pytest.approx(20_000 * 0.2 / 1.8, rel=0.15)
    assert m.r_hat(noise) < 1.001
    assert m.r_hat(noise + np.eye(4)[:, :1] * 2) > 1.2
    assert m.r_hat(noise[0] + np.linspace(0, 4, 5000)) > 1.2


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"start": 1.5}, "cannot be at 1.5"),
        ({"start": [0.1, 0.2], "chains": 3}, "one for each"),
        ({"steps": 100, "warmup": 100}, "too few"),
        ({"steps": 10**7}, "at most"),
        ({"step_size": 0}, "greater than 0"),
    ],
)
def test_refusals(options, advice):
    with pytest.raises(UserError, match=advice):
        metropolis(Beta(2, 2), SURVEY, **options)
