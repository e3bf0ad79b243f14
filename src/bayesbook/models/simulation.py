"""Working from draws, and how far simulation alone can be off."""

import math

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.data import Data, require_data
from bayesbook.models.distribution import Continuous, Interval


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


def metropolis_acceptance(prior: Continuous, data: Data, current: float, proposal: float) -> float:
    """The chance that a Metropolis sampler at `current` accepts a symmetric `proposal`."""
    inputs.of_family("prior", prior, Continuous, "Beta(2, 2)")
    low, high = require_data(data).scaled_likelihood().support()

    def log_height(value: float) -> float:
        if not low <= value <= high:
            return -math.inf
        return prior.logpdf(value) + data.log_likelihood(value)

    here = log_height(inputs.number("current", current))
    if not math.isfinite(here):
        raise UserError(f"A sampler cannot be at {current:g}. Start from a plausible value.")
    return math.exp(min(0, log_height(inputs.number("proposal", proposal)) - here))
