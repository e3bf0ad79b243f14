"""What a fit expects of each observation, from which any data set's residuals follow."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from bayesbook.models.inputs import Array


@dataclass(frozen=True, eq=False)
class Baseline:
    """Residuals are in sds, and lose whatever a refit to that data set would have absorbed.

    So the real data, which the model has seen, get no head start over its replicates.
    """

    mean: Array
    sd: Array
    kind: Literal["measurement", "count", "yes or no", "successes"]
    design: Array | None = None  # a column for each coefficient, if there is more than a mean
    trend: Array | None = None  # the fitted line, on the scale where it is straight
    pull: Array | float = 1.0  # how many sds one unit of that scale moves each mean
    groups: Array | None = None  # each row's group, where every group has a mean of its own

    def residuals(self, rows: Array) -> Array:
        """A row of residuals for each data set."""
        return self.unabsorbed((rows - self.mean) / self.sd)

    def unabsorbed(self, rows: Array) -> Array:
        if self.groups is None:
            return np.asarray(rows - rows @ self._basis @ self._basis.T)
        sizes = np.bincount(self.groups)
        totals = np.add.reduceat(rows[:, self._by_group], np.cumsum(sizes) - sizes, axis=1)
        return np.asarray(rows - (totals / sizes)[:, self.groups])

    @property
    def spare_rows(self) -> int:
        fitted = self._basis.shape[1] if self.groups is None else int(self.groups.max()) + 1
        return len(self.mean) - fitted

    @cached_property
    def directions(self) -> Array:
        """The fitted line and each predictor, standardized, one in each row."""
        predictors = [] if self.design is None else list(self.design.T[1:])
        listed = (
            predictors if self.trend is None or len(predictors) == 1 else [self.trend, *predictors]
        )
        varying = [(each - each.mean()) / each.std() for each in listed if np.ptp(each)]
        return np.reshape(varying, (len(varying), len(self.mean)))

    def departures(self, shapes: Array) -> Array:
        """Of these changes to the fitted line, the parts that it cannot make, at unit length."""
        whole = shapes * self.pull
        left = self.unabsorbed(whole)
        lengths = np.linalg.norm(left, axis=1)
        new = lengths > 1e-6 * np.linalg.norm(whole, axis=1)
        return np.asarray(left[new] / lengths[new, None])

    @cached_property
    def _basis(self) -> Array:
        design = np.ones((len(self.mean), 1)) if self.design is None else self.design
        return np.asarray(np.linalg.qr((design.T * self.pull).T)[0])

    @cached_property
    def _by_group(self) -> Array:
        assert self.groups is not None
        return np.argsort(self.groups, kind="stable")
