"""Agreement with PyMC on the same priors. tests/data/pymc_comparison.py gives the method."""

import json
from pathlib import Path

import pytest

from bayesbook.models import (
    Beta,
    Gamma,
    Normal,
    partial_pooling,
    pool_means,
    pool_proportions,
    regression,
)

RECORD = Path(__file__).parents[1] / "data/pymc_comparison.json"
MODELS = json.loads(RECORD.read_text(encoding="utf-8"))["models"]
SHARED = {"mu": Normal(60, 15), "tau": Normal(0, 8)}


def of_regression(data):
    slopes = {"x": Normal(0, 3), "z": Normal(0, 4)}
    fit = regression(
        data, "y", slopes, intercept=Normal(30, 10), slopes=slopes, sigma=Gamma(1, 0.2)
    )
    return {
        **{name: getattr(fit, name) for name in ("centred_intercept", "intercept", "sigma")},
        **{name: fit.slope(name) for name in slopes},
        "mean_response": fit.mean_response(x=9, z=0),
        "predictive": fit.predictive(x=9, z=0),
    }


def of_groups(fit):
    first, *_, last = map(fit.group, fit.names)
    return {"mu": fit.mu, "first_group": first, "last_group": last, "new_group": fit.new_group()}


def of_rows(data):
    fit = partial_pooling(data, "value", "group", **SHARED, sigma=Gamma(1, 0.1))
    return {**of_groups(fit), "tau": fit.tau, "sigma": fit.sigma, "predictive": fit.predictive(0)}


def of_means(data):
    fit = pool_means(**data, **SHARED)
    return {**of_groups(fit), "tau": fit.tau}


def of_proportions(data):
    fit = pool_proportions(**data, mu=Beta(2, 2), weight=Gamma(3, 0.2))
    return {**of_groups(fit), "weight": fit.weight}


@pytest.mark.parametrize("posteriors", [of_regression, of_rows, of_means, of_proportions])
def test_every_figure_is_within_sampling_error(posteriors):
    recorded = MODELS[posteriors.__name__.removeprefix("of_")]
    ours = posteriors(recorded["data"])
    for name, figures in recorded["posterior"].items():
        found = (ours[name].mean(), ours[name].std(), *ours[name].interval(0.9))
        for value, (statistic, (sampled, error)) in zip(found, figures.items(), strict=True):
            assert value == pytest.approx(sampled, abs=4 * error), (name, statistic)
