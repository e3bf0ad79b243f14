"""Ways to misread a positive test."""

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import DiagnosticTest


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(sensitivity: float) -> float:
    """This is the chance of a flag, given that the {item} is {ill}. Which of those two facts do
    you know, and which are you asking about?"""
    return sensitivity


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(sensitivity: float, specificity: float) -> float:
    """This would be right if half of all {items} were {ill}. How many are?"""
    return DiagnosticTest(0.5, sensitivity, specificity).after_positive()


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(
    prevalence: float, sensitivity: float, specificity: float
) -> float:
    """The specificity seems to have been used as the chance of a false alarm. If {specificity:.0%}
    of sound {items} are cleared, how many are flagged?"""
    return DiagnosticTest(prevalence, sensitivity, 1 - specificity).after_positive()


@misconception(title="Swapped the sensitivity and the specificity", idea=ideas.TEST_RATES)
def sensitivity_and_specificity_swapped(
    prevalence: float, sensitivity: float, specificity: float
) -> float:
    """The two rates seem to have changed places. Which one is about {items} that are {ill}?"""
    return DiagnosticTest(prevalence, specificity, sensitivity).after_positive()


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(prevalence: float, sensitivity: float) -> float:
    """This is the share of *all* {items} that are both {ill} and flagged. Now that you know the
    result, which group should you divide by?"""
    return prevalence * sensitivity


AFTER_POSITIVE = (
    conditional_reversed,
    base_rate_ignored,
    specificity_as_false_positive_rate,
    sensitivity_and_specificity_swapped,
    joint_for_conditional,
)
