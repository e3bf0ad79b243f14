"""Predict a total over several periods."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.high_counts import AT_LEAST, SF_HINT, high_counts
from bayesbook.course.stories import ARRIVALS, RATE_POSTERIOR_STORY
from bayesbook.marking.declare import Exercise, Move, Number, Probability, misconception
from bayesbook.models import Discrete, Gamma, Poisson

rush = Exercise(
    "rush",
    "Predict a total over several periods",
    RATE_POSTERIOR_STORY + "Each count is Poisson. You want to predict the total for the next "
    "{size} {unit}s.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Gamma(14, 5), "size": 3, "cutoff": 12},
    vary={
        "posterior": [Gamma(shape, rate) for shape in range(9, 23) for rate in (2, 4, 5)],
        "size": range(2, 6),
        "cutoff": high_counts,
    },
    settings=(*ARRIVALS[1:], ARRIVALS[0]),
    section="Worked example: the clinic's next hours",
)


@rush.derives
def rush_predictive(posterior: Gamma, size: int) -> Discrete:
    return posterior.predictive(size)


@rush.derives
def rush_plug_in(posterior: Gamma, size: int) -> Discrete:
    return Poisson(size * posterior.mean())


@misconception(title="Predicted one period in place of several", idea=ideas.GAMMA_UPDATE)
def one_period_only(posterior: Gamma) -> float:
    """This is for a single {unit}. The question is about {size} {unit}s together."""
    return posterior.mean()


@misconception(title="Divided a Gamma's rate by its shape", idea=ideas.RATE_OR_SCALE)
def rate_over_shape(posterior: Gamma, size: int) -> float:
    """You seem to have divided the rate by the shape. A Gamma's mean is the shape divided by the
    rate."""
    return size / posterior.mean()


@misconception(title="Multiplied a Gamma's shape by its rate", idea=ideas.RATE_OR_SCALE)
def shape_times_rate(posterior: Gamma, size: int) -> float:
    """You seem to have multiplied the shape by the rate. A Gamma's mean is the shape divided by the
    rate."""
    return size * math.prod(posterior.parameters)


@rush.asks(
    Number(),
    traps=[one_period_only, rate_over_shape, shape_times_rate],
    hints=[
        "First find the expected count in one {unit}. That is the posterior mean.",
        "Divide the shape by the rate, and multiply by the number of {unit}s.",
    ],
    reason=r"The expected count in one period is the posterior mean of $\lambda$. Expected "
    "counts add up over periods.",
    steps=[
        r"The posterior mean is $\frac{posterior.shape}{posterior.rate} = "
        "{each := posterior.mean()}$ per {unit}.",
        r"Multiply by the number of {unit}s: ${size} \times {each} = {= size * each}$.",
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
        "`{posterior}.predictive({size})` builds the posterior predictive for the total.",
        SF_HINT,
    ],
    reason="The posterior predictive averages the Poisson probability over all the plausible "
    r"values of $\lambda$. So it includes both chance variation and your uncertainty "
    r"about $\lambda$.",
    steps=[
        "Build the posterior predictive: `new_total = {posterior}.predictive({size})`.",
        "For whole numbers, {cutoff} or more is the same as more than {below := cutoff - 1}.",
        "`new_total.sf({below})` gives {= predictive.sf(below):.3g}.",
    ],
)
def rush_chance(predictive: Discrete, cutoff: int) -> float:
    """Give the posterior predictive probability that the total is {cutoff} or more. Use the exact
    distribution, not a simulation."""
    return predictive.sf(cutoff - 1)
