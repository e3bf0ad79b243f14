"""A posterior as weighted points, by importance sampling that tests its own accuracy.

The points are a fixed Sobol sequence, spread as a t distribution, so every run is the same.
They start on the Normal approximation at the mode. While their weights are too uneven, they
move to the mean and covariance that the last round found, and become more numerous.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special

# Each round's points, and how many independent draws they must be worth. Nearly even weights keep
# the sequence's own evenness, which is worth several times as much, so early rounds need fewer.
EARLY_ROUNDS = ((2**12, 3700), (2**13, 6500))
LATE_ROUNDS = tuple((2**power, 20_000) for power in (15, 16, 17, 18))
FEWEST = 6000  # when no round is left
MOST_NUMBERS, MOST_WORK = 2**23, 5e9  # points times unknowns; points times rows
HEAVIEST = 0.002  # no one point may carry more of the posterior than this


@dataclass(frozen=True)
class Points:
    values: Array  # a row for each point
    weights: Array
    log_evidence: float

    @property
    def effective_size(self) -> float:
        return float(1 / (self.weights @ self.weights))

    def evenly(self, size: int, by: Array) -> Array:
        """The positions of `size` equally likely points, evenly spread over the quantity `by`."""
        order = np.argsort(by)
        middles = (np.arange(size) + 0.5) / size
        return np.asarray(order[np.searchsorted(np.cumsum(self.weights[order]), middles)])


def sample(
    log_density: Callable[[Array], Array], centre: Array, covariance: Array, rows: int
) -> Points:
    """`log_density` takes a row for each point, and costs in proportion to `rows`."""
    most = min(MOST_NUMBERS / len(centre), MOST_WORK / rows)
    late = [(size, needed) for size, needed in LATE_ROUNDS if size <= most]
    for size, needed in (*EARLY_ROUNDS, *late):
        standard, log_heights = _proposal(size, len(centre), wary=(size, needed) in late)
        root = np.linalg.cholesky(covariance)
        values = centre + standard @ root.T
        logs = log_density(values) - log_heights + np.log(np.diag(root)).sum()
        peak = float(logs.max())
        heights = np.exp(logs - peak)
        kept = heights > 1e-12
        points = Points(
            values[kept], heights[kept] / heights[kept].sum(), peak + math.log(heights.mean())
        )
        if _accurate(points, needed):
            return points
        centre, covariance = _moments(points, centre, covariance)
    if _accurate(points, FEWEST):
        return points
    raise unreliable()


def unreliable() -> UserError:
    return UserError(
        "This posterior could not be computed accurately, so no result is given. The data say too "
        "little about so many slopes, or under such wide priors. Use fewer predictors, or "
        "narrower priors such as slopes=Normal(0, 1) on predictors that vary by about 1."
    )


def _accurate(points: Points, needed: float) -> bool:
    return points.effective_size >= needed and points.weights.max() <= HEAVIEST


def _moments(points: Points, centre: Array, covariance: Array) -> tuple[Array, Array]:
    """Where the points put the posterior. A few heavy ones cannot overrule the last estimate."""
    trust = points.effective_size / (points.effective_size + 2 * len(centre))
    mean = points.weights @ points.values
    offsets = points.values - mean
    found = (offsets.T * points.weights) @ offsets
    return mean, trust * found + (1 - trust) * covariance


@lru_cache(maxsize=4)
def _proposal(size: int, unknowns: int, wary: bool) -> tuple[Array, Array]:
    """Points from a t distribution, and its log density at each. `wary` fattens its tails."""
    from scipy.stats import qmc  # slow to import

    freedom = (4 + unknowns) if wary else (10 + 3 * unknowns)
    cube = qmc.Sobol(unknowns + 1, bits=30, rng=0).random(size) + 2.0**-31
    stretch = np.sqrt(freedom / 2 / special.gammaincinv(freedom / 2, cube[:, -1:]))
    points = special.ndtri(cube[:, :-1]) * stretch
    half = (freedom + unknowns) / 2
    scale = (
        math.lgamma(half) - math.lgamma(freedom / 2) - unknowns / 2 * math.log(freedom * math.pi)
    )
    return points, scale - half * np.log1p((points**2).sum(axis=1) / freedom)
