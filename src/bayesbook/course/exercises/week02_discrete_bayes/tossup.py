"""When is a flag a toss-up?"""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import ACCURACIES, ACCURACY_STORY, SCREENS
from bayesbook.marking.declare import Exercise, Move, Odds, Probability, misconception
from bayesbook.models import from_odds

tossup = Exercise(
    "tossup",
    "When is a flag a toss-up?",
    ACCURACY_STORY + " You do not yet know how many of the {items} are {ill}.",
    topic=topics.DISCRETE_BAYES,
    move=Move.PRIOR,
    given={"sensitivity": 0.7, "specificity": 0.96},
    vary=ACCURACIES,
    settings=SCREENS,
)


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(sensitivity: float, specificity: float) -> float:
    """This divides by the chance that a sound {item} is *cleared*. What is its chance of a flag?"""
    return sensitivity / specificity


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(sensitivity: float, specificity: float) -> float:
    """This ratio is upside down. Should a flag raise the odds, or lower them?"""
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
        "Write down the chance of a flag twice: if the {item} is {ill}, and if not.",
        "Divide the sensitivity by the false-positive rate.",
    ],
)
def tossup_ratio(sensitivity: float, specificity: float) -> float:
    """By what factor does a flag multiply the odds that the {item} is {ill}? This is its likelihood
    ratio."""
    return sensitivity / (1 - specificity)


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(ratio: float) -> float:
    """These are the prior *odds* that you need. What probability has those odds?"""
    return 1 / ratio


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(ratio: float) -> float:
    """This is the share that would have to be sound. What share is {ill}?"""
    return from_odds(ratio)


@misconception(title="Gave the probability after the test, not before it", idea=ideas.CONDITIONING)
def posterior_for_prior() -> float:
    """One half is where you want to stand *after* the flag. Where must you start?"""
    return 0.5


@tossup.asks(
    Probability(),
    traps=[odds_as_probability, complement_given, posterior_for_prior],
    hints=[
        "Posterior odds are prior odds times the likelihood ratio, and even odds are 1.",
        "Solve for the prior odds, then turn them into a probability: odds / (1 + odds).",
    ],
)
def tossup_prevalence(ratio: float) -> float:
    """What proportion of {items} must be {ill} for a flagged one to be exactly as likely {ill} as
    not?"""
    return from_odds(1 / ratio)
