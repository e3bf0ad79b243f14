"""Telling the user that a fit, though computed, should not be taken at face value."""

import math
import sys
import warnings
from collections.abc import Iterable

import numpy as np

from bayesbook.models import display
from bayesbook.models.distribution import Continuous
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.quadrature import Unknown

# A prior that is right is this many sds from the data about once in 16,000 fits.
AT_ODDS_SDS = 4.0
# For other priors, a clash is when these tails of the data's range and of the prior do not meet.
DATA_TAIL, PRIOR_TAIL = 0.005, 0.001
STEEP = 3.0  # the power of the distance to its limit by which a prior must be falling


class Caution(UserWarning):
    """The model was fitted, but something about it needs a second look."""


def announce(cautions: Iterable[str]) -> None:
    """Warn whoever called the caller, unless that is an exercise working out a wrong answer."""
    if not sys._getframe(2).f_globals.get("__name__", "").startswith("bayesbook."):
        for caution in cautions:
            warnings.warn(caution, Caution, stacklevel=3)


def at_odds(name: str, prior: object, suggested: float) -> str:
    return (
        f"The prior for {name}, {prior}, is at odds with the data, which point to about "
        f"{display.figure(suggested, 3)}. The fit is a compromise that may suit neither. "
        "Check the units, and choose a prior that allows such values."
    )


def apart(prior: Continuous, low: float, high: float) -> bool:
    """Whether a prior all but rules out the whole range that the data allow."""
    above, below = prior.sf(low), prior.cdf(high)
    if min(above, below) >= PRIOR_TAIL:
        return False
    # A flat prior also gives little to a very rare outcome, but it does not pull against it.
    nearest = low if above < below else high
    room = min(abs(nearest - end) for end in prior.support())
    if not math.isfinite(room):
        return True
    here, there = prior.logpdf(np.array([nearest, nearest + room / 100])).tolist()
    return not abs(there - here) < STEEP / 100


def about_spread(unknown: Unknown, scatter: float, spare_rows: int) -> list[str]:
    """A caution if an sd's prior, or its stated value, is far from the `scatter` in the data."""
    squares = special.chdtri(spare_rows, [DATA_TAIL, 1 - DATA_TAIL])
    low, high = (scatter * math.sqrt(spare_rows / each) for each in squares)
    if isinstance(unknown.prior, Continuous):
        clash = apart(unknown.prior, low, high)
    else:  # a round figure for a known sd is rarely exact
        clash = not low / 2 <= unknown.prior <= 2 * high
    return [at_odds(unknown.name, unknown.description, scatter)] if clash else []


def clashes(means: Array, sds: Array, pull: Array, precision: Array) -> dict[int, float]:
    """The coefficients whose Normal priors the data contradict, and where the data put each.

    `precision` is the log likelihood's curvature, and `pull` its slope at the prior `means`.
    Under a prior that is right, a posterior mean moves with the variance that the data remove.
    """
    strengths, axes = np.linalg.eigh(precision * np.outer(sds, sds))
    strengths = strengths.clip(0)
    moved = axes @ (axes.T @ (pull * sds) / (1 + strengths))
    removed = np.maximum(axes**2 @ (strengths / (1 + strengths)), 1e-300)
    surprises = np.abs(moved) / np.sqrt(removed)
    alone = means + sds * moved / removed
    worst_first = np.argsort(-surprises)[:3]
    return {int(i): float(alone[i]) for i in worst_first if surprises[i] > AT_ODDS_SDS}
