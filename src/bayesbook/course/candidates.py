"""Short lists of candidate shares, and priors over them, for exercises worked in a table."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from bayesbook.marking.declare import Probability, Table
from bayesbook.models import BinomialData
from bayesbook.models.inputs import Array

Row = Sequence[float]

SHARES = (
    *[(0.1, 0.3, 0.5), (0.1, 0.4, 0.7), (0.2, 0.4, 0.7), (0.2, 0.5, 0.6), (0.2, 0.5, 0.8)],
    *[(0.3, 0.5, 0.9), (0.3, 0.6, 0.8), (0.4, 0.6, 0.9), (0.25, 0.5, 0.75), (0.15, 0.3, 0.6)],
)
PRIOR_TABLES = tuple(
    (first / 10, second / 10, (10 - first - second) / 10)
    for first in range(1, 8)
    for second in range(1, 10 - first)
)
PRIOR_STORY = (
    "You have three candidates for the share of {who} who {do}.\n\n"
    "| Share | {shares[0]} | {shares[1]} | {shares[2]} |\n|---|---|---|---|\n"
    "| Prior probability | {prior[0]} | {prior[1]} | {prior[2]} |\n\n"
)
SAMPLE_STORY = "In a random sample of {trials} {who}, {successes} {do}."
SMALL_SAMPLES: Mapping[str, Any] = {
    "trials": range(6, 13),
    "successes": lambda trials: range(2, trials - 1),
}


def chances_of(shares: Row, successes: int, trials: int) -> Array:
    """The Binomial likelihood of each candidate."""
    return np.exp(BinomialData(successes, trials).log_likelihood(np.array(shares)))


POSTERIOR_TABLE = Table(Probability(), sums_to_one=True, order="smallest share first")
