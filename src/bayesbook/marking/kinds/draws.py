"""Simulated draws, judged as a sample whatever their seed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import chdtrc

from bayesbook.marking.digits import Fit, fit_if
from bayesbook.marking.kinds.base import Diagnosis, Giveaways, Kind
from bayesbook.marking.reading.numbers import refuse_uncalled
from bayesbook.marking.verdict import Remark, Status

FEWEST_DRAWS = 1_000
USUAL_DRAWS = 10_000
MOST_DRAWS = 20_000_000

_FALSE_ALARM_RATE = 1e-5
_BIN_EDGES = np.array([0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97])
_FEWEST_DISTINCT = 15
_FORM = "Keep the draws themselves, as in `Beta(3, 4).rvs(10000)`."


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


class Draws(Kind[Sample]):
    """The reference function gives the distribution that the draws should come from."""

    name = "draws"

    @property
    def form(self) -> str:
        return "an array of draws"

    def read(self, raw: Any, target: object) -> Sample:
        refuse_uncalled(raw)
        if hasattr(raw, "rvs") or hasattr(raw, "icdf"):
            raise Remark(f"This is a distribution, which has not been drawn from yet. {_FORM}")
        if isinstance(raw, Sequence) and raw[MOST_DRAWS:][:1]:
            raise Remark(f"I can judge up to {MOST_DRAWS:,} draws. {_FORM}")
        try:
            values = np.asarray(raw, dtype=float).squeeze()
        except (TypeError, ValueError, OverflowError):
            raise Remark(f"I could not read this as a list of numbers. {_FORM}") from None
        if values.size > MOST_DRAWS:
            raise Remark(f"I can judge up to {MOST_DRAWS:,} draws. {_FORM}")
        if values.ndim > 1:
            raise Remark(f"This is a table with rows and columns, not one row of draws. {_FORM}")
        if not np.isfinite(values).all():
            raise Remark("Some of these draws are `nan` or infinite. Which step produced them?")
        if values.size < FEWEST_DRAWS:
            raise Remark(_too_few(values.size), Status.IMPRECISE, "too_few_draws")
        return Sample(values)

    def show(self, answer: Sample) -> str:
        return f"{len(answer):,} draws"

    def typed(self, target: Any) -> object:
        return target.rvs(USUAL_DRAWS, random_state=0)

    def giveaways(self, target: Any) -> Giveaways:
        return Giveaways()

    def essence(self, target: Any) -> Sequence[float | str]:
        return [float(target.mean()), float(target.std())]

    def fit(self, answer: Sample, target: Any) -> Fit:
        lowest, highest = target.support()
        inside = lowest <= answer.values[0] and answer.values[-1] <= highest
        right_type = answer.whole if hasattr(target, "pmf") else answer.distinct >= _FEWEST_DISTINCT
        return fit_if(inside and right_type and _p_value(answer, target) > _FALSE_ALARM_RATE)

    def diagnose(self, answer: Sample, targets: Sequence[Any]) -> Diagnosis | None:
        target = targets[0]
        if answer.distinct == 1:
            return Diagnosis(
                "one_value_repeated",
                "Every entry is the same number. How would draws show what is uncertain?",
            )
        if hasattr(target, "pmf") and not answer.whole:
            return Diagnosis(
                "parameter_for_data",
                "These are not whole numbers. Is the question about a parameter, or about counts "
                "that could be observed?",
            )
        if not hasattr(target, "pmf") and answer.whole:
            return Diagnosis(
                "predictive_for_posterior",
                "These are whole numbers, like counts that might be observed. Is the question "
                "about new data, or about the parameter?",
            )
        if abs(answer.mean() - target.mean()) > target.std() / 5:
            return Diagnosis(None, "These draws centre in the wrong place. What did you draw from?")
        return Diagnosis(
            None, "The centre is close, but not the spread or shape. What did you draw?"
        )


def _too_few(count: int) -> str:
    causes = {
        1: " Did you say how many you want?",
        10: " Python reads `10,000` as two numbers, 10 and 0, so leave the comma out.",
        14: " In Python `10^4` is 14; a power is written `10**4`.",
    }
    return (
        f"I count {count:,}, and it takes at least {FEWEST_DRAWS:,} draws to tell."
        f"{causes.get(count, '')} Ask for `10000`."
    )


def _p_value(sample: Sample, target: Any) -> float:
    """A chi-squared test on bins that each expect thirty draws or more."""
    values = sample.values
    edges = np.asarray(target.ppf(_BIN_EDGES), dtype=float)
    if not hasattr(target, "pmf"):
        # Draws that were rounded, or taken from a grid, stand for the stretch around them.
        above = np.searchsorted(values, edges, side="right")
        between = (above > 0) & (above < values.size)
        edges[between] = (values[above[between] - 1] + values[above[between]]) / 2
    expected_below, first = np.unique(target.cdf(edges), return_index=True)
    usable = (expected_below > 0) & (expected_below < 0.975)
    expected = np.diff(expected_below[usable], prepend=0, append=1)
    observed = np.diff(sample.cdf(edges[first[usable]]), prepend=0, append=1)
    # More draws than usual must not make the test fussier about harmless approximations.
    statistic = min(len(sample), USUAL_DRAWS) * ((observed - expected) ** 2 / expected).sum()
    return float(chdtrc(max(1, expected.size - 1), statistic))
