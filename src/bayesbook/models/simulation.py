"""Working from draws, and how far simulation alone can be off."""

import math

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.distribution import Interval


def draws_interval(draws: ArrayLike, level: float) -> Interval:
    """The equal-tailed interval that holds a share `level` of the draws."""
    low, high = np.quantile(inputs.numbers("draws", draws), inputs.tails(level))
    return float(low), float(high)


def monte_carlo_error(draws: ArrayLike) -> float:
    """The standard error of the average of independent draws. For a share, pass `draws > 0.5`."""
    values = inputs.numbers("draws", draws)
    if len(values) < 2:
        raise UserError("One draw cannot show how much draws vary. Take at least two.")
    return float(values.std(ddof=1) / math.sqrt(len(values)))


def draws_needed(sd: float, error: float) -> int:
    """How many independent draws of spread `sd` bring the Monte Carlo error down to `error`."""
    ratio = inputs.positive("sd", sd) / inputs.positive("error", error)
    return math.ceil(ratio**2 * (1 - 1e-12))
