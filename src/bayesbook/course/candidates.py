"""A few possible values of a proportion, and priors over them, for exercises worked in a table."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from bayesbook.course.stories import PROPORTION_STORY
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
PRIOR_STORY = PROPORTION_STORY + (
    "You consider three possible values."
    "\n\n"
    r"| $\theta$ | {shares[0]} | {shares[1]} | {shares[2]} |"
    "\n"
    "|---|---|---|---|\n"
    r"| Prior, $f(\theta)$ | {prior[0]} | {prior[1]} | {prior[2]} |"
    "\n\n"
)
SAMPLE_STORY = "In a random sample of $n = {trials}$ {who}, $y = {successes}$ {do}."
SMALL_SAMPLES: Mapping[str, Any] = {
    "trials": range(6, 13),
    "successes": lambda trials: range(2, trials - 1),
}


def chances_of(shares: Row, successes: int, trials: int) -> Array:
    """The Binomial likelihood of each value."""
    return np.exp(BinomialData(successes, trials).log_likelihood(np.array(shares)))


POSTERIOR_TABLE = Table(Probability(), sums_to_one=True, order="smallest θ first")
UPDATE_STEPS = (
    r"Multiply each prior probability by its likelihood. The first product is ${prior[0]} \times "
    "{likelihood[0]} = {= prior[0] * likelihood[0]}$. All three are "
    "{weighted := np.multiply(prior, likelihood)}.",
    "Add the three products: {normalizer := weighted.sum()}.",
    "Divide each product by that total: {= weighted / normalizer:.3g}.",
)
MEAN_HINT = r"Multiply each value of $\theta$ by its probability. Then add the three results."
