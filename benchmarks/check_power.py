"""How often the default predictive check fails wrong models and true ones, on 100 rows."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit

from bayesbook import models
from bayesbook.models import Fit, PredictiveCheck
from bayesbook.models.inputs import Array
from benchmarks.timing import hold_to_targets

ROWS, TRIES = 100, 500
Simulation = Callable[[np.random.Generator, Array], Fit]  # given a predictor between -1 and 1


def regressed(family: str, outcome: Callable[[np.random.Generator, Array], Array]) -> Simulation:
    return lambda rng, x: models.regression({"x": x, "y": outcome(rng, x)}, "y", "x", family=family)


def overdispersed(rng: np.random.Generator, x: Array) -> Array:
    """Counts near 3, with about twice a Poisson's variance."""
    return rng.poisson(np.exp(1 + x / 2) * rng.gamma(3, 1 / 3, ROWS))


def proportion(rng: np.random.Generator, chances: Array) -> Fit:
    return models.analyse(models.Beta(1, 1), models.BinomialData.of(rng.random(ROWS) < chances))


def rate(counts: Array) -> Fit:
    return models.analyse(models.Gamma(1, 0.1), models.PoissonData.of(counts))


def pooled(rng: np.random.Generator, x: Array) -> Fit:
    groups = np.arange(ROWS) % 10
    return models.partial_pooling({"group": groups, "y": rng.normal(x[groups])}, "y", "group")


# Each with the statistics that would be right to blame.
FLAWED: dict[str, tuple[Simulation, set[str]]] = {
    "Line, sd grows threefold": (regressed("normal", lambda rng, x: rng.normal(x, 2 + x)), {"fan"}),
    "Line, sd grows ninefold": (
        regressed("normal", lambda rng, x: rng.normal(x, 5 + 4 * x)),
        {"fan"},
    ),
    "Line, parabola": (regressed("normal", lambda rng, x: rng.normal(x + 2 * x**2)), {"bend"}),
    "Line, two clumps": (
        regressed("normal", lambda rng, x: rng.normal(x + 5 * rng.integers(2, size=ROWS))),
        {"shape"},
    ),
    "Line, one wild value": (
        regressed("normal", lambda rng, x: rng.normal(x + 20 * np.eye(ROWS)[0])),
        {"outlier"},
    ),
    "Poisson, overdispersed": (regressed("poisson", overdispersed), {"overdispersion"}),
    "Logistic, U-shaped": (
        regressed("binomial", lambda rng, x: rng.binomial(1, expit(5 * x**2 - 1.5))),
        {"bend", "calibration"},
    ),
    "One rate, overdispersed": (lambda rng, x: rate(overdispersed(rng, 0 * x)), {"overdispersion"}),
    "One proportion, 0.15 then 0.85": (
        lambda rng, _: proportion(rng, np.repeat([0.15, 0.85], ROWS // 2)),
        {"runs"},
    ),
}
TRUE: dict[str, Simulation] = {
    "Line": regressed("normal", lambda rng, x: rng.normal(x)),
    "Logistic": regressed("binomial", lambda rng, x: rng.binomial(1, expit(2 * x))),
    "Poisson": regressed("poisson", lambda rng, x: rng.poisson(np.exp(1 + x / 2))),
    "Negative binomial": regressed("negative_binomial", overdispersed),
    "One proportion": lambda rng, _: proportion(rng, np.array(0.3)),
    "One rate": lambda rng, _: rate(rng.poisson(3, ROWS)),
    "Pooled means": pooled,
}


def checks(simulate: Simulation, tries: int, size: int) -> list[PredictiveCheck]:
    rng = np.random.default_rng(7)
    fits = (simulate(rng, rng.uniform(-1, 1, ROWS)) for _ in range(tries))
    return [models.predictive_check(fit, size=size, random_state=rng) for fit in fits]


def failures(simulate: Simulation) -> float:
    return float(np.mean([check.passed is False for check in checks(simulate, TRIES, 1000)]))


def main() -> None:
    missed = [
        (f"{name}: share missed", 1 - failures(each), 0.1) for name, (each, _) in FLAWED.items()
    ]
    alarms = [(f"{name}, true: share failed", failures(each), 0.075) for name, each in TRUE.items()]
    hold_to_targets([*missed, *alarms])


if __name__ == "__main__":
    main()
