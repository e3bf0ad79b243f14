"""From a slope's interval on the log scale to an interval for an odds ratio."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.outcomes import YES_OR_NO, direction, direction_of
from bayesbook.marking.declare import Exercise, Interval, Move, misconception

Pair = tuple[float, float]

multiplier = Exercise(
    "multiplier",
    "Read a slope as an odds ratio",
    r"A logistic regression describes whether {who} {does}. The predictor, $x$, is {predictor}. "
    r"The 90% credible interval for the slope, $\beta_1$, runs from {low} to {high}.",
    topic=topics.YES_OR_NO,
    move=Move.SUMMARY,
    given={"low": -0.06, "width": 0.27, "step": 3},
    vary={
        "low": (-0.52, -0.44, -0.37, -0.13, -0.08, 0.05, 0.11, 0.17),
        "width": (0.16, 0.21, 0.25, 0.31),
        "step": (2, 3, 4, 5),
    },
    settings=YES_OR_NO,
    section="The slope as an odds ratio",
)


@multiplier.derives
def multiplier_high(low: float, width: float) -> float:
    return round(low + width, 2)


@misconception(title="Gave the odds ratio for a rise of one unit", idea=ideas.RATIOS)
def ratio_for_one_unit(low: float, high: float) -> Pair:
    """This is for a rise of 1 in $x$. The question asks about a rise of {step}."""
    return math.exp(low), math.exp(high)


@misconception(title="Left an interval on the log scale", idea=ideas.LOG_SCALE)
def change_in_log_odds(low: float, high: float, step: int) -> Pair:
    """This is what gets added to the log odds. One more step turns it into what the odds get
    multiplied by."""
    return step * low, step * high


@misconception(title="Multiplied by the size of the rise after exp", idea=ideas.LOG_SCALE)
def scaled_after_exp(low: float, high: float, step: int) -> Pair:
    """This multiplies by {step} after using `exp`. Rises add up on the log scale, so multiply the
    slope first."""
    return step * math.exp(low), step * math.exp(high)


@multiplier.asks(
    Interval(),
    traps=[ratio_for_one_unit, change_in_log_odds, scaled_after_exp],
    hints=[
        r"Each rise of 1 in $x$ adds $\beta_1$ to the log odds. What does a rise of {step} add?",
        "Multiply each end by the size of the rise, and then use `exp` on each.",
    ],
    reason="Adding to the log odds multiplies the odds. The function `exp` keeps numbers in order, "
    "so it turns the ends of one interval into the ends of the other.",
    steps=[
        "Multiply each end by {step}. That gives {first := step * low:.3g} and "
        "{second := step * high:.3g}.",
        "Use `exp` on each: {= (math.exp(first), math.exp(second)):.3g}.",
    ],
)
def multiplier_interval(low: float, high: float, step: int) -> Pair:
    """Give a 90% credible interval for the odds ratio when $x$ rises by {step}."""
    return math.exp(step * low), math.exp(step * high)


@multiplier.asks(
    direction("the odds of a yes"),
    hints=[
        "An odds ratio is what the odds get multiplied by.",
        "Which multiplier changes nothing? Compare that number with your interval.",
    ],
    reason="Multiplying by 1 changes nothing. So the direction is clear only when the whole "
    "interval for the ratio is on one side of 1.",
)
def multiplier_meaning(interval: Pair) -> str | None:
    """Under this model, what happens as $x$ rises?"""
    return direction_of(interval)


multiplier.asks_in_words(
    "Report this result in one sentence, for someone who has not taken this course.",
    review=[
        "Did I talk about odds, and not about probability?",
        "Did I give the interval's level?",
    ],
)
