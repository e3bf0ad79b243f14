"""Update a Normal mean."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES
from bayesbook.course.mistakes.normal_update import (
    NORMAL_UPDATE,
    prior_and_data,
    weight_on_wrong_term,
)
from bayesbook.marking.declare import Distribution, Exercise, Move, Probability, misconception
from bayesbook.models import Normal, normal_normal

precision = Exercise(
    "precision",
    "Update a Normal mean",
    "Start with a flat line: the mean {y} of all {who}s. Your prior for it is {prior} (mean and "
    "sd). A sample of {n} averages {average} {unit}. Individuals vary around the mean with a known "
    "standard deviation of {sigma}.",
    topic=topics.REGRESSION,
    move=Move.POSTERIOR,
    given={"prior": Normal(45, 6), "n": 9, "average": 59, "sigma": 12},
    vary={
        "prior": [Normal(mu, sd) for mu in (40, 45, 70) for sd in (3, 4, 5, 6)],
        "n": (4, 6, 9, 12, 16),
        "average": range(53, 61),
        "sigma": (8, 10, 12),
    },
    settings=LINES,
)


@precision.derives
def precision_data(average: float, sigma: float, n: int) -> Normal:
    return Normal(average, sigma / math.sqrt(n))


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(prior: Normal, sigma: float) -> float:
    """This weighs the sample as if it were one {who}. How does an average of {n} compare?"""
    return prior.var() / (prior.var() + sigma**2)


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(prior: Normal, data: Normal, sigma: float, n: int) -> Iterator[float]:
    """Standard deviations seem to stand where variances belong. A precision is one over what?"""
    yield prior.sigma / (prior.sigma + data.sigma)
    yield prior.sigma / (prior.sigma + sigma / n)


@precision.asks(
    Probability(),
    traps=[
        weight_on_wrong_term.computed_by(lambda weight: 1 - weight).saying(
            "This is the share that the prior keeps. Whose precision belongs on top?"
        ),
        sample_size_ignored,
        sd_for_variance,
    ],
    hints=[
        "Precision is one over a variance, and each observation brings its own.",
        "The data's precision is n over sigma squared. Divide it by the total of both precisions.",
    ],
)
def precision_weight(prior: Normal, data: Normal) -> float:
    """The posterior mean is a weighted average of the prior mean and the sample's. What weight,
    between 0 and 1, does the sample get?"""
    return prior.var() / (prior.var() + data.var())


@precision.asks(
    Distribution(Normal),
    traps=NORMAL_UPDATE,
    against=prior_and_data,
    hints=[
        "The sample's average gets your weight, and the prior mean gets the rest.",
        "Add the two precisions. The standard deviation is one over the square root of that total.",
    ],
)
def precision_posterior(
    prior: Normal, weight: float, average: float, n: int, sigma: float
) -> Normal:
    """Write the posterior as `Normal(mean, sd)`, to three significant figures."""
    spread = normal_normal(prior, average, n, sigma).sigma
    return Normal(prior.mu + weight * (average - prior.mu), spread)
