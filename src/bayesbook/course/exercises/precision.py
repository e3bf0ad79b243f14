"""Normal updates as precision-weighted averages: first for a mean, then for a slope."""

import math
from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.lines import LEVELS, LINES
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.normal import interval_mistakes, tail_mistakes, variance_for_sd
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Interval,
    Move,
    Probability,
    misconception,
)
from bayesbook.models import Normal, normal_normal


def _prior_and_data(prior: Normal, data: Normal) -> dict[str, Normal]:
    return {"prior": prior, "data (likelihood)": data}


@misconception
def data_only(data: Normal) -> Normal:
    """This is what the data say alone. Where did {prior} go?"""
    return data


@misconception
def unweighted_average(prior: Normal, data: Normal, posterior: Normal) -> Normal:
    """The mean is halfway between the prior's and the data's. Are the two equally precise?"""
    return Normal((prior.mu + data.mu) / 2, posterior.sigma)


@misconception
def weight_on_wrong_term(prior: Normal, data: Normal, posterior: Normal) -> Normal:
    """The mean leans towards the vaguer source. Should a larger variance earn more weight, or
    less?"""
    return Normal(prior.mu + data.mu - posterior.mu, posterior.sigma)


NORMAL_UPDATE = (
    no_update.saying("This is still the prior. What did the data add?"),
    data_only,
    unweighted_average,
    weight_on_wrong_term,
    variance_for_sd.using(belief="posterior"),
)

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


@misconception
def sample_size_ignored(prior: Normal, sigma: float) -> float:
    """This weighs the sample as if it were one {who}. How does an average of {n} compare?"""
    return prior.var() / (prior.var() + sigma**2)


@misconception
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
    against=_prior_and_data,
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
    against=_prior_and_data,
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
    Interval(),
    traps=interval_mistakes("posterior"),
    against=_prior_and_data,
    hints=[
        "Cut the same amount of probability off each tail of your posterior.",
        "A `Normal` has `.interval(level)`, with the level as a proportion.",
    ],
)
def gradient_interval(posterior: Normal, level: float) -> tuple[float, float]:
    """Give the slope's {level:.0%} equal-tailed credible interval."""
    return posterior.interval(level)


@gradient.asks(
    Probability(),
    traps=tail_mistakes("posterior"),
    hints=["This is an area under your posterior.", "`.sf(value)` gives the area above a value."],
)
def gradient_chance(posterior: Normal, mark: float) -> float:
    """What is the posterior probability that the slope is above {mark}?"""
    return float(posterior.sf(mark))
