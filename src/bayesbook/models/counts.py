"""Distributions of counts. Parameters come in SciPy's order."""

import math
from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.distribution import Discrete, Interval
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source

MOST_OUTCOMES = 20_000_000
NEGLIGIBLE_LOG = -100


class WholeNumbers(Discrete):
    """A distribution over 0, 1, 2 and so on."""

    def support(self) -> Interval:
        return 0, math.inf

    def _logpmf(self, x: Array) -> Array:
        possible = (x >= 0) & (x <= self.support()[1]) & (x == np.floor(x)) & np.isfinite(x)
        return np.where(possible, self._log_mass(np.where(possible, x, 0)), -np.inf)

    def _tabulate(self) -> tuple[Array, Array]:
        centre, most = round(self.mean()), self.support()[1]
        reach = math.ceil(16 * self.std()) + 32
        while True:
            low, high = max(0, centre - reach), min(most, centre + reach)
            if high - low > MOST_OUTCOMES:
                raise UserError(f"{self} has too many outcomes to add up. Use .rvs() instead.")
            if high == most or self.logpmf(high) < NEGLIGIBLE_LOG:
                break
            reach *= 2
        values = np.arange(low, high + 1, dtype=float)
        return values, np.exp(self._log_mass(values))

    @abstractmethod
    def _log_mass(self, k: Array) -> Array: ...


@dataclass(frozen=True, repr=False)
class Binomial(WholeNumbers):
    """The number of successes in `n` trials, each with chance `p`."""

    n: int
    p: float

    def __post_init__(self) -> None:
        self._keep(n=inputs.count, p=inputs.probability)

    def mean(self) -> float:
        return float(self.n * self.p)

    def var(self) -> float:
        return self.mean() * (1 - self.p)

    def support(self) -> Interval:
        return 0, self.n

    def _log_mass(self, k: Array) -> Array:
        return (
            log_choose(self.n, k) + special.xlogy(k, self.p) + special.xlog1py(self.n - k, -self.p)
        )

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.binomial(self.n, self.p, shape)


@dataclass(frozen=True, repr=False)
class Poisson(WholeNumbers):
    """The number of events in a period when `rate` of them are expected."""

    rate: float

    def __post_init__(self) -> None:
        self._keep(rate=inputs.non_negative)

    def mean(self) -> float:
        return float(self.rate)

    def var(self) -> float:
        return float(self.rate)

    def _log_mass(self, k: Array) -> Array:
        return np.asarray(special.xlogy(k, self.rate) - self.rate - special.gammaln(k + 1))

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.poisson(self.rate, shape)


@dataclass(frozen=True, repr=False)
class BetaBinomial(WholeNumbers):
    """The number of successes in `n` trials whose shared chance is Beta(alpha, beta)."""

    n: int
    alpha: float
    beta: float

    def __post_init__(self) -> None:
        self._keep(n=inputs.count, alpha=inputs.positive, beta=inputs.positive)

    def mean(self) -> float:
        return self.n * self.alpha / (self.alpha + self.beta)

    def var(self) -> float:
        weight = self.alpha + self.beta
        return self.mean() * self.beta / weight * (weight + self.n) / (weight + 1)

    def support(self) -> Interval:
        return 0, self.n

    def _log_mass(self, k: Array) -> Array:
        updated = special.betaln(k + self.alpha, self.n - k + self.beta)
        return log_choose(self.n, k) + updated - special.betaln(self.alpha, self.beta)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.binomial(self.n, source.beta(self.alpha, self.beta, shape))


@dataclass(frozen=True, repr=False)
class NegativeBinomial(WholeNumbers):
    """A Poisson count whose own rate is uncertain: Gamma with shape `n` and rate p / (1 - p)."""

    n: float
    p: float

    def __post_init__(self) -> None:
        self._keep(n=inputs.positive, p=inputs.proportion)

    def mean(self) -> float:
        return self.n * (1 - self.p) / self.p

    def var(self) -> float:
        return self.mean() / self.p

    def _log_mass(self, k: Array) -> Array:
        ways = -np.log(k + self.n) - special.betaln(self.n, k + 1)
        return ways + self.n * math.log(self.p) + special.xlog1py(k, -self.p)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.negative_binomial(self.n, self.p, shape)


def log_choose(n: int, k: Array | int) -> Array:
    return np.asarray(-math.log(n + 1) - special.betaln(n - k + 1, k + 1))
