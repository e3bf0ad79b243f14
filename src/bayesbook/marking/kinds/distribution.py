"""Whole distributions: one particular distribution, or any that suits a parameter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from bayesbook import models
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
from bayesbook.marking.reading.distributions import FORM, Family, read_distribution
from bayesbook.marking.scope import plain_number
from bayesbook.marking.verdict import Remark, Status

_WRONG_FAMILY = Diagnosis(
    "wrong_family",
    "This is not the family that fits here. Which values can the unknown take, and which family "
    "lives on just those? A conjugate update never leaves its prior's family.",
)


@dataclass(frozen=True)
class DistributionAnswer(Kind[models.Distribution]):
    """A member of a family. Whole-number parameters match exactly, others by the digits rule."""

    family: Family | None = None
    """Left out, the student must name the family, which may differ from one variant to the next."""

    name = "distribution"

    @property
    def form(self) -> str:
        return "a distribution: Family(first, second)"

    def read(self, raw: object, target: object) -> models.Distribution:
        answer = read_distribution(raw, self.family)
        if answer is None:
            raise Remark(_WRONG_FAMILY.message, Status.INCORRECT, _WRONG_FAMILY.tag)
        return answer

    def show(self, answer: models.Distribution) -> str:
        return str(answer)

    def giveaways(self, target: models.Distribution) -> Giveaways:
        return Giveaways(distribution=target)

    def fit(self, answer: models.Distribution, target: models.Distribution) -> Match:
        if type(answer) is not type(target):
            return Match.NONE
        return min(map(_fit_parameter, answer.parameters, target.parameters))

    def is_close(self, answer: models.Distribution, target: models.Distribution) -> bool:
        return type(answer) is type(target) and all(
            math.isclose(ours, theirs, rel_tol=1e-9 if is_whole(theirs) else ROUNDING_DRIFT)
            for ours, theirs in zip(answer.parameters, target.parameters, strict=True)
        )

    def confusable(self, wrong: models.Distribution, right: models.Distribution) -> bool:
        return type(wrong) is type(right) and all(
            ours == theirs if is_whole(theirs) else same_to_two_figures(ours, theirs)
            for ours, theirs in zip(wrong.parameters, right.parameters, strict=True)
        )

    def diagnose(
        self, answer: models.Distribution, targets: Sequence[models.Distribution]
    ) -> Diagnosis | None:
        if type(answer) is not type(targets[0]):
            return _WRONG_FAMILY
        fits = map(_fit_parameter, answer.parameters, targets[0].parameters)
        first_fits, second_fits = (fit >= Match.ROUNDED for fit in fits)
        if first_fits != second_fits:
            place = "second" if first_fits else "first"
            return Diagnosis(None, f"One of the two numbers is right. What goes into the {place}?")
        return None


@dataclass(frozen=True)
class NormalFromRange(DistributionAnswer):
    """A Normal whose spread comes from a multiplier, which may be a table's 1.28 or 1.645."""

    family: Family = models.Normal

    def fit(self, answer: models.Distribution, target: models.Distribution) -> Match:
        if type(answer) is not type(target):
            return Match.NONE
        spread = fit_on_scale(answer.std(), target.std(), target.std(), TABLE_DRIFT * target.std())
        return min(_fit_parameter(answer.mean(), target.mean()), spread)


def _fit_parameter(answer: float, target: float) -> Match:
    if is_whole(target):
        return fit_if(math.isclose(answer, target, abs_tol=1e-9))
    return fit_digits(answer, target)


class Support(Enum):
    """The values that a parameter can take."""

    PROPORTION = "a proportion, which lies between 0 and 1"
    POSITIVE = "positive, with no upper limit"
    AROUND_POSITIVE = "positive, though a prior's tail may reach below zero"
    ANY = "free to be any number, negative ones too"


class AnyPrior(Kind[Any]):
    """Any continuous distribution on the right values. The reference gives a Support."""

    name = "distribution"

    @property
    def form(self) -> str:
        return "a distribution of your choosing"

    def read(self, raw: Any, target: Support) -> Any:
        answer = read_distribution(raw, None) or raw
        if _is_of_counts(answer):
            raise Remark(
                "This distribution describes counts, as a likelihood does. A prior describes the "
                "unknown parameter. Can that fall between whole numbers?",
                Status.INCORRECT,
                "prior_on_data",
            )
        if math.isnan(answer.support()[0]):
            raise Remark(f"This distribution's numbers are not possible ones. {FORM}")
        return answer

    def show(self, answer: Any) -> str:
        if isinstance(answer, models.Distribution):
            return str(answer)
        name = answer.dist.name if hasattr(answer, "dist") else type(answer).__name__
        return f"SciPy's {name} distribution, {_span(answer)}"

    def giveaways(self, target: Support) -> Giveaways:
        return Giveaways()

    def fit(self, answer: Any, target: Support) -> Match:
        lowest, highest = answer.support()
        if lowest < 0:
            is_around_positive = target is Support.AROUND_POSITIVE and answer.median() >= 0
            return fit_if(target is Support.ANY or is_around_positive)
        return fit_if(target is (Support.PROPORTION if highest <= 1 else Support.POSITIVE))

    def typed(self, target: Support) -> object:
        examples = (models.Beta(3, 4), models.Gamma(5, 2), models.Normal(50, 7))
        return next(example for example in examples if self.fit(example, target))

    def diagnose(self, answer: Any, targets: Sequence[Support]) -> Diagnosis:
        if Support.AROUND_POSITIVE in targets and answer.median() < 0:
            return Diagnosis(
                "support_mismatch",
                "Your prior puts most of its belief below zero, but your measurements are all "
                "above zero. Roughly what value do you expect their mean to have?",
            )
        return Diagnosis(
            "support_mismatch",
            f"Your prior spreads belief {_span(answer)}, but your model's unknown is "
            f"{targets[0].value}. Which family covers those values?",
        )


def _is_of_counts(distribution: Any) -> bool:
    """SciPy's newer objects have a `pdf` and a `pmf` alike."""
    if hasattr(distribution, "icdf"):
        return bool(distribution.pmf(distribution.median()) > 0)
    return not hasattr(distribution, "pdf")


def _span(distribution: Any) -> str:
    lowest, highest = distribution.support()
    if math.isinf(lowest):
        return "over negative and positive numbers"
    upper = "upwards" if math.isinf(highest) else f"to {plain_number(highest)}"
    return f"from {plain_number(lowest)} {upper}"
