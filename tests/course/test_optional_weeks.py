"""The optional weeks' answers against R's, from `tests/data/optional_keys.R`."""

from pathlib import Path

import numpy as np
import pytest

from bayesbook import course

LINES = (Path(__file__).parents[1] / "data/optional_keys.csv").read_text().splitlines()
SIMULATED_IN_R = ("travelers", "checkups", "hierarchy", "onemore")


@pytest.mark.parametrize(("part", "values"), [line.split(",") for line in LINES])
def test_an_answer_matches_r(part, values):
    exercise, _, key = part.partition("_")
    tolerance = 0.005 if exercise in SIMULATED_IN_R else 1e-5
    in_r = list(map(float, values.split()))
    assert np.ravel(course.problem(exercise).truth[key]) == pytest.approx(in_r, rel=tolerance)
