"""The likelihoods of yes-or-no outcomes and counts, as functions of the linear predictor `eta`.

`size` is a Binomial's number of trials or a negative binomial's r. A Poisson ignores it.
"""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np

from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source

# A wide prior can reach rates that no data do. NumPy draws counts up to 2**31 everywhere.
LARGEST_RATE, LARGEST_LOG = 2e9, 300.0
_LOG_OF_LARGEST_FLOAT = 709


class Likelihood(ABC):
    title: ClassVar[str]
    scale: ClassVar[str]  # what the linear predictor is the logarithm of

    def response(self, eta: Array) -> Array:
        """The chance, or the rate."""
        return np.asarray(np.exp(np.minimum(eta, LARGEST_LOG)))

    def mean(self, eta: Array, size: Array) -> Array:
        return self.response(eta)

    def logpmf(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(self.constant(y, size) + self.kernel(y, eta, size))

    @abstractmethod
    def variance(self, eta: Array, size: Array) -> Array: ...

    @abstractmethod
    def constant(self, y: Array, size: Array) -> Array:
        """The part of the log probability that does not depend on `eta`."""

    @abstractmethod
    def kernel(self, y: Array, eta: Array, size: Array) -> Array:
        """The rest of it."""

    @abstractmethod
    def summed_kernel(self, y: Array, eta: Array, size: Array) -> Array:
        """`kernel` summed down each column of `eta`, which is used up. A fit's time goes here."""

    def derivatives(self, y: Array, eta: Array, size: Array) -> tuple[Array, Array]:
        """The kernel's slope in `eta`, and its curvature with the sign changed."""
        return y - self.mean(eta, size), self.variance(eta, size)

    @abstractmethod
    def cdf(self, y: Array, eta: Array, size: Array) -> Array:
        """For whole numbers `y` that are possible."""

    @abstractmethod
    def draw(self, eta: Array, size: Array, source: Source) -> Array: ...


class Logistic(Likelihood):
    title, scale = "Logistic", "odds"

    def response(self, eta: Array) -> Array:
        return np.asarray(special.expit(eta))

    def mean(self, eta: Array, size: Array) -> Array:
        return np.asarray(size * self.response(eta))

    def variance(self, eta: Array, size: Array) -> Array:
        return np.asarray(self.mean(eta, size) * self.response(-eta))

    def constant(self, y: Array, size: Array) -> Array:
        return np.asarray(-np.log1p(size) - special.betaln(size - y + 1, y + 1))

    def kernel(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(y * eta - size * _softplus(eta))

    def summed_kernel(self, y: Array, eta: Array, size: Array) -> Array:
        # Logarithms cost more than all the rest, so one serves a column whose product will fit.
        if (size == 1).all() and len(eta) * (max(eta.max(), 0) + 1) < _LOG_OF_LARGEST_FLOAT:
            return np.asarray(y @ eta - np.log((1 + np.exp(eta)).prod(axis=0)))
        return np.asarray(y @ eta - size[:, 0] @ _softplus(eta))

    def cdf(self, y: Array, eta: Array, size: Array) -> Array:
        below = special.betainc(np.maximum(size - y, 1), y + 1, self.response(-eta))
        return np.where(y < size, below, 1)

    def draw(self, eta: Array, size: Array, source: Source) -> Array:
        return np.asarray(source.binomial(size.astype(int), self.response(eta)))


class PoissonCounts(Likelihood):
    title, scale = "Poisson", "rate"

    def variance(self, eta: Array, size: Array) -> Array:
        return self.response(eta)

    def constant(self, y: Array, size: Array) -> Array:
        return np.asarray(-special.gammaln(y + 1))

    def kernel(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(y * eta - self.response(eta))

    def summed_kernel(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(y @ eta - np.ones(len(y)) @ self.response(eta))

    def cdf(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(special.gammaincc(y + 1, self.response(eta)))

    def draw(self, eta: Array, size: Array, source: Source) -> Array:
        return np.asarray(source.poisson(np.minimum(self.response(eta), LARGEST_RATE)))


class OverdispersedCounts(Likelihood):
    """The negative binomial, with variance mean + mean**2 / size."""

    title, scale = "Negative binomial", "rate"

    def variance(self, eta: Array, size: Array) -> Array:
        mean = self.response(eta)
        return np.asarray(mean + mean**2 / size)

    def constant(self, y: Array, size: Array) -> Array:
        return np.asarray(-np.log(y + size) - special.betaln(size, y + 1))

    def kernel(self, y: Array, eta: Array, size: Array) -> Array:
        log_odds = eta - np.log(size)
        return np.asarray(y * log_odds - (y + size) * _softplus(log_odds))

    def summed_kernel(self, y: Array, eta: Array, size: Array) -> Array:
        eta -= np.log(size)
        by_count, plain = np.array([y, np.ones(len(y))]) @ _softplus(eta)
        return np.asarray(y @ eta - by_count - size[0] * plain)

    def derivatives(self, y: Array, eta: Array, size: Array) -> tuple[Array, Array]:
        log_odds = eta - np.log(size)
        expected = (y + size) * special.expit(log_odds)
        return y - expected, expected * special.expit(-log_odds)

    def cdf(self, y: Array, eta: Array, size: Array) -> Array:
        return np.asarray(special.betainc(size, y + 1, special.expit(np.log(size) - eta)))

    def draw(self, eta: Array, size: Array, source: Source) -> Array:
        rates = source.gamma(size, self.response(eta) / size)
        return np.asarray(source.poisson(np.minimum(rates, LARGEST_RATE)))


def _softplus(x: Array) -> Array:
    """log(1 + exp(x)), several times as fast as `logaddexp`."""
    if np.max(x) > LARGEST_LOG:
        return np.asarray(np.maximum(x, _softplus(np.minimum(x, LARGEST_LOG))))
    result = np.asarray(np.exp(x))
    return np.asarray(np.log1p(result, out=result))
