"""Update a slope."""

import math

from bayesbook.course import topics
from bayesbook.course.lines import LEVELS, LINES
from bayesbook.course.mistakes.normal import interval_mistakes, tail_mistakes
from bayesbook.course.mistakes.normal_update import NORMAL_UPDATE, prior_and_data
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    NormalInterval,
    NormalTail,
)
from bayesbook.models import Normal, normal_normal

gradient = Exercise(
    "gradient",
    "Update a slope",
    "Your prior for the slope of {y} on {x} is {prior} (mean and sd), independent of the centred "
    "intercept. In a sample of {who}s the least-squares slope is {estimate}, and the squared "
    "distances of x from its average add up to Sxx = {sxx}. The noise has a known standard "
    "deviation of {sigma}.",
    topic=topics.REGRESSION,
    move=Move.POSTERIOR,
    given={"prior": Normal(0, 3), "estimate": 2.9, "sxx": 30, "sigma": 9, "level": 0.9, "mark": 1},
    vary={
        "prior": [Normal(mu, sd) for mu in (0, 1) for sd in (1.5, 2, 3)],
        "estimate": (2.2, 2.6, 3.1, 3.4, 3.8),
        "sxx": (20, 30, 40, 50),
        "sigma": (8, 9, 10, 12),
        "level": LEVELS,
        "mark": (0, 1),
    },
    settings=LINES,
)


@gradient.derives
def gradient_data(estimate: float, sigma: float, sxx: float) -> Normal:
    return Normal(estimate, sigma / math.sqrt(sxx))


@gradient.asks(
    Distribution(Normal),
    traps=NORMAL_UPDATE,
    against=prior_and_data,
    hints=[
        "This is the update for a mean again, with Sxx in the place of n.",
        "The data's precision is Sxx over sigma squared. Weight each estimate by its precision.",
        "The posterior's precision is the total of the two. Turn it back into an sd.",
    ],
)
def gradient_posterior(prior: Normal, data: Normal) -> Normal:
    """Write the slope's posterior as `Normal(mean, sd)`, to three significant figures."""
    return normal_normal(prior, data.mu, 1, data.sigma)


@gradient.asks(
    NormalInterval(),
    traps=interval_mistakes("posterior"),
    against=prior_and_data,
    hints=[
        "Cut the same amount of probability off each tail of your posterior.",
        "A `Normal` has `.interval(level)`, with the level as a proportion.",
    ],
)
def gradient_interval(posterior: Normal, level: float) -> tuple[float, float]:
    """Give the slope's {level:.0%} equal-tailed credible interval."""
    return posterior.interval(level)


@gradient.asks(
    NormalTail(),
    traps=tail_mistakes("posterior"),
    hints=["This is an area under your posterior.", "`.sf(value)` gives the area above a value."],
)
def gradient_chance(posterior: Normal, mark: float) -> float:
    """What is the posterior probability that the slope is above {mark}?"""
    return float(posterior.sf(mark))
