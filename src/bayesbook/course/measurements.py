"""Measurements with a known standard deviation, for the Normal-Normal model."""

import math

from bayesbook.course import ideas
from bayesbook.course.mistakes.normal_update import NORMAL_UPDATE
from bayesbook.marking.declare import misconception
from bayesbook.models import Normal, normal_normal

MEASUREMENTS = (
    {"item": "egg", "items": "eggs", "measure": "weight", "where": "from a farm", "unit": "grams"},
    {
        "item": "seedling",
        "items": "seedlings",
        "measure": "height",
        "where": "in a nursery",
        "unit": "centimeters",
    },
    {
        "item": "trout",
        "items": "trout",
        "measure": "length",
        "where": "in a lake",
        "unit": "centimeters",
    },
    {
        "item": "delivery",
        "items": "deliveries",
        "measure": "travel time",
        "where": "on a route",
        "unit": "minutes",
    },
)
MEAN_STORY = (
    r"Let $\mu$ be the mean {measure} of {items} {where}, in {unit}. Your prior is {prior}, "
    r"written as mean and standard deviation. Single measurements are Normal around $\mu$, with a "
    r"known standard deviation of $\sigma = {sigma}$. "
)
PRECISION_STEPS = (
    "The prior's precision is $1 / {prior.sigma}^2 = {from_prior := 1 / prior.var():.4g}$.",
    "The data's precision is ${n} / {sigma}^2 = {from_data := n / sigma**2:.4g}$.",
)
POSTERIOR_STEPS = (
    *PRECISION_STEPS,
    "Add them. The posterior's precision is {both := from_prior + from_data:.4g}.",
    r"Weight each mean by its precision: $({from_prior:.4g} \times {prior.mu} + {from_data:.4g} "
    r"\times {average}) / {both:.4g} \approx "
    "{middle := (from_prior * prior.mu + from_data * average) / both:.4g}$.",
    "The standard deviation is 1 over the square root of {both:.4g}, which is "
    "{spread := both**-0.5:.4g}.",
    "The posterior is {= Normal(round(middle, 3), round(spread, 3))}.",
)


def sample_mean(average: float, sigma: float, n: int) -> Normal:
    """What the data alone say about the mean."""
    return Normal(average, sigma / math.sqrt(n))


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(prior: Normal, average: float, sigma: float) -> Normal:
    r"""This treats the sample as one measurement. It holds {n}, so its precision is
    $n / \sigma^2$."""
    return normal_normal(prior, average, 1, sigma)


@misconception(title="Gave a precision in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def precision_for_sd(posterior: Normal) -> Normal:
    """Your second number is the posterior's precision. The standard deviation is 1 divided by the
    square root of that."""
    return Normal(posterior.mu, 1 / posterior.var())


MEAN_UPDATE = (*NORMAL_UPDATE, sample_size_ignored, precision_for_sd)
