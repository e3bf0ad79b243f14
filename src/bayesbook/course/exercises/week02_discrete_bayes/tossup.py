"""Use Bayes' rule with odds, backward."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import ACCURACIES, ACCURACY_STORY, SCREENS
from bayesbook.marking.declare import Exercise, Move, Odds, Probability, misconception
from bayesbook.models import from_odds

tossup = Exercise(
    "tossup",
    "When is a positive right half the time?",
    ACCURACY_STORY + " You do not yet know how many of the {items} are {ill}.",
    topic=topics.DISCRETE_BAYES,
    move=Move.PRIOR,
    given={"sensitivity": 0.7, "specificity": 0.96},
    vary=ACCURACIES,
    settings=SCREENS,
    section="Bayes' rule with odds",
)


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(sensitivity: float, specificity: float) -> float:
    """This divides by the specificity. Divide by the false-positive rate, which is 1 minus the
    specificity."""
    return sensitivity / specificity


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(sensitivity: float, specificity: float) -> float:
    """This ratio is upside down. The probability of a positive when the {item} *is* {ill} goes on
    top."""
    return (1 - specificity) / sensitivity


@tossup.asks(
    Odds(),
    traps=[
        specificity_as_false_positive_rate,
        ratio_upside_down,
        diagnosis.sensitivity_and_specificity_swapped.computed_by(
            lambda sensitivity, specificity: specificity / (1 - sensitivity)
        ),
    ],
    hints=[
        "Write down two probabilities of a positive: one if the {item} is {ill}, and one if not.",
        "Divide the sensitivity by the false-positive rate.",
    ],
    reason="The likelihood ratio says how many times more probable a result is with the "
    "condition than without it. It does not depend on the prevalence.",
    steps=[
        "Find the false-positive rate: $1 - {specificity} = {alarms := 1 - specificity}$.",
        r"Divide the sensitivity by it: $\frac{sensitivity}{alarms} \approx "
        "{= sensitivity / alarms:.4g}$.",
    ],
)
def tossup_ratio(sensitivity: float, specificity: float) -> float:
    """What is the likelihood ratio of a positive result? This is the number that multiplies the
    odds that the {item} is {ill}."""
    return sensitivity / (1 - specificity)


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(ratio: float) -> float:
    """These are the prior *odds* that you need. One step is left: turn the odds into a
    probability."""
    return 1 / ratio


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(ratio: float) -> float:
    """This is the proportion that would be *not* {ill}. The question asks for the opposite."""
    return from_odds(ratio)


@misconception(title="Gave the probability after the test, not before it", idea=ideas.CONDITIONING)
def posterior_for_prior() -> float:
    """One half is the probability *after* the positive result. The question asks for the
    probability before it."""
    return 0.5


@tossup.asks(
    Probability(),
    traps=[odds_as_probability, complement_given, posterior_for_prior],
    hints=[
        "A probability of one half is odds of 1. So the prior odds times the likelihood ratio "
        "must equal 1.",
        "Divide 1 by the likelihood ratio to get the prior odds. Then turn them into a "
        r"probability with $\frac{\text{odds}}{1 + \text{odds}}$.",
    ],
    reason="The prior odds are the posterior odds divided by the likelihood ratio. At any lower "
    "prevalence than this, most positive results are false.",
    steps=[
        "A posterior probability of one half is posterior odds of 1.",
        r"Divide by the likelihood ratio to get the prior odds: $\frac{1}{ratio:.4g} \approx "
        "{before := 1 / ratio:.4g}$.",
        r"Turn the odds into a probability: $\frac{before:.4g}{= 1 + before:.5g} \approx "
        "{= before / (1 + before):.3g}$.",
    ],
)
def tossup_prevalence(ratio: float) -> float:
    """Suppose that after a positive result, the probability of being {ill} is exactly one half.
    What must the prevalence be?"""
    return from_odds(1 / ratio)
