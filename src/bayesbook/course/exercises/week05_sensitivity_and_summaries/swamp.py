"""How much data ends an argument?"""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.rival_priors import prior_mean_kept
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, misconception
from bayesbook.models import Beta

swamp = Exercise(
    "swamp",
    "How much data ends an argument?",
    "A doubter's prior for the share of {who} who {do} is {doubter}, and a believer's is "
    "{believer}. They agree to share one random sample.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"doubter": Beta(3, 11), "trials": 36, "tolerance": 0.03},
    vary={
        "doubter": [Beta(low, high) for low in (2, 3, 4) for high in range(8, 16)],
        "trials": range(20, 61, 5),
        "tolerance": (0.03, 0.06, 0.07),
    },
    settings=SURVEYS,
)


@swamp.derives
def swamp_believer(doubter: Beta) -> Beta:
    return Beta(doubter.beta, doubter.alpha)


@swamp.derives
def swamp_head_start(doubter: Beta, believer: Beta) -> float:
    return believer.alpha - doubter.alpha


@misconception(title="Left out what the prior is worth in observations", idea=ideas.PRIOR_IGNORED)
def prior_worth_left_out(head_start: float, trials: int) -> float:
    """This divides by the sample size alone. What else is in a posterior mean's denominator?"""
    return head_start / trials


@swamp.asks(
    Probability(),
    traps=[
        prior_mean_kept.computed_by(
            lambda doubter, believer: believer.mean() - doubter.mean()
        ).saying(
            "This is the gap between the prior means. What do {trials} shared observations do "
            "to it?"
        ),
        prior_worth_left_out,
    ],
    hints=[
        "Make up a number of successes and subtract the two means. Then try another number.",
        "The two means have the same denominator, so the successes cancel.",
    ],
)
def swamp_gap(head_start: float, doubter: Beta, trials: int) -> float:
    """After a sample of {trials}, how far above the doubter's posterior mean is the believer's?
    You do not need to know how the sample came out."""
    return head_start / (doubter.weight + trials)


@swamp.derives
def swamp_total_worth(head_start: float, tolerance: float) -> float:
    return round(head_start / tolerance, 9)


@misconception(title="Counted the prior's worth as part of the data", idea=ideas.SEQUENTIAL)
def prior_counted_as_data(total_worth: float) -> int:
    """This is what each posterior must be worth in all. How much of that do the priors supply?"""
    return math.ceil(total_worth)


@misconception(title="Rounded down a size that must be reached", idea=ideas.ROUNDING_UP)
def rounded_down(total_worth: float, doubter: Beta) -> int:
    """Very near. Work out the gap at this size: is it within {tolerance} yet?"""
    return math.ceil(total_worth - doubter.weight) - 1


@swamp.asks(
    Count(),
    traps=[prior_counted_as_data, rounded_down],
    hints=[
        "Write the gap as a formula in the sample size.",
        "Set it equal to {tolerance}, solve for the size, and round up.",
    ],
)
def swamp_needed(total_worth: float, doubter: Beta) -> int:
    """What is the smallest sample that brings the gap down to {tolerance} or less?"""
    return math.ceil(total_worth - doubter.weight)
