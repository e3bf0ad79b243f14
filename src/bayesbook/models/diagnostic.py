"""Diagnostic tests, and odds."""

import math
from dataclasses import dataclass, replace

from bayesbook.models import display, inputs
from bayesbook.models.updating import discrete_bayes


def odds(probability: float) -> float:
    """The chance that something happens, over the chance that it does not."""
    chance = inputs.probability("probability", probability)
    return chance / (1 - chance) if chance < 1 else math.inf


def from_odds(odds: float) -> float:
    """The probability that has these odds."""
    ratio = inputs.non_negative("odds", odds)
    return ratio / (1 + ratio)


@dataclass(frozen=True, repr=False)
class Outcomes(display.Summarised):
    """How many people are expected in each cell of a test's two-by-two table."""

    true_positives: float
    false_negatives: float
    false_positives: float
    true_negatives: float

    def summary(self) -> display.Summary:
        ill = map(display.figure, (self.true_positives, self.false_negatives))
        well = map(display.figure, (self.false_positives, self.true_negatives))
        return display.Summary(
            "Expected numbers of people",
            ["", "Tests positive", "Tests negative"],
            [["Has the condition", *ill], ["Does not", *well]],
        )


@dataclass(frozen=True)
class DiagnosticTest:
    """A test for a condition that a share `prevalence` of those tested have."""

    prevalence: float
    sensitivity: float
    specificity: float

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            inputs.probability(name, value)

    def table(self, people: float = 1) -> Outcomes:
        """How this many people are expected to divide up."""
        ill = inputs.positive("people", people) * self.prevalence
        well = people - ill
        caught, cleared = ill * self.sensitivity, well * self.specificity
        return Outcomes(caught, ill - caught, well - cleared, cleared)

    def chance_of_positive(self) -> float:
        """The chance that someone picked at random tests positive."""
        table = self.table()
        return table.true_positives + table.false_positives

    def after_positive(self, times: int = 1) -> float:
        """The chance of the condition after `times` conditionally independent positives."""
        return self._after(self.sensitivity, 1 - self.specificity, times)

    def after_negative(self, times: int = 1) -> float:
        """The chance of the condition after `times` conditionally independent negatives."""
        return self._after(1 - self.sensitivity, self.specificity, times)

    def retest(self, positive: bool) -> "DiagnosticTest":
        """The same test, for someone who has already had one result."""
        belief = self.after_positive() if positive else self.after_negative()
        return replace(self, prevalence=belief)

    def _after(self, if_ill: float, if_well: float, times: int) -> float:
        times = inputs.count("times", times)
        prior = [self.prevalence, 1 - self.prevalence]
        return float(discrete_bayes(prior, [if_ill**times, if_well**times])[0])
