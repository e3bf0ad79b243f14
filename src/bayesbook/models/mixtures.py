"""Posteriors with no textbook name, which arise when an unknown spread is averaged out."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesbook.models.distribution import Continuous, Interval, root
from bayesbook.models.families import Normal, beta_logpdf, normal_logpdf
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source

ZOOM_POINTS, ZOOMS = 41, 7


@dataclass(frozen=True, repr=False, eq=False)
class Mixture(Continuous):
    """A weighted average of distributions from one family."""

    weights: Array

    def __repr__(self) -> str:
        return f"A mixture of {type(self).__name__.removesuffix('Mixture')} distributions"

    def mean(self) -> float:
        return float(self.weights @ self._moments()[0])

    def var(self) -> float:
        means, variances = self._moments()
        return float(self.weights @ (variances + (means - self.mean()) ** 2))

    def mode(self) -> float:
        low, high = self.interval(1 - 1e-6)
        for _ in range(ZOOMS):
            values = np.linspace(low, high, ZOOM_POINTS)
            peak = int(np.argmax(self.logpdf(values)))
            low, high = values[max(peak - 1, 0)], values[min(peak + 1, ZOOM_POINTS - 1)]
        return float(values[peak])

    def _logpdf(self, x: Array) -> Array:
        def at(value: float) -> float:
            return float(special.logsumexp(self._each_logpdf(np.array(value)), b=self.weights))

        return np.reshape([at(value) for value in x.flat], x.shape)

    def _cdf(self, x: Array) -> Array:
        return np.reshape([self.weights @ self._each_cdf(value) for value in x.flat], x.shape)

    def _sf(self, x: Array) -> Array:
        return np.reshape([self.weights @ self._each_sf(value) for value in x.flat], x.shape)

    def _ppf(self, q: Array) -> Array:
        return np.reshape([self._quantile(level) for level in q.flat], q.shape)

    def _quantile(self, q: float) -> float:
        low, high = self.support()
        if q in (0, 1):
            return high if q else low

        def excess(x: float) -> float:
            if q < 0.5:
                return float(self.weights @ self._each_cdf(x)) - q
            return 1 - q - float(self.weights @ self._each_sf(x))

        centre, reach = self.mean(), 2 * self.std()
        while excess(max(low, centre - reach)) > 0 or excess(min(high, centre + reach)) < 0:
            reach *= 2
        return root(excess, max(low, centre - reach), min(high, centre + reach))

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return self._draw_from(source.choice(len(self.weights), shape, p=self.weights), source)

    @abstractmethod
    def _moments(self) -> tuple[Array, Array]: ...

    @abstractmethod
    def _each_logpdf(self, x: Array) -> Array: ...

    @abstractmethod
    def _each_cdf(self, x: float) -> Array: ...

    @abstractmethod
    def _each_sf(self, x: float) -> Array: ...

    @abstractmethod
    def _draw_from(self, chosen: Array, source: Source) -> Array: ...


@dataclass(frozen=True, repr=False, eq=False)
class NormalMixture(Mixture):
    means: Array
    sds: Array

    def support(self) -> Interval:
        return -math.inf, math.inf

    def _moments(self) -> tuple[Array, Array]:
        return self.means, self.sds**2

    def _each_logpdf(self, x: Array) -> Array:
        return normal_logpdf(x, self.means, self.sds)

    def _each_cdf(self, x: float) -> Array:
        return special.ndtr((x - self.means) / self.sds)

    def _each_sf(self, x: float) -> Array:
        return special.ndtr((self.means - x) / self.sds)

    def _draw_from(self, chosen: Array, source: Source) -> Array:
        return source.normal(self.means[chosen], self.sds[chosen])


@dataclass(frozen=True, repr=False, eq=False)
class BetaMixture(Mixture):
    alphas: Array
    betas: Array

    def support(self) -> Interval:
        return 0.0, 1.0

    def _moments(self) -> tuple[Array, Array]:
        total = self.alphas + self.betas
        return self.alphas / total, self.alphas * self.betas / total**2 / (total + 1)

    def _each_logpdf(self, x: Array) -> Array:
        return beta_logpdf(x, self.alphas, self.betas)

    def _each_cdf(self, x: float) -> Array:
        return special.betainc(self.alphas, self.betas, np.clip(x, 0, 1))

    def _each_sf(self, x: float) -> Array:
        return special.betainc(self.betas, self.alphas, np.clip(1 - x, 0, 1))

    def _draw_from(self, chosen: Array, source: Source) -> Array:
        return source.beta(self.alphas[chosen], self.betas[chosen])


def normal_mixture(weights: Array, means: Array, variances: Array) -> Continuous:
    """A plain Normal when there is only one component."""
    if len(weights) == 1:
        return Normal(means[0], math.sqrt(variances[0]))
    return NormalMixture(weights, means, np.sqrt(variances))


@dataclass(frozen=True, repr=False, eq=False)
class Curve(Continuous):
    """A density known at closely spaced values, up to a constant."""

    values: Array
    heights: Array

    def __repr__(self) -> str:
        return "A distribution computed on a grid"

    def mean(self) -> float:
        return self._average(self.values)

    def var(self) -> float:
        return self._average((self.values - self.mean()) ** 2)

    def mode(self) -> float:
        return float(self.values[np.argmax(self.heights)])

    def support(self) -> Interval:
        return float(self.values[0]), float(self.values[-1])

    def _average(self, quantity: Array) -> float:
        return float(np.trapezoid(quantity * self.heights, self.values) / self._areas[-1])

    @cached_property
    def _areas(self) -> Array:
        strips = np.diff(self.values) * (self.heights[1:] + self.heights[:-1]) / 2
        return np.concatenate([[0], np.cumsum(strips)])

    def _logpdf(self, x: Array) -> Array:
        with np.errstate(divide="ignore"):
            return np.log(np.interp(x, self.values, self.heights / float(self._areas[-1])))

    def _cdf(self, x: Array) -> Array:
        return np.interp(x, self.values, self._areas / float(self._areas[-1]))

    def _sf(self, x: Array) -> Array:
        return 1 - self._cdf(x)

    def _ppf(self, q: Array) -> Array:
        return np.interp(q * float(self._areas[-1]), self._areas, self.values)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return self._ppf(source.uniform(size=shape))
