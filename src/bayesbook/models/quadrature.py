"""Averaging over one or two positive unknowns, on a grid that finds the posterior for itself.

The grid is even on the log scale (the log-odds scale for a proportion). There a posterior is
smooth and dies away at both ends, so a plain sum over the grid is accurate to many digits.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import display, inputs
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Beta, Gamma
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.mixtures import Curve
from bayesbook.models.randomness import Source
from bayesbook.models.table import Table

SEARCH_POINTS, MOST_SEARCHES, CURVE_POINTS = 41, 80, 4001
POINTS = {0: 1, 1: 201, 2: 121}  # on each axis, by the number of unknowns
REACH = 36.0  # how far the search may go from a typical value, on the log scale
NEGLIGIBLE = 22.0  # this far below the peak of the log density, nothing counts
CUT_OFF = 12.0  # nearer to the peak than this at the limit of the search, too much is lost


@dataclass(frozen=True)
class Unknown:
    """A positive quantity: a number if it is known, or else its prior, cut off at zero."""

    name: str
    prior: Continuous | float
    typical: float = 1.0

    def __post_init__(self) -> None:
        if not isinstance(self.prior, Distribution):
            inputs.positive(f"{self.name}, unless it is a bayesbook prior,", self.prior)
        elif not isinstance(self.prior, Continuous) or self.prior.sf(0) < 0.01:
            raise UserError(
                f"{self.name} is positive, so give it a prior such as Gamma(1, 0.1), "
                f"not {self.prior}."
            )

    @property
    def known(self) -> bool:
        return not isinstance(self.prior, Continuous)

    @property
    def description(self) -> str:
        if not isinstance(self.prior, Continuous):
            return f"fixed at {self.prior:g}"
        return f"{self.prior}, above 0" if self.prior.support()[0] < 0 else str(self.prior)

    def limits(self) -> tuple[float, float]:
        centre = 0 if isinstance(self.prior, Beta) else math.log(self.typical)
        return centre - REACH, centre + REACH

    def value(self, position: Array) -> Array:
        if not isinstance(self.prior, Continuous):
            return np.full_like(position, self.prior)
        return special.expit(position) if isinstance(self.prior, Beta) else np.exp(position)

    def draw(self, size: int, source: Source) -> Array:
        """From the prior."""
        if not isinstance(self.prior, Continuous):
            return np.full(size, float(self.prior))
        return np.maximum(self.prior.ppf(source.uniform(self.prior.cdf(0), 1, size)), 1e-300)

    def log_stretch(self, position: Array) -> Array:
        """The log of how much value one unit of position covers."""
        if isinstance(self.prior, Beta):
            return special.log_expit(position) + special.log_expit(-position)
        return position

    def log_prior(self, position: Array) -> Array:
        if not isinstance(self.prior, Continuous):
            return np.zeros_like(position)
        log_density = self.prior.logpdf(self.value(position)) - math.log(self.prior.sf(0))
        return log_density + self.log_stretch(position)


def default_spread(typical: float) -> Gamma:
    """A wide prior for a standard deviation: exponential, with a mean near `typical`."""
    return Gamma(1, display.rounded(1 / typical))


class Grid:
    """The joint posterior of the unknowns, as weighted points."""

    def __init__(self, log_likelihood: Callable[..., Array], *unknowns: Unknown) -> None:
        self._log_likelihood, self._unknowns = log_likelihood, unknowns
        self._free = [axis for axis, unknown in enumerate(unknowns) if not unknown.known]
        self._axes = self._lay_out(self._search(), POINTS[len(self._free)])
        self._logs = self._log_density(self._axes)
        del self._log_likelihood  # a local function would stop the posteriors from being pickled
        for axis in self._free:
            self._refuse_cut_off(axis)

        cell = math.prod(self._axes[axis][1] - self._axes[axis][0] for axis in self._free)
        self.log_evidence = float(special.logsumexp(self._logs)) + math.log(cell)
        kept = self._logs > self._logs.max() - NEGLIGIBLE
        heights = np.exp(self._logs[kept] - self._logs.max())
        self.weights: Array = heights / heights.sum()
        self.points = [values[kept] for values in self._values(self._axes)]

    def marginal(self, axis: int) -> Distribution:
        """The posterior of one unknown."""
        unknown, coarse = self._unknowns[axis], self._axes[axis]
        if unknown.known:
            return Table(unknown.value(coarse), [1])
        from scipy.interpolate import CubicSpline  # slow to import, and rarely needed

        logs = special.logsumexp(self._along(self._logs, axis), axis=1)
        fine = np.linspace(coarse[0], coarse[-1], CURVE_POINTS)
        smooth = CubicSpline(coarse, np.maximum(logs - logs.max(), -4 * NEGLIGIBLE))(fine)
        heights = smooth - unknown.log_stretch(fine)
        return Curve(unknown.value(fine), np.exp(heights - heights.max()))

    def _search(self) -> list[tuple[float, float]]:
        """Close in on the region that holds the posterior, backing out if it has been cut."""
        bounds = [unknown.limits() for unknown in self._unknowns]
        for _ in range(MOST_SEARCHES if self._free else 0):
            axes = self._lay_out(bounds, SEARCH_POINTS)
            logs = self._log_density(axes)
            settled = True
            for axis in self._free:
                low, high = bounds[axis]
                bounds[axis] = new_low, new_high = self._refocus(axis, axes[axis], logs)
                inside = low <= new_low and new_high <= high
                settled &= inside and new_high - new_low > 0.6 * (high - low)
            if settled:
                break
        return bounds

    def _refocus(self, axis: int, positions: Array, logs: Array) -> tuple[float, float]:
        counts = np.flatnonzero(self._along(logs, axis).max(axis=1) >= logs.max() - NEGLIGIBLE)
        half = (positions[-1] - positions[0]) / 2
        padded = [positions[0] - half, *positions, positions[-1] + half]
        lowest, highest = self._unknowns[axis].limits()
        return max(lowest, padded[counts[0]]), min(highest, padded[counts[-1] + 2])

    def _refuse_cut_off(self, axis: int) -> None:
        ends = self._along(self._logs, axis)[[0, -1]]
        if not ends.max() < self._logs.max() - CUT_OFF:
            unknown = self._unknowns[axis]
            raise UserError(
                f"The data cannot pin down {unknown.name} under the prior {unknown.prior}, which "
                "leaves too much weight at an extreme. Choose a less extreme prior."
            )

    def _lay_out(self, bounds: Sequence[tuple[float, float]], points: int) -> list[Array]:
        return [
            np.linspace(low, high, 1 if unknown.known else points)
            for unknown, (low, high) in zip(self._unknowns, bounds, strict=True)
        ]

    def _values(self, axes: Sequence[Array]) -> Sequence[Array]:
        values = map(Unknown.value, self._unknowns, axes)
        return np.meshgrid(*values, indexing="ij")

    def _log_density(self, axes: Sequence[Array]) -> Array:
        values = self._values(axes)
        logs = self._log_likelihood(*(each.ravel() for each in values)).reshape(values[0].shape)
        for log_prior in np.ix_(*map(Unknown.log_prior, self._unknowns, axes)):
            logs = logs + log_prior
        return logs

    @staticmethod
    def _along(logs: Array, axis: int) -> Array:
        """A row for each position on one axis."""
        return np.moveaxis(logs, axis, 0).reshape(logs.shape[axis], -1)
