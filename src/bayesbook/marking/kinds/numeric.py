"""Numbers, alone or in a row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from bayesbook.marking.digits import (
    ROUNDING_DRIFT,
    TABLE_DRIFT,
    Match,
    fit_digits,
    fit_if,
    fit_on_scale,
    is_whole,
    same_to_two_figures,
)
from bayesbook.marking.kinds.base import Diagnosis, Giveaways, Kind
from bayesbook.marking.reading.arithmetic import odds_as_fraction
from bayesbook.marking.reading.numbers import read_number, read_numbers
from bayesbook.marking.scope import Scope, plain_number
from bayesbook.marking.verdict import Remark
from bayesbook.models.lazy import special

_LARGE = 100
_TOTAL_TOLERANCE = 0.02


class Number(Kind[float]):
    """Any number, held to the digits rule."""

    name = "number"

    @property
    def form(self) -> str:
        return "a number"

    def read(self, raw: object, target: float) -> float:
        return read_number(raw, large=abs(target) >= _LARGE)

    def show(self, answer: float) -> str:
        return plain_number(answer)

    def giveaways(self, target: float) -> Giveaways:
        return Giveaways(numbers=[float(target)])

    def fit(self, answer: float, target: float) -> Match:
        return fit_digits(answer, target)

    def is_close(self, answer: float, target: float) -> bool:
        drifted = math.isclose(answer, target, rel_tol=ROUNDING_DRIFT)
        return drifted or self.fit(answer, target) >= Match.ROUNDED

    def confusable(self, wrong: float, right: float) -> bool:
        return fit_digits(self.read(wrong, right), right) > Match.NONE or same_to_two_figures(
            wrong, right
        )


class Probability(Number):
    """A probability or a proportion."""

    def is_possible(self, answer: float) -> bool:
        return 0 <= answer <= 1

    def diagnose(self, answer: float, targets: Sequence[float]) -> Diagnosis | None:
        if answer > 1 and fit_digits(answer / 100, targets[0]) >= Match.ROUNDED:
            return Diagnosis(
                "percent_for_proportion",
                "A probability or proportion can't exceed 1. Is this a percentage? "
                'Write 61.8% as `0.618`, or in quotes as `"61.8%"`.',
            )
        if answer > 1:
            return Diagnosis(
                None, "A probability or proportion can't exceed 1. What should it be a share of?"
            )
        if answer < 0:
            return Diagnosis(
                None, "A probability or proportion can't be negative. Which sign slipped?"
            )
        return None


class NormalTail(Probability):
    """An area under a Normal, which may be looked up in a table that has z to two decimals."""

    def fit(self, answer: float, target: float) -> Match:
        tabled = float(special.ndtr(np.round(special.ndtri(target), 2)))
        from_table = max(fit_digits(answer, each) for each in (tabled, round(tabled, 4) or tabled))
        return max(
            super().fit(answer, target), Match.ROUNDED if from_table is Match.EXACT else Match.NONE
        )


class Odds(Number):
    """Odds, or a factor that multiplies them, which may be written as "2 to 5" or "2:5"."""

    def read(self, raw: object, target: float) -> float:
        return super().read(odds_as_fraction(raw) if isinstance(raw, str) else raw, target)

    def is_possible(self, answer: float) -> bool:
        return answer >= 0


class Count(Number):
    """A whole number, matched exactly."""

    @property
    def form(self) -> str:
        return "a whole number"

    def fit(self, answer: float, target: float) -> Match:
        if not is_whole(target):  # a mistake, or a carried one, can lead to a fraction
            return fit_if(fit_digits(answer, target) is Match.EXACT)
        return fit_if(is_whole(answer) and round(answer) == round(target))

    def is_close(self, answer: float, target: float) -> bool:
        return False

    def is_possible(self, answer: float) -> bool:
        return is_whole(answer)

    def confusable(self, wrong: float, right: float) -> bool:
        return self.fit(wrong, right) is Match.EXACT

    def diagnose(self, answer: float, targets: Sequence[float]) -> Diagnosis | None:
        if is_whole(answer):
            return None
        return Diagnosis(
            None, "This should be a whole number. Is a step, or a rounding, left to do?"
        )


@dataclass(frozen=True)
class TableAnswer(Kind[NDArray[np.float64]]):
    """Numbers in the order that the prompt gives. `sums_to_one` marks a probability table."""

    entry: Number
    sums_to_one: bool = False
    order: str = "in order"

    name = "table"

    @property
    def form(self) -> str:
        return f"a list in square brackets, {self.order}"

    def posed(self, scope: Scope, shuffler: Random | None) -> Self:
        return replace(self, order=scope.fill(self.order))

    def read(self, raw: object, target: Any) -> NDArray[np.float64]:
        form = "List them in square brackets, with commas between: `[1.5, 20, 3/8]`."
        return np.array(read_numbers(raw, np.size(target), form, np.abs(target).max() >= _LARGE))

    def show(self, answer: NDArray[np.float64]) -> str:
        return ", ".join(map(self.entry.show, answer))

    def giveaways(self, target: Sequence[float]) -> Giveaways:
        return Giveaways(numbers=list(map(float, target)))

    def fit(self, answer: NDArray[np.float64], target: Any) -> Match:
        if np.size(target) != answer.size:
            return Match.NONE
        return min(map(self.entry.fit, answer, np.ravel(target)))

    def is_close(self, answer: NDArray[np.float64], target: Any) -> bool:
        return all(map(self.entry.is_close, answer, np.ravel(target)))

    def is_possible(self, answer: NDArray[np.float64]) -> bool:
        return self._adds_up(answer) and all(map(self.entry.is_possible, answer))

    def _adds_up(self, answer: NDArray[np.float64]) -> bool:
        return not self.sums_to_one or abs(answer.sum() - 1) <= _TOTAL_TOLERANCE

    def confusable(self, wrong: Any, right: Any) -> bool:
        return all(map(self.entry.confusable, np.ravel(wrong), np.ravel(right)))

    def diagnose(self, answer: NDArray[np.float64], targets: Sequence[Any]) -> Diagnosis | None:
        target = np.ravel(targets[0])
        as_percentages = self.fit(answer / 100, target) >= Match.ROUNDED
        if not self._adds_up(answer) and not as_percentages:
            total = plain_number(answer.sum())
            return Diagnosis(
                "not_normalised",
                f"Your entries total {total}. What must a full set of probabilities add up to?",
            )
        if self.fit(np.sort(answer), np.sort(target)) >= Match.ROUNDED:
            return Diagnosis("entries_out_of_order", "Do your entries follow the question's order?")
        fits = map(self.entry.fit, answer, target)
        wrong = [place for place, fit in enumerate(fits) if fit < Match.ROUNDED]
        if diagnosis := self.entry.diagnose(answer[wrong[0]], [target[wrong[0]]]):
            return diagnosis
        if len(wrong) < answer.size:
            return Diagnosis(None, f"Some entries are right. How did you get entry {wrong[0] + 1}?")
        return None


@dataclass(frozen=True)
class Interval(Kind[tuple[float, float]]):
    """A lower and an upper end."""

    end: Number = Number()  # noqa: RUF009 (it has no state)

    name = "interval"
    _drift = 0.0

    @property
    def form(self) -> str:
        return "(lower, upper)"

    def read(self, raw: object, target: Any) -> tuple[float, float]:
        form = "Write the lower end, then the upper: `(0.12, 0.81)`."
        lower, upper = read_numbers(raw, 2, form, np.abs(target).max() >= _LARGE)
        if lower > upper:
            raise Remark(f"The first number is larger than the second. {form}")
        return lower, upper

    def show(self, answer: tuple[float, float]) -> str:
        return " to ".join(map(self.end.show, answer))

    def giveaways(self, target: Sequence[float]) -> Giveaways:
        return Giveaways(numbers=list(map(float, target)))

    def fit(self, answer: tuple[float, float], target: Any) -> Match:
        return min(self._fits(answer, target))

    def is_possible(self, answer: tuple[float, float]) -> bool:
        return answer[0] < answer[1] and all(map(self.end.is_possible, answer))

    def _fits(self, answer: tuple[float, float], target: Any) -> list[Match]:
        """An end near zero inherits the error of the larger numbers that it was worked out from."""
        if isinstance(self.end, Count):
            return list(map(self.end.fit, answer, target))
        width = np.ptp(target)
        scale, drift = min(width, np.abs(target).max()), self._drift * width / 2
        ends = zip(answer, target, strict=True)
        return [fit_on_scale(end, exact, max(scale, abs(exact)), drift) for end, exact in ends]

    def is_close(self, answer: tuple[float, float], target: Any) -> bool:
        drifted = np.allclose(answer, target, rtol=0, atol=ROUNDING_DRIFT * np.ptp(target) / 2)
        return drifted or all(map(self.end.is_close, answer, target))

    def confusable(self, wrong: Any, right: Any) -> bool:
        return all(map(self.end.confusable, wrong, right))

    def diagnose(self, answer: tuple[float, float], targets: Sequence[Any]) -> Diagnosis | None:
        for end, target in zip(answer, targets[0], strict=True):
            if diagnosis := self.end.diagnose(end, [target]):
                return diagnosis
        lower_fits, upper_fits = (fit >= Match.ROUNDED for fit in self._fits(answer, targets[0]))
        if lower_fits != upper_fits:
            end_name = "upper" if lower_fits else "lower"
            return Diagnosis(None, f"One end is right. How did you get the {end_name} one?")
        return None


class NormalInterval(Interval):
    """A mean plus and minus a multiplier of standard deviations, which may be a table's 1.645."""

    _drift = TABLE_DRIFT
