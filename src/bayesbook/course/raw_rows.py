"""Simulated tables with a row for each measurement, for the hierarchical models."""

from random import Random
from typing import Any

ROWS = [
    {"group": "route", "outcome": "minutes", "each": "trip on one of five bus routes"},
    {"group": "farm", "outcome": "pounds", "each": "crate of apples from one of five farms"},
    {"group": "team", "outcome": "seconds", "each": "lap by a runner on one of five teams"},
]
NAMES = ("A", "B", "C", "D", "E")
SIZES = (3, 4, 6, 9, 14)


def simulated_rows(draw: int, group: str, outcome: str) -> Any:
    """The same table for the same `draw`, on any version of Python or NumPy."""
    import pandas as pd

    rng = Random(draw)

    def noise(sd: float) -> float:
        return sd * (sum(rng.random() for _ in range(12)) - 6)

    center = 30 + int(40 * rng.random())
    sizes = sorted(SIZES, key=lambda size: rng.random())
    means = [center + noise(6) for _ in NAMES]
    groups = zip(NAMES, sizes, means, strict=True)
    rows = [(name, round(mean + noise(6))) for name, size, mean in groups for _ in range(size)]
    return pd.DataFrame(rows, columns=[group, outcome])
