"""Logistic and count regressions beside rstanarm's stan_glm with its defaults, intervals included.

Needs R with rstanarm (Debian's r-cran-rstanarm). Neither side's time includes loading libraries.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from bayesbook.models import regression
from benchmarks.models import peak_bytes
from benchmarks.timing import Task, hold_to_targets, seconds

FORMULA = "y ~ x0 + x1 + x2 + x3"
FAMILIES = {"binomial": "binomial", "poisson": "poisson", "negative_binomial": "neg_binomial_2"}
SCRIPT = """
suppressMessages(library(rstanarm))
given <- commandArgs(trailingOnly = TRUE)
table <- read.csv(given[1])
fit <- function(data, ...) {
  posterior_interval(stan_glm(as.formula(given[2]), get(given[3])(), data, refresh = 0, ...))
}
warm <- suppressWarnings(fit(head(table, 50), chains = 1, iter = 50))
cat(system.time(fit(table))[["elapsed"]])
"""


def table(family: str, rows: int) -> pd.DataFrame:
    source = np.random.default_rng(2)
    columns = pd.DataFrame(source.normal(size=(rows, 4))).add_prefix("x")
    rate = np.exp(columns @ [0.8, -0.5, 0.2, 0] + 0.3)
    if family == "binomial":
        return columns.assign(y=source.binomial(1, rate / (1 + rate)))
    mixed = rate * source.gamma(2, 0.5, rows) if family == "negative_binomial" else rate
    return columns.assign(y=source.poisson(mixed))


def ours(data: pd.DataFrame, family: str) -> Task:
    return lambda: regression(data, FORMULA, family=family).summary()


def their_seconds(data: pd.DataFrame, family: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        script, rows = Path(folder, "fit.R"), Path(folder, "table.csv")
        script.write_text(SCRIPT)
        data.to_csv(rows, index=False)
        words = ["Rscript", str(script), str(rows), FORMULA, FAMILIES[family]]
        return float(subprocess.run(words, check=True, capture_output=True).stdout)


def main() -> None:
    results = []
    for family in FAMILIES:
        for rows in (300, 5000):
            data = table(family, rows)
            mine, theirs = seconds(ours(data, family)), their_seconds(data, family)
            figures = f"{1000 * mine:.3g} ms / {theirs:.3g} s, {theirs / mine:.0f} times as fast"
            results.append(
                (f"{family}, {rows:,} rows / stan_glm ({figures})", mine / theirs, 0.033)
            )
        large = table(family, 100_000)
        memory = peak_bytes(ours(large, family)) / int(large.memory_usage().sum())
        results.append((f"{family}, 100,000 rows: peak memory / the table's", memory, 6))
    hold_to_targets(results)


if __name__ == "__main__":
    main()
