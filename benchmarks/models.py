"""What the models cost, against NumPy's least squares and scipy.stats, and how that grows."""

import tracemalloc

import numpy as np
import pandas as pd
from scipy import stats

from bayesbook.models import Beta, beta_binomial, leave_one_out, partial_pooling, regression
from benchmarks.timing import Task, hold_to_targets, seconds

ROWS = 100_000


def peak_bytes(task: Task) -> int:
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def table(rows: int, predictors: int) -> pd.DataFrame:
    source = np.random.default_rng(1)
    columns = pd.DataFrame(source.normal(size=(rows, predictors))).add_prefix("x")
    return columns.assign(y=columns.sum(axis=1) + source.normal(size=rows))


def fit(data: pd.DataFrame) -> Task:
    """The fit, and an interval for every coefficient."""
    return lambda: regression(data, "y", data.columns[:-1]).summary()


def least_squares(data: pd.DataFrame) -> Task:
    def solve() -> object:
        design = np.column_stack([np.ones(len(data)), data.iloc[:, :-1]])
        return np.linalg.lstsq(design, data["y"])

    return solve


def score(data: pd.DataFrame) -> Task:
    return lambda: leave_one_out(regression(data, "y", data.columns[:-1]))


def pool(rows: int) -> Task:
    data = table(rows, 1).assign(group=np.arange(rows) % (rows // 100))
    return lambda: partial_pooling(data, "y", "group").estimates


def main() -> None:
    narrow, wide, long = table(ROWS, 1), table(ROWS, 10), table(10 * ROWS, 10)
    comparisons = [
        (
            "Update and interval / scipy.stats",
            lambda: beta_binomial(Beta(1, 1), 3, 9).interval(0.9),
            lambda: stats.beta(4, 7).interval(0.9),
            0.2,
        ),
        ("Regression, 1 predictor / least squares", fit(narrow), least_squares(narrow), 6),
        ("Regression, 10 predictors / least squares", fit(wide), least_squares(wide), 3),
        ("Regression, ten times the rows", fit(long), fit(wide), 20),
        ("Leave-one-out, ten times the rows", score(wide), score(wide[: ROWS // 10]), 15),
        ("Pooling, ten times the rows and groups", pool(ROWS), pool(ROWS // 10), 15),
    ]
    results = []
    for name, task, baseline, target in comparisons:
        ours, theirs = seconds(task), seconds(baseline)
        results.append(
            (f"{name} ({1000 * ours:.3g} ms / {1000 * theirs:.3g} ms)", ours / theirs, target)
        )
    results.append(
        (
            "Regression's peak memory / the table's",
            peak_bytes(fit(wide)) / wide.to_numpy().nbytes,
            6,
        )
    )
    hold_to_targets(results)


if __name__ == "__main__":
    main()
