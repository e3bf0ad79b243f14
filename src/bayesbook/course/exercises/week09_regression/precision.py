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
    r"Let $\mu$ be the mean {y} of all {who}s. Your prior for $\mu$ is {prior}, written as mean "
    "and standard deviation. A sample of $n = {n}$ {who}s has an average of {average} {unit}. "
    r"Individuals vary around $\mu$ with a known standard deviation, $\sigma = {sigma}$.",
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
    section="Updating a Normal prior by hand",
)


@precision.derives
def precision_data(average: float, sigma: float, n: int) -> Normal:
    return Normal(average, sigma / math.sqrt(n))


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(prior: Normal, sigma: float) -> float:
    """This gives the sample the precision of one {who}. An average of {n} is {n} times as
    precise."""
    return prior.var() / (prior.var() + sigma**2)


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(prior: Normal, data: Normal, sigma: float, n: int) -> Iterator[float]:
    """This uses standard deviations where variances belong. A precision is 1 divided by the
    *square* of a standard deviation."""
    yield prior.sigma / (prior.sigma + data.sigma)
    yield prior.sigma / (prior.sigma + sigma / n)


@precision.asks(
    Probability(),
    traps=[
        weight_on_wrong_term.computed_by(lambda weight: 1 - weight).saying(
            "This is the prior's weight. For the sample's weight, the data's precision goes on top."
        ),
        sample_size_ignored,
        sd_for_variance,
    ],
    hints=[
        "Find two precisions. The prior's is 1 divided by the square of its standard deviation. "
        r"The data's is $n / \sigma^2$.",
        "Divide the data's precision by the total of the two.",
    ],
    reason="Each source is weighted by its share of the total precision. More observations, or "
    "less noise, give the data a larger share.",
    steps=[
        r"The prior's precision is $1 / {prior.sigma}^2 \approx {old := 1 / prior.sigma**2:.4g}$.",
        r"The data's precision is $n / \sigma^2 = {n} / {sigma}^2 \approx "
        "{new := n / sigma**2:.4g}$.",
        r"The data's weight is ${new:.4g} / ({old:.4g} + {new:.4g}) \approx "
        "{= new / (old + new):.3g}$.",
    ],
)
def precision_weight(prior: Normal, data: Normal) -> float:
    """The posterior mean is a weighted average of the prior mean and the sample's average. What
    weight, between 0 and 1, does the sample's average get?"""
    return prior.var() / (prior.var() + data.var())


@precision.asks(
    Distribution(Normal),
    traps=NORMAL_UPDATE,
    against=prior_and_data,
    hints=[
        "For the mean, multiply the sample's average by your weight, and the prior mean by 1 "
        "minus your weight. Add the two.",
        "For the standard deviation, add the two precisions. Then divide 1 by the square root of "
        "that total.",
    ],
    reason="The posterior mean lies between the prior mean and the data. Precisions add, so the "
    "posterior is narrower than either source alone.",
    steps=[
        r"The mean is ${weight:.4g} \times {average} + {= 1 - weight:.4g} \times {prior.mu} "
        r"\approx {mean := weight * average + (1 - weight) * prior.mu:.4g}$.",
        r"The total precision is $1 / {prior.sigma}^2 + {n} / {sigma}^2 \approx "
        "{total := 1 / prior.sigma**2 + n / sigma**2:.4g}$.",
        r"The standard deviation is $1 / \sqrt{total:.4g} \approx {sd := total**-0.5:.3g}$.",
        "The posterior is {= Normal(mean, sd)}.",
    ],
)
def precision_posterior(
    prior: Normal, weight: float, average: float, n: int, sigma: float
) -> Normal:
    r"""Write the posterior, $f(\mu \mid y)$, as `Normal(mean, sd)`, to three significant
    figures."""
    spread = normal_normal(prior, average, n, sigma).sigma
    return Normal(prior.mu + weight * (average - prior.mu), spread)
