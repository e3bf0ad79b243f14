"""Keys of week 3 against base R's, which tests/data/foundations_keys.R made."""

import csv
from pathlib import Path

import numpy as np
import pytest

from bayesbook import course
from bayesbook.models import Beta

KEYS = Path(__file__).parents[1] / "data" / "foundations_keys.csv"
ROWS = list(csv.DictReader(KEYS.read_text().splitlines()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['name']}-{row['seed']}")
def test_the_key_agrees_with_r(row):
    name, _, key = row["name"].partition("_")
    problem = course.variant(name, int(row["seed"])) if row["seed"] else course.problem(name)
    ours = problem.truth[key]
    if isinstance(ours, str):
        ours = float(ours == "plausibility_rose")
    elif isinstance(ours, Beta):
        ours = ours.parameters
    in_r = [float(value) for value in row["values"].split()]
    assert np.atleast_1d(ours) == pytest.approx(in_r, rel=1e-7)


@pytest.mark.parametrize("seed", range(20))
def test_the_unlabeled_rows_can_be_told_apart_from_the_printed_table_alone(seed):
    problem = course.variant("unlabeled", seed)
    cells = [line.strip("| ").split(" | ") for line in problem.story.splitlines()[-3:]]
    rows = {f"the {name.lower()}": np.array(numbers, float) for name, *numbers in cells}
    (likelihood,) = (name for name, row in rows.items() if abs(row.sum() - 1) > 0.01)
    others = rows.keys() - {likelihood}
    (posterior,) = (
        name
        for name in others
        for products in (rows[prior] * rows[likelihood] for prior in others - {name})
        if np.allclose(products / products.sum(), rows[name], atol=0.005)
    )
    verdict = problem.check({"unlabeled_labels": [likelihood, posterior]}).parts["unlabeled_labels"]
    assert verdict.status == "correct"
