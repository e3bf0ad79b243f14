"""Comparing two groups: the difference and the ratio of two posteriors, as distributions."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs, joint
from bayesbook.models.distribution import Continuous, Discrete, Distribution, Interval, root
from bayesbook.models.families import Beta, Gamma, Normal
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source
from bayesbook.models.table import Table
from bayesbook.models.weighted import Weighted

Operation = Callable[[Array, Array], Array]
CLOSED_FORMS = (Beta, Gamma, Normal)
NODES, REACH, MOST_PAIRS = 2001, 7.0, 4_000_000


def difference(first: Distribution | float, second: Distribution | float) -> Distribution:
    """The distribution of first - second. Its `.sf(0)` is the chance that the first is larger.

    Posteriors from one fit are compared jointly. Any others are taken to be independent.
    """
    first, second = _distribution(first), _distribution(second)
    if isinstance(first, Normal) and isinstance(second, Normal) and not _one_fit(first, second):
        return Normal(first.mu - second.mu, math.hypot(first.sigma, second.sigma))
    return _combine(first, second, np.subtract, Difference)


def ratio(first: Distribution | float, second: Distribution | float) -> Distribution:
    """The distribution of first / second. Its `.sf(1)` is the chance of a ratio above 1."""
    first, second = _distribution(first), _distribution(second)
    if isinstance(second, Discrete) and second.pmf(0.0) > 1e-12:
        raise UserError("The second can be exactly 0, so there is no ratio. Use difference(...).")
    return _combine(first, second, np.divide, Ratio)


class NoMean(UserError):
    def __init__(self) -> None:
        super().__init__(
            "This ratio has no mean or sd, because what it divides by can be very near 0. "
            "Use .median() and .interval(level), or use difference(...)."
        )


def _distribution(value: object) -> Distribution:
    if isinstance(value, Distribution):
        return value
    if isinstance(value, int | float | np.number):
        return Table([inputs.number("Each side", value)], [1])
    raise UserError(
        'Give two bayesbook distributions, such as Beta(10, 18), fit.posterior or fit.slope("x").'
    )


def _one_fit(first: Distribution, second: Distribution) -> bool:
    one, other = joint.tie_of(first), joint.tie_of(second)
    return one is not None and other is not None and one.fit is other.fit


def _combine(
    first: Distribution, second: Distribution, operation: Operation, exact: type["Combination"]
) -> Distribution:
    sides, together = (first, second), _one_fit(first, second)
    if not together and all(isinstance(each, (*CLOSED_FORMS, Discrete)) for each in sides):
        if not all(isinstance(each, Discrete) for each in sides):
            return exact(first, second)
        (ups, up_weights), (downs, down_weights) = map(_nodes, sides)
        if len(ups) * len(downs) <= MOST_PAIRS:
            return _table(operation(ups[:, None], downs), np.outer(up_weights, down_weights))

    draw = partial(_paired_draws, first, second, operation)
    values, times = np.unique(draw(np.random.default_rng(1)), return_counts=True)
    weights = times / joint.DRAWS
    result: Distribution
    if all(isinstance(each, Discrete) for each in sides) or not np.ptp(values):
        result = _table(values, weights)
    elif operation is np.divide and not _clear_of_zero(second):
        result = WildRatio(values, weights)
    elif operation is np.divide and values.min() > 0:
        result = Weighted(np.log(values), weights, "log")
    else:
        result = Weighted(values, weights)
    tie = joint.tie_of(first) or joint.tie_of(second)
    return joint.tied(result, tie.fit, draw) if tie else result


def _paired_draws(
    first: Distribution, second: Distribution, operation: Operation, source: np.random.Generator
) -> Array:
    one, other = joint.tie_of(first), joint.tie_of(second)
    ups = one.draw(source) if one else first.rvs(joint.DRAWS, source)
    if other and (not one or one.fit is other.fit):
        return operation(ups, other.draw(source))
    return operation(ups, second.rvs(joint.DRAWS, source))


def _table(values: Array, weights: Array) -> Table:
    # Rounded, so that 0.3 - 0.1 and 0.4 - 0.2 are one value, and a tie is exactly 0.
    places = 12 - math.ceil(math.log10(np.abs(values).max() or 1))
    kinds, kind = np.unique(values.ravel().round(places), return_inverse=True)
    return Table.from_weights(kinds, np.bincount(kind, weights.ravel()))


def _clear_of_zero(divisor: Distribution) -> bool:
    """Whether dividing by it leaves a mean that its rarest values do not decide."""
    ends = np.array(divisor.interval(1 - 2e-5))
    return bool(ends.prod() > 0 and np.abs(ends).min() > 1e-4 * abs(divisor.median()))


def _nodes(each: Distribution) -> tuple[Array, Array]:
    """Values and weights over which a sum is as good as an integral."""
    if isinstance(each, Discrete):
        values, weights = each.table()
        return values[weights > 1e-16], weights[weights > 1e-16]
    scores = np.linspace(-REACH, REACH, NODES)
    weights = np.exp(-(scores**2) / 2)
    return each.ppf(special.ndtr(scores)), weights / weights.sum()


@dataclass(frozen=True, repr=False, eq=False)
class WildRatio(Weighted):
    def mean(self) -> float:
        raise NoMean


@dataclass(frozen=True, repr=False, eq=False)
class Combination(Continuous):
    """Two independent quantities combined: exact in the wider one, summed over the narrower."""

    first: Distribution
    second: Distribution

    def mode(self) -> float:
        values = np.linspace(*self.interval(0.999), 41)
        for _ in range(5):
            peak = int(np.argmax(self.pdf(values)))
            values = np.linspace(values[max(peak - 1, 0)], values[min(peak + 1, 40)], 41)
        return float(values[20])

    def expect(self, function: Callable[[float], float]) -> float:
        values, chances = self._sample.values, self._sample.weights
        return float(chances @ [function(value) for value in values.tolist()])

    def outline(self, points: int = 601) -> tuple[Array, Array]:
        values = self._sample.outline(min(points, 241))[0]
        return values, self.pdf(values)

    @cached_property
    def _sample(self) -> Weighted:
        draws = self._draw(joint.shared(), (joint.DRAWS,))
        return Weighted(draws, np.full(joint.DRAWS, 1 / joint.DRAWS))

    @cached_property
    def _over_first(self) -> bool:
        if isinstance(self.first, Discrete) or isinstance(self.second, Discrete):
            return isinstance(self.first, Discrete)
        return self._width(self.first) < self._width(self.second)

    @cached_property
    def _summed(self) -> tuple[Array, Array]:
        return _nodes(self.first if self._over_first else self.second)

    @property
    def _exact(self) -> Continuous:
        wider = self.second if self._over_first else self.first
        assert isinstance(wider, Continuous)
        return wider

    def _average(self, given: Callable[[float, Array], Array], x: Array) -> Array:
        nodes, weights = self._summed
        with np.errstate(all="ignore"):
            return np.reshape([weights @ given(value, nodes) for value in x.flat], x.shape)

    def _cdf(self, x: Array) -> Array:
        return self._average(self._cdf_given, x).clip(0, 1)

    def _sf(self, x: Array) -> Array:
        return 1 - self._cdf(x)

    def _logpdf_anywhere(self, x: Array) -> Array:
        return self._logpdf(x)

    def _logpdf(self, x: Array) -> Array:
        def finite(value: float, nodes: Array) -> Array:
            return np.nan_to_num(self._pdf_given(value, nodes), posinf=0)

        with np.errstate(divide="ignore"):
            return np.log(self._average(finite, x))

    def _ppf(self, q: Array) -> Array:
        return np.reshape([self._quantile(level) for level in q.flat], q.shape)

    def _quantile(self, q: float) -> float:
        low, high = self.support()
        if not 1e-12 < q < 1 - 1e-12:
            return high if q > 0.5 else low
        if math.isfinite(low) and self.cdf(low) >= q:  # a count on top can be exactly 0
            return low
        near = np.quantile(self._draw(joint.shared(), (200,)), [0.25, 0.5, 0.75])
        centre, reach = float(near[1]), float(np.ptp(near)) or 1
        while self.cdf(centre - reach) > q or self.cdf(centre + reach) < q:
            reach *= 4
        return root(lambda x: self.cdf(x) - q, max(low, centre - reach), min(high, centre + reach))

    @staticmethod
    @abstractmethod
    def _width(each: Distribution) -> float: ...

    @abstractmethod
    def _cdf_given(self, x: float, nodes: Array) -> Array: ...

    @abstractmethod
    def _pdf_given(self, x: float, nodes: Array) -> Array: ...


class Difference(Combination):
    def __repr__(self) -> str:
        return f"difference({self.first}, {self.second})"

    def mean(self) -> float:
        return self.first.mean() - self.second.mean()

    def var(self) -> float:
        return self.first.var() + self.second.var()

    def support(self) -> Interval:
        (low, high), (least, most) = self.first.support(), self.second.support()
        return low - most, high - least

    @staticmethod
    def _width(each: Distribution) -> float:
        return each.std()

    def _cdf_given(self, x: float, nodes: Array) -> Array:
        return self._exact.sf(nodes - x) if self._over_first else self._exact.cdf(nodes + x)

    def _pdf_given(self, x: float, nodes: Array) -> Array:
        return self._exact.pdf(nodes - x if self._over_first else nodes + x)

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return np.asarray(self.first.rvs(shape, source) - self.second.rvs(shape, source))


class Ratio(Combination):
    def __repr__(self) -> str:
        return f"ratio({self.first}, {self.second})"

    def mean(self) -> float:
        return self.first.mean() * self._inverse_moment(1)

    def var(self) -> float:
        square = self.first.var() + self.first.mean() ** 2
        return square * self._inverse_moment(2) - self.mean() ** 2

    def support(self) -> Interval:
        positive = min(self.first.support()[0], self.second.support()[0]) >= 0
        return 0.0 if positive else -math.inf, math.inf

    def _inverse_moment(self, power: int) -> float:
        """The mean of 1 / second**power."""
        divisor = self.second
        if isinstance(divisor, Beta | Gamma):
            shape, other = divisor.parameters
            if shape <= power:
                raise NoMean
            steps = np.arange(1, power + 1)
            tops = shape + other - steps if isinstance(divisor, Beta) else other
            return float(np.prod(tops / (shape - steps)))
        values, weights = _nodes(divisor)
        if isinstance(divisor, Normal) and values[0] * values[-1] <= 0:
            raise NoMean
        return float(weights @ values**-power)

    @staticmethod
    def _width(each: Distribution) -> float:
        return each.std() / (abs(each.mean()) or 1e-300)

    def _cdf_given(self, x: float, nodes: Array) -> Array:
        exact = self._exact
        if not self._over_first:
            below = exact.cdf(np.nan_to_num(x * nodes))
            return np.where(nodes >= 0, below, 1 - below)
        # The chance that 1 / second is at most x / node, which passes through 0 on the way.
        below = exact.cdf(0.0) - exact.cdf(nodes / x) + (np.signbit(nodes) == np.signbit(x))
        return np.where(nodes == 0, x >= 0, np.where(nodes > 0, below, 1 - below))

    def _pdf_given(self, x: float, nodes: Array) -> Array:
        if self._over_first:
            return np.asarray(self._exact.pdf(nodes / x) * np.abs(nodes) / x**2)
        return np.asarray(self._exact.pdf(x * nodes) * np.abs(nodes))

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return np.asarray(self.first.rvs(shape, source) / self.second.rvs(shape, source))
