"""What every distribution can do. Method names are SciPy's."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar, cast, overload

import numpy as np

from bayesbook.models import display, inputs, randomness
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed, Size, Source

Values = TypeVar("Values", float, Array)
Interval = tuple[float, float]

BULK = 0.9998
FEW_VALUES = 31


def elementwise(function: Callable[[Array], Array], x: Values) -> Values:
    """Apply an array function, giving a plain float for a single number."""
    result = function(inputs.numeric("The value", x))
    return cast(Values, result if np.ndim(result) else float(result))


def root(function: Callable[[float], float], low: float, high: float) -> float:
    """Where `function` crosses zero, between two points at which its signs differ."""
    from scipy.optimize import brentq  # slow to import, and most callers never get here

    return float(brentq(function, low, high, xtol=1e-14 * (high - low)))


@dataclass(frozen=True, repr=False, eq=False)
class Distribution(ABC):
    """A probability distribution over one quantity."""

    @property
    def parameters(self) -> tuple[float, ...]:
        return tuple(self._named_parameters().values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(display.figure, self.parameters))})"

    def _repr_html_(self) -> str:
        return display.sketch(self._caption(), *self.outline(points=121))

    def _caption(self) -> str:
        named = self._named_parameters().items()
        listed = ", ".join(f"{name}={display.figure(value)}" for name, value in named)
        return f"{type(self).__name__}({listed})" if named else repr(self)

    def _named_parameters(self) -> dict[str, float]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if isinstance(value, int | float)}

    @abstractmethod
    def mean(self) -> float:
        """The balance point."""

    @abstractmethod
    def var(self) -> float:
        """The variance."""

    @abstractmethod
    def mode(self) -> float:
        """The most plausible value."""

    @abstractmethod
    def support(self) -> Interval:
        """The smallest and largest possible values."""

    @abstractmethod
    def hdi(self, level: float) -> Interval:
        """The highest-density interval: the shortest one that holds probability `level`."""

    @abstractmethod
    def expect(self, function: Callable[[float], float]) -> float:
        """The average of `function(value)`, weighted by how plausible each value is."""

    @abstractmethod
    def outline(self, points: int = 601) -> tuple[Array, Array]:
        """Values that span the bulk of the distribution, and its height at each."""

    def std(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.var())

    def median(self) -> float:
        """The value with half of the probability on each side."""
        return self.ppf(0.5)

    def interval(self, level: float) -> Interval:
        """The equal-tailed interval that holds probability `level`, such as 0.9."""
        low, high = self._ppf(inputs.tails(level))
        return float(low), float(high)

    def cdf(self, x: Values, *, lower_tail: bool = True) -> Values:
        """The probability of `x` or less. As in R, `lower_tail=False` gives the rest."""
        return elementwise(self._cdf if lower_tail else self._sf, x)

    def sf(self, x: Values) -> Values:
        """The probability of more than `x`."""
        return elementwise(self._sf, x)

    def ppf(self, q: Values, *, lower_tail: bool = True) -> Values:
        """The quantile: the value with probability `q` at or below it, or else above it."""
        levels = inputs.numeric("q", q)
        for impossible in levels[~((levels >= 0) & (levels <= 1))]:
            inputs.probability("A quantile's probability", impossible)
        return elementwise(lambda p: self._ppf(p if lower_tail else 1 - p), q)

    @overload
    def rvs(self, size: None = None, random_state: Seed = None) -> float: ...
    @overload
    def rvs(self, size: Size, random_state: Seed = None) -> Array: ...
    def rvs(self, size: Size | None = None, random_state: Seed = None) -> float | Array:
        """Random draws. Give `random_state` a whole number to get the same ones every time."""
        source = randomness.source(random_state)
        if size is None:
            return cast(float, self._draw(source, (1,)).item())
        draws = self._draw(source, randomness.shape(size))
        return draws[randomness.order(draws, random_state)]

    def _keep(self, **checks: Callable[[str, Any], object]) -> None:
        """Put each named parameter through its check, and store the plain value that results."""
        for name, check in checks.items():
            value = check(f"{type(self).__name__}'s {name}", getattr(self, name))
            object.__setattr__(self, name, value)

    @abstractmethod
    def _cdf(self, x: Array) -> Array: ...

    @abstractmethod
    def _sf(self, x: Array) -> Array: ...

    @abstractmethod
    def _ppf(self, q: Array) -> Array: ...

    @abstractmethod
    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array: ...


class Continuous(Distribution):
    """A distribution with a density."""

    def pdf(self, x: Values) -> Values:
        """The density at `x`: a height, not a probability."""
        return elementwise(lambda at: np.exp(self._logpdf_anywhere(at)), x)

    def logpdf(self, x: Values) -> Values:
        """The logarithm of the density at `x`."""
        return elementwise(self._logpdf_anywhere, x)

    def hdi(self, level: float) -> Interval:
        """The highest-density interval: the shortest one that holds probability `level`."""
        spare = 1 - inputs.proportion("level", level)

        def ends(below: float) -> Array:
            return self._ppf(np.array([below, 1 - (spare - below)]))

        def rise(below: float) -> float:
            left, right = self.pdf(ends(below)).tolist()
            return 0.0 if left == right else float(right - left)  # both may be infinite

        if rise(0) <= 0:
            below = 0.0
        elif rise(spare) >= 0:
            below = spare
        else:
            below = root(rise, 0, spare)
        low, high = ends(below)
        return float(low), float(high)

    def expect(self, function: Callable[[float], float]) -> float:
        from scipy.integrate import quad  # slow to import, and most callers never get here

        # Integrating over quantiles finds the bulk however narrow it is; the breaks find the tails.
        rare = 10.0 ** np.arange(-12, 0, 2)
        breaks = [*rare, 0.25, 0.5, 0.75, *(1 - rare[::-1])]
        pieces = (
            quad(lambda q: function(self.ppf(q)), low, high, epsabs=1e-11, full_output=True)[0]
            for low, high in pairwise(breaks)
        )
        return math.fsum(pieces)

    def outline(self, points: int = 601) -> tuple[Array, Array]:
        values = np.linspace(*self.interval(BULK), points)
        return values, self.pdf(values)

    def _logpdf_anywhere(self, x: Array) -> Array:
        low, high = self.support()
        outside = (x < low) | (x > high) | np.isinf(x)
        return np.where(outside, -np.inf, self._logpdf(np.where(outside, self.mean(), x)))

    @abstractmethod
    def _logpdf(self, x: Array) -> Array: ...


class Discrete(Distribution):
    """A distribution over separate values, summarized from a table of their probabilities."""

    def pmf(self, x: Values) -> Values:
        """The probability of exactly `x`."""
        return elementwise(lambda at: np.exp(self._logpmf(at)), x)

    def logpmf(self, x: Values) -> Values:
        """The logarithm of the probability of exactly `x`."""
        return elementwise(self._logpmf, x)

    def table(self) -> tuple[Array, Array]:
        """The values in rising order, and their probabilities, less any negligible tail."""
        return self._table

    def mode(self) -> float:
        """The most probable value; the smallest, if there is a tie."""
        values, probabilities = self._table
        return float(values[np.argmax(probabilities >= _nearly(probabilities.max()))])

    def hdi(self, level: float) -> Interval:
        """The shortest run of values that holds at least probability `level`."""
        values, below = self._table[0], self._below
        wanted = _nearly(inputs.proportion("level", level))
        first = np.flatnonzero(below[:-1] + wanted <= 1)
        last = np.searchsorted(below, below[first] + wanted) - 1
        widths = np.round((values[last] - values[first]) / (np.ptp(values) or 1), 12)
        best = np.lexsort((below[first] - below[last + 1], widths))[0]
        return float(values[first[best]]), float(values[last[best]])

    def expect(self, function: Callable[[float], float]) -> float:
        values, probabilities = self._table
        return float(probabilities @ [function(value) for value in values.tolist()])

    def outline(self, points: int = 601) -> tuple[Array, Array]:
        values, probabilities = self._table
        low, high = self.support() if len(values) <= FEW_VALUES else self.interval(BULK)
        shown = np.flatnonzero((values >= low) & (values <= high))
        shown = shown[:: math.ceil(len(shown) / points)]
        return values[shown], probabilities[shown]

    def _repr_html_(self) -> str:
        return display.sketch(self._caption(), *self.outline(points=121), spikes=True)

    @cached_property
    def _table(self) -> tuple[Array, Array]:
        return self._tabulate()

    @cached_property
    def _below(self) -> Array:
        running = np.concatenate([[0], np.cumsum(self._table[1])])
        return np.asarray(running / float(running[-1]))

    def _position(self, x: Array) -> Array:
        """How many of the values are `x` or less."""
        return np.searchsorted(self._table[0], x, side="right")

    def _cdf(self, x: Array) -> Array:
        return np.take(self._below, self._position(x))

    def _sf(self, x: Array) -> Array:
        # Summed from the top, so that a small tail keeps its digits.
        above = np.append(np.cumsum(self._table[1][::-1])[::-1], 0)
        return np.take(above.clip(0, 1), self._position(x))

    def _ppf(self, q: Array) -> Array:
        found = self._table[0][np.searchsorted(self._below[1:], _nearly(q))]
        low, high = self.support()
        return np.where(q == 0, low, np.where(q == 1, high, found))

    @abstractmethod
    def _tabulate(self) -> tuple[Array, Array]: ...

    @abstractmethod
    def _logpmf(self, x: Array) -> Array: ...


def _nearly(probability: Values) -> Values:
    """A hair less, so that rounding error cannot break an exact tie."""
    return probability * (1 - 1e-12)
