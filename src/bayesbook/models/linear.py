"""The mathematics of a linear model with Normal priors and unknown noise.

Given the noise sd, the coefficients' posterior is exactly Normal. In the basis found by one QR
and one small SVD it is independent too, so each further value of the sd costs almost nothing.
"""

import math
from collections.abc import Iterator

import numpy as np

from bayesbook.models.distribution import Continuous
from bayesbook.models.families import normal_logpdf
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.mixtures import normal_mixture
from bayesbook.models.quadrature import Grid, Unknown
from bayesbook.models.randomness import Source

ROWS_AT_ONCE = 2000
ROWS_BY_SIGMAS = 256  # Each row has a value for every sigma, and a block should fit in the cache.


def triangle(design: Array, outcome: Array) -> Array:
    """A small square matrix with the same cross-products as the design and outcome side by side."""
    width = design.shape[1] + 1
    # Block by block, which stays in the processor's cache and never copies the whole design.
    uppers = [
        np.linalg.qr(np.vstack([design[rows].T, outcome[rows]]).T, mode="r")
        for rows in blocks(len(outcome))
    ]
    upper = np.linalg.qr(np.vstack(uppers), mode="r")
    return np.vstack([upper, np.zeros((width - len(upper), width))])


class LinearModel:
    """outcome ~ Normal(design @ coefficients, sigma), with independent Normal priors."""

    def __init__(
        self,
        design: Array,
        outcome: Array,
        prior: tuple[Array, Array],
        sigma: Unknown,
        reduced: Array,
    ) -> None:
        """`prior` holds the coefficients' means and sds; `reduced` is their `triangle`."""
        self.design, self.outcome, self._prior, self._sigma = design, outcome, prior, sigma
        means, sds = prior
        left, strengths, right = np.linalg.svd(reduced[:-1, :-1] * sds)
        surprise = left.T @ (reduced[:-1, -1] - reduced[:-1, :-1] @ means)
        spare_rows = len(outcome) - len(strengths)

        def log_likelihood(noise: Array) -> Array:
            along = normal_logpdf(surprise, 0, np.hypot(noise[:, None], strengths)).sum(axis=1)
            across = -0.5 * (float(reduced[-1, -1]) / noise) ** 2
            return np.asarray(along + across - spare_rows * np.log(noise * math.sqrt(2 * math.pi)))

        self.grid = Grid(log_likelihood, sigma)
        self._noise = self.grid.points[0] ** 2
        total = self._noise[:, None] + strengths**2
        self._basis = sds[:, None] * right.T
        self._means = means + (strengths * surprise / total) @ self._basis.T
        self._variances = self._noise[:, None] / total

    def combination(self, row: Array, with_noise: bool = False) -> Continuous:
        """The posterior of row @ coefficients, or of a new outcome there."""
        means, variances = self._moments(row)
        return normal_mixture(self.grid.weights, means, variances + with_noise * self._noise)

    def fitted(self) -> Array:
        return np.asarray(self.design @ (self.grid.weights @ self._means))

    def draw(self, size: int, source: Source) -> tuple[Array, Array]:
        """Joint draws: a row of coefficients, and a noise sd, for each."""
        chosen = source.choice(len(self._noise), size, p=self.grid.weights)
        offsets = source.normal(0, np.sqrt(self._variances[chosen])) @ self._basis.T
        return self._means[chosen] + offsets, self.grid.points[0][chosen]

    def percentiles(self) -> Array:
        """Where each outcome falls in its own posterior predictive, from 0 to 1."""
        return np.concatenate(
            [
                special.ndtr(misses / np.sqrt(variances + self._noise)) @ self.grid.weights
                for misses, variances in self._misses()
            ]
        )

    def held_out_scores(self) -> Array:
        """Exact leave-one-out. Given sigma it has a closed form; sigma is then reweighted."""
        scores, doubtful = [], []
        for misses, variances in self._misses():
            spare = np.maximum(1 - variances / self._noise, 1e-12)
            logs = np.log(self.grid.weights) - normal_logpdf(
                misses / spare, 0, np.sqrt(self._noise / spare)
            )
            total = special.logsumexp(logs, axis=1)
            off_grid = (logs[:, [0, -1]].max(axis=1) - total > -14) & (not self._sigma.known)
            scores.append(-total)
            doubtful.append(off_grid | (spare.min(axis=1) < 1e-6))
        exact = np.concatenate(scores)
        for row in np.flatnonzero(np.concatenate(doubtful)):
            exact[row] = self._refit_without(int(row))
        return exact

    def _refit_without(self, row: int) -> float:
        """For a row so influential that the fit without it lies beyond this fit's grid."""
        design, outcome = np.delete(self.design, row, axis=0), np.delete(self.outcome, row)
        rest = LinearModel(design, outcome, self._prior, self._sigma, triangle(design, outcome))
        return self.grid.log_evidence - rest.grid.log_evidence

    def _moments(self, rows: Array) -> tuple[Array, Array]:
        return rows @ self._means.T, (rows @ self._basis) ** 2 @ self._variances.T

    def _misses(self) -> Iterator[tuple[Array, Array]]:
        for rows in blocks(len(self.outcome), ROWS_BY_SIGMAS):
            means, variances = self._moments(self.design[rows])
            yield self.outcome[rows, None] - means, variances


def blocks(rows: int, size: int = ROWS_AT_ONCE) -> list[slice]:
    return [slice(start, start + size) for start in range(0, rows, size)]
