"""A busy stretch."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.high_counts import AT_LEAST, SF_HINT, high_counts
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import Exercise, Move, Number, Probability, misconception
from bayesbook.models import Discrete, Gamma, Poisson

rush = Exercise(
    "rush",
    "A busy stretch",
    "Your posterior for the mean number of {events} per {unit} at {place} is {posterior}, written "
    "as shape and rate. Counts are Poisson. You are planning for the next {size} {unit}s together.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Gamma(14, 5), "size": 3, "cutoff": 12},
    vary={
        "posterior": [Gamma(shape, rate) for shape in range(9, 23) for rate in (2, 4, 5)],
        "size": range(2, 6),
        "cutoff": high_counts,
    },
    settings=(*ARRIVALS[1:], ARRIVALS[0]),
)


@rush.derives
def rush_predictive(posterior: Gamma, size: int) -> Discrete:
    return posterior.predictive(size)


@rush.derives
def rush_plug_in(posterior: Gamma, size: int) -> Discrete:
    return Poisson(size * posterior.mean())


@misconception(title="Predicted one period in place of several", idea=ideas.GAMMA_UPDATE)
def one_period_only(posterior: Gamma) -> float:
    """This is for a single {unit}. How long a stretch are you planning for?"""
    return posterior.mean()


@misconception(title="Divided a Gamma's rate by its shape", idea=ideas.RATE_OR_SCALE)
def rate_over_shape(posterior: Gamma, size: int) -> float:
    """The Gamma's mean seems to be upside down. Which parameter counts {events}, and which
    time?"""
    return size / posterior.mean()


@misconception(title="Multiplied a Gamma's shape by its rate", idea=ideas.RATE_OR_SCALE)
def shape_times_rate(posterior: Gamma, size: int) -> float:
    """This multiplies the shape by the rate. How do you get {events} *per* {unit}?"""
    return size * math.prod(posterior.parameters)


@rush.asks(
    Number(),
    traps=[one_period_only, rate_over_shape, shape_times_rate],
    hints=[
        "How many do you expect in one {unit}?",
        "Divide the shape by the rate, and multiply by the number of {unit}s.",
    ],
)
def rush_expected(predictive: Discrete) -> float:
    """Give the expected total number of {events}, to three significant figures."""
    return predictive.mean()


@rush.asks(
    Probability(),
    traps=[
        *AT_LEAST,
        one_period_only.computed_by(
            lambda posterior, cutoff: posterior.predictive().sf(cutoff - 1)
        ),
    ],
    hints=[
        "The total follows `stats.nbinom(shape, rate / (rate + periods))`.",
        SF_HINT,
    ],
)
def rush_chance(predictive: Discrete, cutoff: int) -> float:
    """Give the posterior predictive probability that the total is {cutoff} or more. Use the exact
    distribution, not a simulation."""
    return predictive.sf(cutoff - 1)
