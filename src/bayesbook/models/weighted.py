"""Posteriors that are known only through many weighted points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.counts import WholeNumbers
from bayesbook.models.distribution import BULK, Continuous, Interval
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.likelihoods import LARGEST_LOG, Likelihood, Logistic
from bayesbook.models.linear import blocks
from bayesbook.models.randomness import Source

BINS, MOST_OUTCOMES = 2048, 100_000
Scale = Literal["plain", "log", "log odds"]


@dataclass(frozen=True, repr=False, eq=False)
class Weighted(Continuous):
    """A quantity whose points are given on its `scale`: as it is, as a log, or as log odds."""

    points: Array
    weights: Array
    scale: Scale = "plain"

    def __repr__(self) -> str:
        return "A distribution computed from weighted points"

    @cached_property
    def values(self) -> Array:
        return self._value(self.points)

    def mean(self) -> float:
        return float(self.weights @ self.values)

    def var(self) -> float:
        return float(self.weights @ (self.values - self.mean()) ** 2)

    def mode(self) -> float:
        values = self._ppf(np.linspace(0.001, 0.999, 999))
        return float(values[np.argmax(self._logpdf(values))])

    def support(self) -> Interval:
        low = -math.inf if self.scale == "plain" else 0.0
        return low, 1.0 if self.scale == "log odds" else math.inf

    def hdi(self, level: float) -> Interval:
        below = np.linspace(0, 1 - inputs.proportion("level", level), 401)
        lows, highs = self._ppf(below), self._ppf(below + level)
        # Equal heights mark the shortest interval, and are steadier than the widths themselves.
        falling = np.flatnonzero(self._logpdf(lows) >= self._logpdf(highs))
        best = falling[0] if len(falling) else -1
        return float(lows[best]), float(highs[best])

    def expect(self, function: Callable[[float], float]) -> float:
        return float(self.weights @ [function(value) for value in self.values.tolist()])

    def outline(self, points: int = 601) -> tuple[Array, Array]:
        low, high = self.interval(BULK)
        # A long tail, as an odds ratio has, would squeeze the rest into a sliver.
        left, right = self.interval(0.9)
        reach = 1.5 * (right - left)
        values = np.linspace(max(low, left - reach), min(high, right + reach), points)
        return values, self.pdf(values)

    def _value(self, position: Array) -> Array:
        if self.scale == "log":
            return np.asarray(np.exp(np.minimum(position, LARGEST_LOG)))
        return position if self.scale == "plain" else np.asarray(special.expit(position))

    def _position(self, x: Array) -> Array:
        if self.scale == "plain":
            return x
        x = np.asarray(x).clip(*self.support())
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(x) if self.scale == "log" else special.logit(x))

    @cached_property
    def _ranked(self) -> tuple[Array, Array]:
        """The points in order, and the probability up to the middle of each."""
        order = np.argsort(self.points)
        weights = self.weights[order]
        return self.points[order], np.cumsum(weights) - weights / 2

    @cached_property
    def _density(self) -> tuple[Array, Array]:
        points, below = self._ranked
        low, left, right, high = np.interp([1e-5, 0.16, 0.84, 1 - 1e-5], below, points)
        width = 0.55 * (right - left) * float(self.weights @ self.weights) ** 0.2
        limits = max(low, left - 400 * width), min(high, right + 400 * width)
        return smoothed(self.points, self.weights, width, limits)

    def _logpdf_anywhere(self, x: Array) -> Array:
        return self._logpdf(x)

    def _logpdf(self, x: Array) -> Array:
        heights = np.interp(self._position(x), *self._density, left=0, right=0)
        stretch = {"plain": 1, "log": x, "log odds": x * (1 - x)}[self.scale]
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(heights / np.where(heights > 0, stretch, 1)))

    def _cdf(self, x: Array) -> Array:
        return np.asarray(np.interp(self._position(x), *self._ranked, left=0, right=1))

    def _sf(self, x: Array) -> Array:
        return 1 - self._cdf(x)

    def _ppf(self, q: Array) -> Array:
        points, below = self._ranked
        return self._value(np.interp(q, below, points))

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return self._ppf(source.uniform(size=shape))


def smoothed(points: Array, weights: Array, width: float, limits: Interval) -> tuple[Array, Array]:
    """A kernel density estimate: places that span `limits` with a margin, and the heights."""
    span = limits[0] - 4 * width, limits[1] + 4 * width
    masses, edges = np.histogram(points, BINS, span, weights=weights)
    step = edges[1] - edges[0]
    reach = min(math.ceil(4 * width / step), BINS // 2 - 1)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) * step / width) ** 2)
    return edges[:-1] + step / 2, np.convolve(masses, kernel / kernel.sum(), "same") / step


@dataclass(frozen=True, repr=False, eq=False)
class CountMixture(WholeNumbers):
    """A new count, averaged over equally likely values of its linear predictor and size."""

    likelihood: Likelihood
    etas: Array
    sizes: Array

    def __repr__(self) -> str:
        return "A predictive distribution of counts"

    def mean(self) -> float:
        return float(self.likelihood.mean(self.etas, self.sizes).mean())

    def var(self) -> float:
        noise = self.likelihood.variance(self.etas, self.sizes).mean()
        return float(noise + self.likelihood.mean(self.etas, self.sizes).var())

    def support(self) -> Interval:
        return 0, int(self.sizes[0]) if isinstance(self.likelihood, Logistic) else math.inf

    def outline(self, points: int = 601) -> tuple[Array, Array]:
        low, high = self.interval(0.998)
        values = np.arange(low, high + 1, math.ceil((high - low + 1) / points))
        return values, self.pmf(values)

    def _average(self, function: Callable[[Array, Array, Array], Array], k: Array) -> Array:
        flat = np.reshape(k, (-1, 1))
        parts = [function(flat[some], self.etas, self.sizes) for some in blocks(len(flat), 64)]
        return np.concatenate([part.mean(axis=1) for part in parts]).reshape(np.shape(k))

    def _log_mass(self, k: Array) -> Array:
        with np.errstate(divide="ignore"):
            return np.log(self._average(lambda *each: np.exp(self.likelihood.logpmf(*each)), k))

    def _cdf(self, x: Array) -> Array:
        whole = np.floor(np.clip(x, 0, min(self.support()[1], 1e300)))
        return np.where(x < 0, 0, self._average(self.likelihood.cdf, whole))

    def _sf(self, x: Array) -> Array:
        return 1 - self._cdf(x)

    def _ppf(self, q: Array) -> Array:
        wanted = np.where(q == 1, 0, q)
        low, high = np.full(np.shape(q), -1.0), np.ones(np.shape(q))
        while (short := self._cdf(high) < wanted).any():
            low, high = np.where(short, high, low), np.where(short, 4 * high, high)
        while (high - low > np.maximum(1, 1e-12 * high)).any():
            middle = np.ceil((low + high) / 2)
            short = self._cdf(middle) < wanted
            low, high = np.where(short, middle, low), np.where(short, high, middle)
        return np.where(q == 1, self.support()[1], np.abs(high))

    def _tabulate(self) -> tuple[Array, Array]:
        low, high = self.interval(1 - 1e-9)
        if high - low > MOST_OUTCOMES:
            raise UserError("This count has too many outcomes to add up. Use .rvs() instead.")
        values = np.arange(low, high + 1)
        return values, self.pmf(values)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        chosen = source.choice(len(self.etas), shape)
        return self.likelihood.draw(self.etas[chosen], self.sizes[chosen], source)
