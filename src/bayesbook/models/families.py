"""The three conjugate priors."""

import math
from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import display, inputs
from bayesbook.models.counts import BetaBinomial, NegativeBinomial
from bayesbook.models.distribution import Continuous, Interval
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source
from bayesbook.models.synonyms import synonyms


@synonyms(shape1="alpha", shape2="beta", a="alpha", b="beta")
@dataclass(frozen=True, repr=False)
class Beta(Continuous):
    """Belief about a proportion. `alpha` counts successes and `beta` counts failures."""

    alpha: float
    beta: float

    def __post_init__(self) -> None:
        self._keep(alpha=inputs.positive, beta=inputs.positive)

    @classmethod
    def from_mean(cls, mean: float, weight: float) -> "Beta":
        """The prior that centers on `mean` and is worth `weight` observations."""
        mean, weight = inputs.proportion("mean", mean), inputs.positive("weight", weight)
        return cls(_tidy(mean * weight), _tidy((1 - mean) * weight))

    @property
    def weight(self) -> float:
        """How many observations this belief is worth."""
        return self.alpha + self.beta

    def mean(self) -> float:
        return self.alpha / self.weight

    def var(self) -> float:
        return self.mean() * (self.beta / self.weight) / (self.weight + 1)

    def mode(self) -> float:
        self._require_single_peak()
        if self.alpha > 1 and self.beta > 1:
            return (self.alpha - 1) / (self.weight - 2)
        return float(self.alpha > self.beta)

    def hdi(self, level: float) -> Interval:
        self._require_single_peak()
        return super().hdi(level)

    def support(self) -> Interval:
        return 0.0, 1.0

    def predictive(self, n: int = 1) -> BetaBinomial:
        """The number of successes in `n` new trials."""
        return BetaBinomial(inputs.count("The number of new trials", n), self.alpha, self.beta)

    def _require_single_peak(self) -> None:
        if self.alpha == self.beta == 1 or max(self.alpha, self.beta) < 1:
            raise UserError(
                f"{self} has no single peak, so it has no one mode or highest-density interval. "
                "Use .mean() or .interval(level)."
            )

    def _logpdf(self, x: Array) -> Array:
        return beta_logpdf(x, self.alpha, self.beta)

    def _cdf(self, x: Array) -> Array:
        return special.betainc(self.alpha, self.beta, x.clip(0, 1))

    def _sf(self, x: Array) -> Array:
        return special.betaincc(self.alpha, self.beta, x.clip(0, 1))

    def _ppf(self, q: Array) -> Array:
        return special.betaincinv(self.alpha, self.beta, q)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.beta(self.alpha, self.beta, shape)


@synonyms(a="shape", scale="rate")
@dataclass(frozen=True, repr=False)
class Gamma(Continuous):
    """Belief about an event rate. `shape` counts events and `rate` counts periods watched."""

    shape: float
    rate: float

    def __post_init__(self) -> None:
        self._keep(shape=inputs.positive, rate=inputs.positive)

    @classmethod
    def from_mean(cls, mean: float, weight: float) -> "Gamma":
        """The prior that centers on `mean` and is worth `weight` periods of watching."""
        mean, weight = inputs.positive("mean", mean), inputs.positive("weight", weight)
        return cls(_tidy(mean * weight), weight)

    def mean(self) -> float:
        return self.shape / self.rate

    def var(self) -> float:
        return self.mean() / self.rate

    def mode(self) -> float:
        return max(self.shape - 1, 0) / self.rate

    def support(self) -> Interval:
        return 0.0, math.inf

    def predictive(self, n: float = 1) -> NegativeBinomial:
        """The total number of events in `n` new periods."""
        periods = inputs.positive("The number of new periods", n)
        return NegativeBinomial(self.shape, self.rate / (self.rate + periods))

    def _logpdf(self, x: Array) -> Array:
        kernel = special.xlogy(self.shape - 1, x) - self.rate * x
        return kernel + self.shape * math.log(self.rate) - math.lgamma(self.shape)

    def _cdf(self, x: Array) -> Array:
        return special.gammainc(self.shape, self.rate * np.maximum(x, 0))

    def _sf(self, x: Array) -> Array:
        return special.gammaincc(self.shape, self.rate * np.maximum(x, 0))

    def _ppf(self, q: Array) -> Array:
        return special.gammaincinv(self.shape, q) / self.rate

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.gamma(self.shape, 1 / self.rate, shape)


@synonyms(mean="mu", sd="sigma", loc="mu", scale="sigma")
@dataclass(frozen=True, repr=False)
class Normal(Continuous):
    """A bell curve with mean `mu` and standard deviation `sigma`."""

    mu: float
    sigma: float

    def __post_init__(self) -> None:
        self._keep(mu=inputs.number, sigma=inputs.positive)

    @classmethod
    def from_interval(cls, low: float, high: float, level: float) -> "Normal":
        """The prior that puts probability `level` between `low` and `high`."""
        width = inputs.number("high", high) - inputs.number("low", low)
        if width <= 0:
            raise UserError(f"low must be below high: check the order of {low:g} and {high:g}.")
        return cls(low + width / 2, width / np.ptp(special.ndtri(inputs.tails(level))))

    def mean(self) -> float:
        return float(self.mu)

    def var(self) -> float:
        return float(self.sigma**2)

    def mode(self) -> float:
        return float(self.mu)

    def support(self) -> Interval:
        return -math.inf, math.inf

    def hdi(self, level: float) -> Interval:
        return self.interval(level)

    def predictive(self, n: int = 1, *, sigma: float) -> "Normal":
        """The average of `n` new observations, each with standard deviation `sigma`."""
        return Normal(self.mu, math.hypot(self.sigma, standard_error(sigma, n)))

    def _logpdf(self, x: Array) -> Array:
        return normal_logpdf(x, self.mu, self.sigma)

    def _cdf(self, x: Array) -> Array:
        return special.ndtr((x - self.mu) / self.sigma)

    def _sf(self, x: Array) -> Array:
        return special.ndtr((self.mu - x) / self.sigma)

    def _ppf(self, q: Array) -> Array:
        return self.mu + self.sigma * special.ndtri(q)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.normal(self.mu, self.sigma, shape)


def standard_error(sigma: float, n: int) -> float:
    return inputs.positive("sigma", sigma) / math.sqrt(inputs.count("n", n, least=1))


def beta_logpdf(x: Array, alpha: Array | float, beta: Array | float) -> Array:
    return np.asarray(
        special.xlogy(alpha - 1, x) + special.xlog1py(beta - 1, -x) - special.betaln(alpha, beta)
    )


def normal_logpdf(x: Array | float, mu: Array | float, sigma: Array | float) -> Array:
    return np.asarray(-0.5 * ((x - mu) / sigma) ** 2 - np.log(sigma) - 0.5 * math.log(2 * math.pi))


def _tidy(product: float) -> float:
    """Drop binary rounding error, so that a product which should be whole is whole."""
    return display.rounded(product, 13)
