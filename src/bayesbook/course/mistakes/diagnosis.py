"""Ways to misread a positive test."""

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import DiagnosticTest


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(sensitivity: float) -> float:
    """This is the probability of a positive result, given that the {item} is {ill}. The question is
    the other way around: you know the result, and want the probability of being {ill}."""
    return sensitivity


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(sensitivity: float, specificity: float) -> float:
    """This leaves out the prevalence. It would be right only if half of all {items} were {ill}."""
    return DiagnosticTest(0.5, sensitivity, specificity).after_positive()


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(
    prevalence: float, sensitivity: float, specificity: float
) -> float:
    """The specificity was used as the probability of a false positive. The false-positive rate is 1
    minus the specificity."""
    return DiagnosticTest(prevalence, sensitivity, 1 - specificity).after_positive()


@misconception(title="Swapped the sensitivity and the specificity", idea=ideas.TEST_RATES)
def sensitivity_and_specificity_swapped(
    prevalence: float, sensitivity: float, specificity: float
) -> float:
    """The sensitivity and the specificity were swapped. The sensitivity is about {items} that are
    {ill}, and the specificity is about those that are not."""
    return DiagnosticTest(prevalence, specificity, sensitivity).after_positive()


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(prevalence: float, sensitivity: float) -> float:
    """This is the proportion of *all* {items} that are both {ill} and positive. You know that the
    result is positive, so divide by the probability of a positive."""
    return prevalence * sensitivity


AFTER_POSITIVE = (
    conditional_reversed,
    base_rate_ignored,
    specificity_as_false_positive_rate,
    sensitivity_and_specificity_swapped,
    joint_for_conditional,
)
