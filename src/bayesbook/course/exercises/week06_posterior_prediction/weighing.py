"""A Normal-Normal update from raw measurements."""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean

from bayesbook.course import ideas, topics
from bayesbook.course.measurements import (
    MEAN_STORY,
    MEAN_UPDATE,
    MEASUREMENTS,
    POSTERIOR_STEPS,
    PRECISION_STEPS,
    sample_mean,
)
from bayesbook.course.mistakes.normal import interval_mistakes, prior_for_posterior
from bayesbook.course.mistakes.normal_update import prior_and_data
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Move,
    NormalInterval,
    Number,
    Option,
    Table,
    misconception,
)
from bayesbook.models import Normal, normal_normal


def _samples(prior: Normal, sigma: float, rng: Random) -> list[tuple[int, ...]]:
    truth = prior.mu + rng.choice((-2, 2)) * prior.sigma
    return [tuple(round(rng.gauss(truth, sigma)) for _ in range(rng.choice((4, 5))))]


weighing = Exercise(
    "weighing",
    "Update a Normal prior from measurements",
    MEAN_STORY + "You take these measurements: {values}.",
    topic=topics.CONJUGATE_PAIRS,
    move=Move.POSTERIOR,
    given={"prior": Normal(55, 2), "sigma": 6, "values": (64, 57, 68, 59, 62), "level": 0.9},
    vary={
        "prior": [Normal(mu, sd) for mu in range(40, 66, 5) for sd in (2, 2.5, 3, 4, 5)],
        "sigma": (5, 6, 7, 8, 9),
        "values": _samples,
        "level": (0.8, 0.9, 0.95),
    },
    settings=MEASUREMENTS,
    provides=["values"],
    section="Worked example: a mean commute time",
)


@weighing.derives
def weighing_n(values: Sequence[int]) -> int:
    return len(values)


@weighing.derives
def weighing_average(values: Sequence[int]) -> float:
    return fmean(values)


@weighing.derives
def weighing_data(average: float, sigma: float, n: int) -> Normal:
    return sample_mean(average, sigma, n)


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(prior: Normal, sigma: float, n: int) -> list[float]:
    """You divided by the standard deviations. Square each one first."""
    return [1 / prior.sigma, n / sigma]


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(prior: Normal, sigma: float) -> list[float]:
    """Your second number is the precision of one measurement. The sample holds {n}."""
    return [1 / prior.var(), 1 / sigma**2]


@misconception(title="Gave variances in place of precisions", idea=ideas.VARIANCE_OR_SD)
def variances_for_precisions(prior: Normal, data: Normal) -> list[float]:
    """These are variances. A precision is 1 divided by a variance."""
    return [prior.var(), data.var()]


@weighing.asks(
    Table(Number(), order="the prior's first"),
    traps=[sd_for_variance, sample_size_ignored, variances_for_precisions],
    hints=[
        "A precision is 1 divided by the square of a standard deviation.",
        r"Each measurement has precision $1 / \sigma^2$. So $n$ of them have $n / \sigma^2$.",
    ],
    reason="Precision measures information. A narrower prior has more, and each measurement adds "
    "the same amount to the data's.",
    steps=[*PRECISION_STEPS, "In order, they are {= [from_prior, from_data]:.3g}."],
)
def weighing_precisions(prior: Normal, data: Normal) -> list[float]:
    """List the precision of the prior, and then the precision of the data, to three significant
    figures."""
    return [1 / prior.var(), 1 / data.var()]


@weighing.asks(
    Distribution(Normal),
    traps=MEAN_UPDATE,
    against=prior_and_data,
    hints=[
        "Find the average of the measurements. Then add the two precisions.",
        "For the mean, multiply the prior mean and the average each by its own precision. Add "
        "them, and divide by the total precision.",
        "For the standard deviation, divide 1 by the square root of the total precision.",
    ],
    reason="Precisions add, so the posterior is narrower than the prior. Its mean is an average of "
    "the prior mean and the sample mean, weighted by their precisions.",
    steps=["The {n} measurements have an average of {average}.", *POSTERIOR_STEPS],
)
def weighing_posterior(prior: Normal, average: float, n: int, sigma: float) -> Normal:
    r"""Write the posterior for $\mu$ as `Normal(mean, sd)`, to three significant figures or
    more."""
    return normal_normal(prior, average, n, sigma)


@weighing.asks(
    NormalInterval(),
    traps=[*interval_mistakes("posterior"), prior_for_posterior],
    against=lambda prior: {"prior": prior},
    hints=[
        "Use the posterior from the last part.",
        "A Normal has `.interval({level})`, just as a Beta does.",
    ],
    reason="A Normal is symmetric. So its equal-tailed interval reaches the same distance on each "
    "side of the mean.",
    steps=[
        "`Normal({posterior.mu:.4g}, {posterior.sigma:.4g}).interval({level})` gives "
        "{= posterior.interval(level):.3g}."
    ],
)
def weighing_interval(posterior: Normal, level: float) -> tuple[float, float]:
    r"""Give the {level:.0%} equal-tailed credible interval for $\mu$."""
    return posterior.interval(level)


@weighing.asks(
    Choice(
        Option(
            "sample_outweighs_prior",
            "The sample mean, because the data have the larger precision.",
            "The data's precision is not the larger one. Compare the two precisions again.",
            title="Overrated the sample's weight against the prior",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "prior_as_one_observation",
            "The sample mean, because {n} measurements outnumber one prior.",
            "A prior does not count as one measurement. Its weight is its precision, which can be "
            "that of many measurements.",
            title="Counted the prior as one observation",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "prior_outweighs_sample",
            "The prior mean, because the prior has the larger precision.",
            "The prior's precision is not the larger one. Compare the two precisions again.",
            title="Overrated the prior's weight against the sample",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "sample_size_ignored",
            r"The prior mean, because any prior with an sd below $\sigma$ outweighs the data.",
            "That compares the prior with just one measurement. Each extra measurement adds to the "
            "data's precision.",
            title="Counted a whole sample as one observation",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "The posterior mean is a weighted average. Recall what the weights are.",
        "Compare the two numbers in your first answer.",
    ],
    reason="Each source is weighted by its precision. So the posterior mean is closer to the "
    "source with more information.",
)
def weighing_closer(precisions: Sequence[float]) -> str | None:
    """Is the posterior mean closer to the sample mean or to the prior mean, and why?"""
    from_prior, from_data = precisions
    if math.isclose(from_prior, from_data, rel_tol=0.15):
        return None
    return "sample_outweighs_prior" if from_data > from_prior else "prior_outweighs_sample"
