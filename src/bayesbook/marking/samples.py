"""A student's draws, and the statistical tests that hold them against a distribution."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bayesbook.errors import UserError
from bayesbook.marking.digits import is_whole
from bayesbook.models import Distribution
from bayesbook.models.lazy import special

USUAL_DRAWS = 10_000

_FALSE_ALARM_RATE = 1e-5
_BIN_EDGES = np.array([0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97])
# A false alarm once in a million for each neighbor.
_STANDARD_ERRORS_TOWARD_RIVAL = 4.75
# A rival's draws reach these odds against it less than once in a thousand runs.
_DECISIVE_LOG_ODDS = math.log(1000)
_NEVER = 1e-12


class Sample:
    """A student's draws, with a distribution's methods so that later parts can use either."""

    def __init__(self, values: NDArray[np.float64]) -> None:
        self.values = np.sort(values)

    def __len__(self) -> int:
        return self.values.size

    def mean(self) -> float:
        return float(self.values.mean())

    def var(self) -> float:
        return float(self.values.var())

    def std(self) -> float:
        return float(self.values.std())

    def median(self) -> float:
        return float(self.ppf(0.5))

    def cdf(self, x: ArrayLike) -> Any:
        return np.searchsorted(self.values, x, side="right") / len(self)

    def sf(self, x: ArrayLike) -> Any:
        return 1 - self.cdf(x)

    def ppf(self, q: ArrayLike) -> Any:
        """As `np.quantile` gives it, without sorting again."""
        place = np.asarray(q, dtype=float) * (len(self) - 1)
        below, above = (self.values[end(place).astype(int)] for end in (np.floor, np.ceil))
        return below + (above - below) * (place % 1)

    def interval(self, level: float) -> tuple[float, float]:
        lower, upper = self.ppf([(1 - level) / 2, (1 + level) / 2])
        return float(lower), float(upper)

    def support(self) -> tuple[float, float]:
        return float(self.values[0]), float(self.values[-1])

    @property
    def whole(self) -> bool:
        return bool((self.values == np.round(self.values)).all())

    @property
    def distinct(self) -> int:
        return int(np.count_nonzero(np.diff(self.values))) + 1


class Tally:
    """A sample counted into bins in each of which the target expects thirty draws or more."""

    def __init__(self, sample: Sample, target: Any) -> None:
        values = sample.values
        edges = np.asarray(target.ppf(_BIN_EDGES), dtype=float)
        if not hasattr(target, "pmf"):
            # Draws that were rounded, or taken from a grid, stand for the stretch around them.
            above = np.searchsorted(values, edges, side="right")
            between = (above > 0) & (above < values.size)
            edges[between] = (values[above[between] - 1] + values[above[between]]) / 2
        below, first = np.unique(target.cdf(edges), return_index=True)
        self._edges = edges[first[(below > 0) & (below < 0.975)]]
        self._expected, self._observed = self._shares(target), self._shares(sample)
        # More draws than usual must not make a test fussier about harmless approximations.
        self._count = min(len(sample), USUAL_DRAWS)

    def fits(self) -> bool:
        """A chi-squared test, which looks for any kind of difference."""
        statistic = self._count * ((self._observed - self._expected) ** 2 / self._expected).sum()
        return bool(special.chdtrc(max(1, self._expected.size - 1), statistic) > _FALSE_ALARM_RATE)

    def points_to(self, rival: Any) -> bool:
        """A test aimed at one rival, which sees a smaller difference than `fits` can."""
        scores = self._scores_against(rival)
        usual, found = float(self._expected @ scores), float(self._observed @ scores)
        error = math.sqrt(self._expected @ (scores - usual) ** 2 / self._count)
        return found < min(0, usual - _STANDARD_ERRORS_TOWARD_RIVAL * error)

    def rules_out(self, rival: Any) -> bool:
        log_odds = self._count * self._observed @ self._scores_against(rival)
        return bool(log_odds > _DECISIVE_LOG_ODDS)

    def _scores_against(self, rival: Any) -> NDArray[np.float64]:
        """The log-likelihood ratio, target over rival, of one draw in each bin."""
        return np.asarray(np.log(self._expected / np.maximum(self._shares(rival), _NEVER)))

    def _shares(self, source: Any) -> NDArray[np.float64]:
        return np.asarray(np.diff(source.cdf(self._edges), prepend=0, append=1))


def neighbors_of(target: object) -> Iterator[Distribution]:
    """What miscounting by one leads to, as a flat prior does in place of Beta(2, 2)."""
    if not isinstance(target, Distribution) or len(fields(target)) != len(target.parameters):
        return
    counts = {field.name: getattr(target, field.name) for field in fields(target)[-2:]}
    counts = {name: value for name, value in counts.items() if is_whole(value)}
    for slips in filter(any, product((-1, 0, 1), repeat=len(counts))):
        changed = {name: counts[name] + slip for name, slip in zip(counts, slips, strict=True)}
        with suppress(UserError):
            yield replace(target, **changed)
