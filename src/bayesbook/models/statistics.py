"""The named statistics of a predictive check. Each takes data sets in rows, and measures each."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bayesbook.models.baseline import Baseline
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special

Measure = Callable[[Array, Array], Array]  # of the data sets, and of their residuals
MOST_BINS, ROWS_IN_A_BIN = 8, 12
WILD = 4.0  # times the average residual; capped there, one outlier cannot pass for a fan


def _variance_to_mean(rows: Array) -> Array:
    means = rows.mean(axis=1)
    return np.asarray(rows.var(axis=1, ddof=1) / np.where(means == 0, 1, means))


def _skew(rows: Array) -> Array:
    cubes = ((rows - rows.mean(axis=1, keepdims=True)) ** 3).mean(axis=1)
    return np.asarray(cubes / np.where(np.ptp(rows, axis=1) == 0, 1, rows.std(axis=1)) ** 3)


SUMMARIES: dict[str, Callable[[Array], Array]] = {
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


def _length(rows: Array) -> Array:
    return np.asarray(np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-9))


def _fan(baseline: Baseline) -> Measure | None:
    directions = baseline.directions / np.sqrt(len(baseline.mean))

    def measure(_: Array, residuals: Array) -> Array:
        sizes = np.abs(residuals)
        np.minimum(sizes, WILD * sizes.mean(axis=1, keepdims=True), out=sizes)
        sizes *= sizes
        sizes -= sizes.mean(axis=1, keepdims=True)
        return np.asarray(np.abs(sizes @ directions.T).max(axis=1) / _length(sizes))

    return measure if len(directions) and baseline.kind != "yes or no" else None


def _bend(baseline: Baseline) -> Measure | None:
    curves = baseline.departures(baseline.directions**2)

    def measure(_: Array, residuals: Array) -> Array:
        return np.asarray(np.abs(residuals @ curves.T).max(axis=1) / _length(residuals))

    return measure if len(curves) else None


def _outlier(baseline: Baseline) -> Measure | None:
    def measure(_: Array, residuals: Array) -> Array:
        return np.asarray(
            np.abs(residuals).max(axis=1) * np.sqrt(baseline.spare_rows) / _length(residuals)
        )

    return measure if baseline.kind != "yes or no" or len(baseline.directions) else None


def _shape(baseline: Baseline) -> Measure | None:
    rows = len(baseline.mean)
    bell = special.ndtri((np.arange(rows) + 0.625) / (rows + 0.25))[1:-1]
    bell /= np.linalg.norm(bell)

    def measure(_: Array, residuals: Array) -> Array:
        inner = np.sort(residuals, axis=1)[:, 1:-1]  # the two ends are the outlier check's
        inner -= inner.mean(axis=1, keepdims=True)
        return np.asarray(1 - (inner @ bell / _length(inner)) ** 2)

    return measure if baseline.kind == "measurement" and len(bell) > 2 else None


def _overdispersion(baseline: Baseline) -> Measure | None:
    def measure(rows: Array, residuals: Array) -> Array:
        spread = _length(residuals) ** 2 / baseline.spare_rows
        if baseline.kind == "count":  # a data set with more events is bound to vary more
            spread *= baseline.mean.sum() / np.maximum(rows.sum(axis=1), 1)
        return np.asarray(spread)

    return measure if baseline.kind != "yes or no" else None


def _calibration(baseline: Baseline) -> Measure | None:
    if baseline.trend is None:
        return None
    bins = calibration_bins(baseline.trend)
    steps = baseline.departures(np.equal.outer(np.arange(bins.max() + 1), bins).astype(float))
    if not len(steps):
        return None
    _, strengths, axes = np.linalg.svd(steps, full_matrices=False)
    axes = axes[strengths > 1e-6]

    def measure(_: Array, residuals: Array) -> Array:
        return np.asarray(_length(residuals @ axes.T) ** 2 / _length(residuals) ** 2)

    return measure


def calibration_bins(fitted: Array) -> Array:
    """Each row's bin, from 0 up. The bins are of about one size, and equal values share one."""
    count = int(np.clip(len(fitted) // ROWS_IN_A_BIN, 3, MOST_BINS))
    _, kind, times = np.unique(fitted, return_inverse=True, return_counts=True)
    if len(times) <= count:
        return kind
    middles = (np.cumsum(times) - times / 2) / len(fitted)
    return np.unique(np.floor(middles * count), return_inverse=True)[1][kind]


def _runs(baseline: Baseline) -> Measure | None:
    def measure(rows: Array, residuals: Array) -> Array:
        high = rows > 0 if baseline.kind == "yes or no" else residuals > 1e-9
        highs, size = high.sum(axis=1, dtype=float), high.shape[1]
        runs = 1 + np.count_nonzero(high[:, 1:] != high[:, :-1], axis=1)
        return np.asarray(runs / (1 + 2 * highs * (size - highs) / size))

    return measure


@dataclass(frozen=True)
class Flaw:
    """A way for a model to be wrong. With no `if_low`, only a high value counts against it."""

    build: Callable[[Baseline], Measure | None]
    measures: str
    if_high: str
    if_low: str | None = None


# Causes come before what they cause: a bend makes a fan, and a fan makes outliers and long tails.
FLAWS = {
    "bend": Flaw(
        _bend,
        "correlation of the residuals with a curve",
        "The data bend away from the fitted line. Try a term such as I(x^2) or log(x), or an "
        "interaction.",
    ),
    "calibration": Flaw(
        _calibration,
        "share of the scatter that is between bins of fitted values",
        "The fitted values are too high in some ranges and too low in others. Try a term such as "
        "I(x^2) or log(x), or an interaction.",
    ),
    "fan": Flaw(
        _fan,
        "correlation of the residuals' size with a predictor",
        "The scatter is wider in some places than in others. Try the logarithm of the outcome.",
    ),
    "overdispersion": Flaw(
        _overdispersion,
        "variance seen, over variance expected",
        "The data vary more than the model allows, so its intervals are too narrow. For counts, "
        'try regression(..., family="negative_binomial").',
        "The data vary less than the model expects, so its intervals are too wide.",
    ),
    "outlier": Flaw(
        _outlier,
        "largest residual, in sds",
        "One value is farther out than the model allows. Check it for a typing error. If it is "
        "real, report the fit both with and without it.",
    ),
    "shape": Flaw(
        _shape,
        "distance of the residuals from a bell curve",
        "The residuals are not bell-shaped. If they are in clumps, look for a missing predictor. "
        "If they have a long tail, try the logarithm of the outcome.",
    ),
    "runs": Flaw(
        _runs,
        "runs in the order of the rows, over the number expected",
        "The rows alternate more than independent ones would. Find out how they were ordered.",
        "Neighboring rows are more alike than independent ones would be. Look for a change over "
        "time, or for clusters. If the rows were sorted, this check means nothing.",
    ),
}
