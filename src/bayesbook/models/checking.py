"""Checking a fitted model against its own predictions, and comparing two models."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, display, inputs, randomness
from bayesbook.models.distribution import Interval
from bayesbook.models.fit import LEVEL, Fit, require_fit, require_scorable
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed
from bayesbook.models.simulation import draws_interval

VALUES_AT_ONCE, MOST_VALUES = 1_000_000, 2_000_000_000
Statistic = Callable[[Array], float]


def _variance_to_mean(rows: Array) -> Array:
    means = rows.mean(axis=1)
    return np.asarray(rows.var(axis=1, ddof=1) / np.where(means == 0, 1, means))


def _skew(rows: Array) -> Array:
    cubes = ((rows - rows.mean(axis=1, keepdims=True)) ** 3).mean(axis=1)
    return np.asarray(cubes / np.where(np.ptp(rows, axis=1) == 0, 1, rows.std(axis=1)) ** 3)


STATISTICS: dict[str, Callable[[Array], Array]] = {
    "mean": lambda rows: rows.mean(axis=1),
    "total": lambda rows: rows.sum(axis=1),
    "median": lambda rows: np.median(rows, axis=1),
    "sd": lambda rows: rows.std(axis=1, ddof=1),
    "min": lambda rows: rows.min(axis=1),
    "max": lambda rows: rows.max(axis=1),
    "range": lambda rows: np.ptp(rows, axis=1),
    "skew": _skew,
    "zeros": lambda rows: np.count_nonzero(rows == 0, axis=1),
    "variance/mean": _variance_to_mean,
}


@dataclass(frozen=True, repr=False, eq=False)
class PredictiveCheck(display.Summarised):
    """One statistic of the real data, against the same statistic of replicated data."""

    name: str
    observed: float
    replicated: Array

    @property
    def at_least(self) -> float:
        """The share of replicates at or above the observed value. Ties count."""
        return float(np.mean((self.replicated >= self.observed) | self._ties))

    @property
    def at_most(self) -> float:
        """The share of replicates at or below the observed value. Ties count."""
        return float(np.mean((self.replicated <= self.observed) | self._ties))

    @property
    def _ties(self) -> Array:
        return np.isclose(self.replicated, self.observed, rtol=1e-12, atol=0)

    def interval(self, level: float) -> Interval:
        """The range that holds the middle share `level` of the replicates."""
        return draws_interval(self.replicated, level)

    def summary(self) -> display.Summary:
        return display.Summary(
            f"Predictive check of {self.name}, from {len(self.replicated):,} replicates",
            ["Observed", f"Middle {display.percent(LEVEL)}", "At or below it", "At or above it"],
            [
                [
                    display.figure(self.observed, 4),
                    " to ".join(display.figure(end, 4) for end in self.interval(LEVEL)),
                    f"{self.at_most:.1%}",
                    f"{self.at_least:.1%}",
                ]
            ],
            ["A share near 0% means that the model rarely produces data like yours."],
        )


def predictive_check(
    fit: Fit, statistic: str | Statistic | None = None, size: int = 4000, random_state: Seed = None
) -> PredictiveCheck:
    """Replicate the data `size` times from the fitted model, and compare a statistic.

    `statistic` is a name, such as "sd" or "max", or a function of one data set. Left out, it is
    the sd, or the count itself when the data are a single count.
    """
    size, width = inputs.count("size", size, least=2), len(require_fit(fit).observed)
    if size * width > MOST_VALUES or size > randomness.MOST_DRAWS:
        raise UserError(f"{size:,} replicates of these data would take too long. Lower size.")
    name, measure = _measure(fit, statistic)
    observed = float(measure(fit.observed[None, :].copy())[0])
    source, batch = randomness.source(random_state), max(1, VALUES_AT_ONCE // width)
    replicated = [
        measure(fit.replicates(min(batch, size - done), source)) for done in range(0, size, batch)
    ]
    return PredictiveCheck(name, observed, np.concatenate(replicated))


def _measure(fit: Fit, statistic: str | Statistic | None) -> tuple[str, Callable[[Array], Array]]:
    if len(fit.observed) == 1:
        if statistic not in (None, "total"):
            raise UserError(
                f"These data are one number, the {fit.outcome}, so leave the statistic out. To "
                "check their spread, give separate values with PoissonData.of or NormalData.of."
            )
        return fit.outcome, STATISTICS["total"]
    if callable(statistic):
        name = getattr(statistic, "__name__", "<lambda>").replace("<lambda>", "your statistic")
        return name.replace("_", " "), lambda rows: np.array(
            [inputs.number("The statistic's result", statistic(row) * 1) for row in rows]
        )
    name = str(statistic or "sd")
    if name not in STATISTICS:
        raise UserError(f"There is no statistic {name!r}. {columns.suggestion(name, STATISTICS)}")
    return f"{name} of {fit.outcome}", STATISTICS[name]


@dataclass(frozen=True, repr=False, eq=False)
class LeaveOneOut(display.Summarised):
    """How well a model predicts each observation when it is fitted to the others."""

    scores: Array

    @property
    def elpd(self) -> float:
        """The total log predictive density. Higher is better."""
        return float(self.scores.sum())

    @property
    def standard_error(self) -> float:
        return float(self.scores.std(ddof=1) * np.sqrt(len(self.scores)))

    def summary(self) -> display.Summary:
        return display.Summary(
            "Leave-one-out score (higher is better)",
            ["elpd", "Standard error", "Observations"],
            [[f"{self.elpd:.2f}", f"{self.standard_error:.2f}", f"{len(self.scores):,}"]],
        )


def leave_one_out(fit: Fit, minus: Fit | None = None) -> LeaveOneOut:
    """The exact leave-one-out score of a fit, or its lead over the fit given as `minus`."""
    if minus is not None:
        _require_same_data(fit, minus)
    scores = require_scorable(fit).held_out_scores()
    if len(scores) < 2:
        raise UserError("Leaving one out needs two or more observations.")
    return LeaveOneOut(scores if minus is None else scores - leave_one_out(minus).scores)


def bayes_factor(first: Fit, second: Fit) -> float:
    """How many times more probable the data are under the first model than under the second."""
    _require_same_data(first, second)
    gap = require_scorable(first).log_evidence - require_scorable(second).log_evidence
    with np.errstate(over="ignore"):
        return float(np.exp(gap))


def _require_same_data(first: Fit, second: Fit) -> None:
    if not require_scorable(first).shares_data_with(require_scorable(second)):
        raise UserError(
            "Two models can be compared only on the same data. Fit both with the same function, "
            "to the same outcome and the same rows."
        )
