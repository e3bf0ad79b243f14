"""How pymc_comparison.json was made. It needs PyMC, which the project does not depend on:

    python -m venv /tmp/pymc && /tmp/pymc/bin/pip install pymc
    /tmp/pymc/bin/python tests/data/pymc_comparison.py

Each model is sampled by NUTS on the priors that tests/models/test_against_pymc.py uses. For each
quantity the file holds its mean, sd, and 5% and 95% quantiles, each with its Monte Carlo error
by batch means.
"""

import json
from functools import partial
from pathlib import Path

import arviz as az
import numpy as np
import pymc as pm

BATCHES = 40
SAMPLING = {"draws": 4000, "tune": 1000, "chains": 4, "target_accept": 0.95, "random_seed": 1}

source = np.random.RandomState(7)
x = source.uniform(0, 10, 25).round(1)
z = (x / 10 + source.normal(0, 0.3, 25) > 0.5) * 1.0
y = (20 + 2 * x + 6 * z + source.normal(0, 5, 25)).round(1)
group = np.repeat(np.arange(6), [3, 4, 6, 8, 12, 2])
value = (source.normal(50, 5, 6)[group] + source.normal(0, 6, len(group))).round(1)
DATA = {
    "regression": {"x": x.tolist(), "z": z.tolist(), "y": y.tolist()},
    "rows": {"group": group.tolist(), "value": value.tolist()},
    "means": {"means": [61, 70, 66, 79], "sizes": [5, 25, 9, 4], "sigma": 12},
    "proportions": {"successes": [1, 9, 14, 0, 7], "trials": [10, 15, 40, 6, 20]},
}


def regression():
    centred = pm.Normal("centred_intercept", 30, 10)
    slope_x, slope_z = pm.Normal("x", 0, 3), pm.Normal("z", 0, 4)
    sigma = pm.Exponential("sigma", 0.2)

    def line(at_x, at_z):
        return centred + slope_x * (at_x - x.mean()) + slope_z * (at_z - z.mean())

    pm.Normal("y", line(x, z), sigma, observed=y)
    pm.Deterministic("intercept", line(0, 0))
    pm.Deterministic("mean_response", line(9, 0))
    pm.Deterministic("predictive", line(9, 0) + sigma * pm.Normal("_noise"))


def group_means(count):
    mu, tau = pm.Normal("mu", 60, 15), pm.HalfNormal("tau", 8)
    means = mu + tau * pm.Normal("_offsets", shape=count)
    pm.Deterministic("first_group", means[0])
    pm.Deterministic("last_group", means[-1])
    pm.Deterministic("new_group", mu + tau * pm.Normal("_new"))
    return means


def rows():
    means, sigma = group_means(6), pm.Exponential("sigma", 0.1)
    pm.Normal("value", means[group], sigma, observed=value)
    pm.Deterministic("predictive", means[0] + sigma * pm.Normal("_noise"))


def means():
    data = DATA["means"]
    errors = data["sigma"] / np.sqrt(data["sizes"])
    pm.Normal("means", group_means(4), errors, observed=data["means"])


def proportions():
    data = DATA["proportions"]
    mu, weight = pm.Beta("mu", 2, 2), pm.Gamma("weight", alpha=3, beta=0.2)
    rates = pm.Beta("_rates", mu * weight, (1 - mu) * weight, shape=5)
    pm.Binomial("successes", data["trials"], rates, observed=data["successes"])
    pm.Deterministic("first_group", rates[0])
    pm.Deterministic("last_group", rates[-1])


def summarise(chains):
    batches = chains.reshape(BATCHES, -1)
    statistics = {
        "mean": np.mean,
        "sd": np.std,
        "low": partial(np.quantile, q=0.05),
        "high": partial(np.quantile, q=0.95),
    }
    return {
        name: np.round([of(chains), of(batches, axis=1).std(ddof=1) / BATCHES**0.5], 6).tolist()
        for name, of in statistics.items()
    }


record = {"pymc": pm.__version__, "sampling": SAMPLING, "models": {}}
for model in (regression, rows, means, proportions):
    with pm.Model():
        model()
        trace = pm.sample(**SAMPLING, cores=1, progressbar=False)
    draws = {name: each.values for name, each in trace.posterior.items() if name[0] != "_"}
    record["models"][model.__name__] = {
        "data": DATA[model.__name__],
        "divergences": int(trace.sample_stats["diverging"].sum()),
        "worst_r_hat": round(max(float(az.rhat(each)) for each in draws.values()), 4),
        "posterior": {name: summarise(each) for name, each in draws.items()},
    }
Path(__file__).with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")
