"""Keys of weeks 12 to 14 against base R's, which tests/data/late_weeks_keys.R made."""

import csv
from pathlib import Path

import numpy as np
import pytest

from bayesbook import course

KEYS = Path(__file__).parents[1] / "data" / "late_weeks_keys.csv"
ROWS = list(csv.DictReader(KEYS.read_text().splitlines()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['part']}-{row['seed']}")
def test_the_key_agrees_with_r(row):
    name, _, key = row["part"].partition("_")
    problem = course.variant(name, int(row["seed"])) if row["seed"] else course.problem(name)
    ours = problem.truth[key]
    if isinstance(ours, str):
        assert ours == row["values"]
    else:
        in_r = [float(value) for value in row["values"].split()]
        assert np.ravel(ours) == pytest.approx(in_r, rel=1e-7)
