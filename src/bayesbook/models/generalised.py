"""The mathematics of logistic and count models with Normal priors on their coefficients."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.polynomial import Chebyshev

from bayesbook.errors import UserError
from bayesbook.models import importance
from bayesbook.models.families import normal_logpdf
from bayesbook.models.inputs import Array
from bayesbook.models.likelihoods import Likelihood, Logistic
from bayesbook.models.linear import blocks
from bayesbook.models.quadrature import Unknown

MOST_STEPS, MOST_HALVINGS, SETTLED, NUDGE = 200, 60, 1e-6, 0.01
VALUES_AT_ONCE, POINTS_AT_ONCE = 2**15, 2**9  # what fits in the processor's cache
DEGREE, SMOOTH_OVER = 32, 6.0
FEWEST_HELD_OUT, MOST_REFITS = 500, 300


@dataclass(frozen=True, eq=False)
class GeneralisedModel:
    """outcome ~ likelihood(design @ coefficients + offset, size).

    `size` is `trials`, unless there is a `dispersion`. If that is unknown, a point of the
    posterior has its position on the log scale after the coefficients.
    """

    likelihood: Likelihood
    design: Array
    outcome: Array
    offset: Array
    trials: Array
    prior: tuple[Array, Array]  # the coefficients' means and sds
    dispersion: Unknown | None

    @cached_property
    def points(self) -> importance.Points:
        try:
            mode, precision = self._peak
            centre = mode + self._skew(mode, covariance := _inverse(precision))
            return importance.sample(self._log_density, centre, covariance, len(self.outcome))
        except np.linalg.LinAlgError:
            raise importance.unreliable() from None

    def coefficients(self, points: Array) -> Array:
        return points[..., : self.design.shape[1]]

    def dispersions(self, points: Array) -> Array:
        """The negative binomial's r at each point."""
        assert self.dispersion is not None
        return self.dispersion.value(points[..., -1].clip(*self.dispersion.limits()))

    def at(self, points: Array, rows: slice = slice(None)) -> tuple[Array, Array]:
        """The linear predictor and the size, with a column for each point."""
        eta = self.design[rows] @ self.coefficients(points).T
        if self._offset_used:
            eta += self.offset[rows, None]
        sizes = self.dispersions(points)[None, :] if self.dispersion else self.trials[rows, None]
        return eta, sizes

    def by_blocks(self, points: Array) -> Iterator[tuple[Array, Array, Array]]:
        """A few outcomes at a time, in a column, with `at` for their rows."""
        for rows in blocks(len(self.outcome), max(1, VALUES_AT_ONCE // len(points))):
            yield self.outcome[rows, None], *self.at(points, rows)

    def evidence_about_coefficients(self) -> tuple[Array, Array]:
        """A quadratic log likelihood's slope at the prior means, and its curvature."""
        mode = self._peak[0]
        slope, curvature = self._derivatives(mode)
        return slope + curvature @ (self.coefficients(mode) - self.prior[0]), curvature

    def held_out_scores(self) -> Array:
        """Leave-one-out by reweighting the points, and by a refit where too few would count."""
        weights, scores, sizes = self.points.weights, [], []
        for y, eta, size in self.by_blocks(self.points.values):
            surprises = -self.likelihood.logpmf(y, eta, size)
            peaks = surprises.max(axis=1)
            heights = weights * np.exp(surprises - peaks[:, None])
            totals = heights.sum(axis=1)
            scores.append(-peaks - np.log(totals))
            sizes.append(totals**2 / np.einsum("ij,ij->i", heights, heights))
        exact, doubtful = np.concatenate(scores), np.concatenate(sizes) < FEWEST_HELD_OUT
        if doubtful.sum() > MOST_REFITS:
            raise UserError(
                f"{doubtful.sum():,} rows each sway this fit so much that leaving one out would "
                "take too long. The model is far from the data: run predictive_check(fit)."
            )
        for row in np.flatnonzero(doubtful):
            exact[row] = self.points.log_evidence - self._without(int(row)).points.log_evidence
        return exact

    def _without(self, row: int) -> "GeneralisedModel":
        by_row = ("design", "outcome", "offset", "trials")
        rest: dict[str, Any] = {n: np.delete(getattr(self, n), row, axis=0) for n in by_row}
        return replace(self, **rest)

    @cached_property
    def _offset_used(self) -> bool:
        return bool(self.offset.any())

    @property
    def _free_dispersion(self) -> bool:
        return self.dispersion is not None and not self.dispersion.known

    def _log_density(self, points: Array) -> Array:
        logs = normal_logpdf(self.coefficients(points), *self.prior).sum(axis=1)
        logs += self._constant(points)
        rows_at_once = VALUES_AT_ONCE // min(len(points), POINTS_AT_ONCE)
        for some in blocks(len(points), POINTS_AT_ONCE):
            for rows in blocks(len(self.outcome), rows_at_once):
                eta, size = self.at(points[some], rows)
                logs[some] += self.likelihood.summed_kernel(self.outcome[rows], eta, size)
        return np.asarray(logs)

    def _constant(self, points: Array) -> Array | float:
        """The terms that do not involve the coefficients."""
        if self.dispersion is None:
            return self._fixed_constant
        low, high = self.dispersion.limits()
        position = points[:, -1]
        possible = self.dispersion.known | ((position > low) & (position < high))
        position = position.clip(low, high)
        if len(points) > DEGREE and 0 < np.ptp(position) < SMOOTH_OVER:
            # A polynomial gives these costly terms to twelve digits, from a few of their values.
            span = position.min(), position.max()
            logs = Chebyshev.interpolate(self._dispersion_terms, DEGREE, span)(position)
        else:
            logs = self._dispersion_terms(position)
        return np.where(possible, logs + self.dispersion.log_prior(position), -np.inf)

    def _dispersion_terms(self, positions: Array) -> Array:
        counts, times = self._tally
        sizes = self.dispersions(positions[:, None])[:, None]
        parts = blocks(len(sizes), max(1, VALUES_AT_ONCE // len(counts)))
        return np.concatenate([self.likelihood.constant(counts, sizes[i]) @ times for i in parts])

    @cached_property
    def _fixed_constant(self) -> float:
        return float(self.likelihood.constant(self.outcome, self.trials).sum())

    @cached_property
    def _tally(self) -> tuple[Array, Array]:
        return np.unique(self.outcome, return_counts=True)

    @cached_property
    def _peak(self) -> tuple[Array, Array]:
        """The mode, by Newton's method with halved steps, and the curvature there."""
        point = np.zeros(self.design.shape[1] + self._free_dispersion)
        if not isinstance(self.likelihood, Logistic):
            point[0] = math.log((self.outcome.sum() + 0.5) / np.exp(self.offset).sum())
        height = self._log_density(point[None])[0]
        for _ in range(MOST_STEPS):
            slope, precision = self._newton(point)
            step = _inverse(precision) @ slope
            if step @ slope < SETTLED:
                break
            for _ in range(MOST_HALVINGS):
                if (reached := self._log_density((point + step)[None])[0]) > height:
                    break
                step /= 2
            else:
                break  # rounding error hides any further rise
            point, height = point + step, reached
        return point, precision

    def _newton(self, point: Array) -> tuple[Array, Array]:
        means, sds = self.prior
        slope, precision = self._derivatives(point)
        slope, precision = (
            slope - (self.coefficients(point) - means) / sds**2,
            precision + np.diag(sds**-2.0),
        )
        if not self._free_dispersion:
            return slope, precision
        # The dispersion is nearly independent of the coefficients, so it gets a step of its own.
        nudges = np.outer([-NUDGE, 0, NUDGE], np.eye(len(point))[-1])
        below, here, above = self._log_density(point + nudges)
        rise = (above - below) / (2 * NUDGE)
        precision = np.pad(precision, (0, 1))
        precision[-1, -1] = max((2 * here - above - below) / NUDGE**2, abs(rise) / 2, 0.01)
        return np.append(slope, rise), precision

    def _derivatives(self, point: Array) -> tuple[Array, Array]:
        width = self.design.shape[1]
        slope, curvature = np.zeros(width), np.zeros((width, width))
        for rows in blocks(len(self.outcome)):
            eta, size = self.at(point[None], rows)
            first, second = self.likelihood.derivatives(self.outcome[rows, None], eta, size)
            slope += first[:, 0] @ self.design[rows]
            curvature += self.design[rows].T @ (self.design[rows] * second)
        return slope, curvature

    def _skew(self, mode: Array, covariance: Array) -> Array:
        """How far the mean is from the mode, to first order in the third derivative."""
        width, lean = self.design.shape[1], np.zeros(len(mode))
        for rows in blocks(len(self.outcome)):
            design, y = self.design[rows], self.outcome[rows, None]
            eta, size = self.at(mode[None], rows)
            below, above = (
                self.likelihood.derivatives(y, eta + nudge, size)[1] for nudge in (-NUDGE, NUDGE)
            )
            doubt = ((design @ covariance[:width, :width]) * design).sum(axis=1)
            lean[:width] -= ((above - below)[:, 0] / (4 * NUDGE) * doubt) @ design
        shift = covariance @ lean
        # Where the correction is large, the expansion behind it no longer holds.
        return np.asarray(shift / max(1, math.sqrt(abs(shift @ lean) / len(mode))))


def _inverse(precision: Array) -> Array:
    """Scaled first, since predictors' units may differ by many powers of ten."""
    scales = np.outer(*[np.diag(precision) ** -0.5] * 2)
    return np.asarray(np.linalg.inv(precision * scales) * scales)
