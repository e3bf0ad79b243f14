"""Simulated draws, judged as a sample whatever their seed."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from bayesbook.marking.digits import Match, fit_if
from bayesbook.marking.kinds.base import Diagnosis, Giveaways, Kind
from bayesbook.marking.reading.numbers import refuse_uncalled
from bayesbook.marking.samples import USUAL_DRAWS, Sample, Tally, neighbors_of
from bayesbook.marking.verdict import Remark, Status, Verdict

FEWEST_DRAWS = 1_000
MOST_DRAWS = 20_000_000

_FEWEST_DISTINCT = 15
_SIZE = re.compile(r"(?<![\d.])(?:\d+(?:,\d{3})+|\d{4,})")
_FORM = "Keep the draws themselves, as in `Beta(3, 4).rvs(10000)`."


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

    def fit(self, answer: Sample, target: Any) -> Match:
        return fit_if(_resembles(answer, target) and not _is_one_off(answer, target))

    def confusable(self, wrong: Any, right: Any) -> bool:
        return _resembles(self.read(self.typed(wrong), right), right)

    def reservation(
        self, answer: Sample, target: Any, wrongs: Iterable[Any], prompt: str
    ) -> Verdict | None:
        sizes = (int(size.replace(",", "")) for size in _SIZE.findall(prompt))
        asked = min(max(sizes, default=USUAL_DRAWS), USUAL_DRAWS)
        if len(answer) >= asked:
            return None
        if all(map(Tally(answer, target).rules_out, [*wrongs, *neighbors_of(target)])):
            return None
        return Verdict(
            Status.IMPRECISE,
            f"With {len(answer):,} draws, I cannot tell the right distribution from a slightly "
            f"wrong one. Ask for `{asked}`.",
            "too_few_draws",
        )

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
            return Diagnosis(None, "These draws center in the wrong place. What did you draw from?")
        if _is_one_off(answer, target):
            return Diagnosis(
                None,
                "These draws are close, but they come from a slightly different distribution. "
                "Check each of its numbers. Did you use the question's own prior?",
            )
        return Diagnosis(
            None, "The center is close, but not the spread or shape. What did you draw?"
        )


def _resembles(sample: Sample, target: Any) -> bool:
    lowest, highest = target.support()
    inside = lowest <= sample.values[0] and sample.values[-1] <= highest
    right_type = sample.whole if hasattr(target, "pmf") else sample.distinct >= _FEWEST_DISTINCT
    return bool(inside and right_type) and Tally(sample, target).fits()


def _is_one_off(sample: Sample, target: Any) -> bool:
    return any(map(Tally(sample, target).points_to, neighbors_of(target)))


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
