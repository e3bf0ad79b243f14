"""The posterior predictive for one new measurement."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.measurements import (
    MEAN_STORY,
    MEAN_UPDATE,
    MEASUREMENTS,
    POSTERIOR_STEPS,
    sample_mean,
)
from bayesbook.course.mistakes.normal import tail_mistakes, variance_for_sd
from bayesbook.course.mistakes.normal_update import prior_and_data
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Move,
    NormalTail,
    Option,
    misconception,
)
from bayesbook.models import Normal, normal_normal

nextvalue = Exercise(
    "nextvalue",
    "Predict a new measurement",
    MEAN_STORY + "A sample of $n = {n}$ has a mean of {average}. You will measure one more {item}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"prior": Normal(40, 6), "sigma": 7, "n": 3, "average": 47, "mark": 54},
    vary={
        "prior": [Normal(mu, sd) for mu in range(35, 66, 5) for sd in (4, 5, 6, 8)],
        "sigma": (5, 6, 7, 8, 9),
        "n": range(2, 6),
        "average": lambda prior: [round(prior.mu) + gap for gap in (-9, -7, -6, 6, 7, 9)],
        "mark": lambda average, sigma: [
            average + side * (sigma + extra) for side in (-1, 1) for extra in (0, 1, 2)
        ],
    },
    settings=(*MEASUREMENTS[2:], *MEASUREMENTS[:2]),
    section="Predicting one new measurement",
)


@nextvalue.derives
def nextvalue_data(average: float, sigma: float, n: int) -> Normal:
    return sample_mean(average, sigma, n)


@nextvalue.asks(
    Distribution(Normal),
    traps=MEAN_UPDATE,
    against=prior_and_data,
    hints=[
        r"The prior's precision is 1 over its sd squared. The data's precision is $n / \sigma^2$.",
        "The mean is an average of the prior mean and the sample mean, weighted by those "
        "precisions. The sd is 1 over the square root of their total.",
    ],
    reason="With a Normal prior and Normal data whose sd is known, the posterior is also Normal. "
    "Its precision is the prior's plus the data's.",
    steps=POSTERIOR_STEPS,
    section="Worked example: a mean commute time",
)
def nextvalue_posterior(prior: Normal, average: float, n: int, sigma: float) -> Normal:
    r"""Write the posterior for $\mu$ as `Normal(mean, sd)`, to three significant figures or
    more."""
    return normal_normal(prior, average, n, sigma)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Normal) -> Normal:
    r"""This describes the mean, $\mu$. It leaves out how much one {item} varies around that
    mean."""
    return posterior


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Normal, sigma: float) -> Normal:
    r"""This uses $\sigma$ alone as the spread. It leaves out your uncertainty about $\mu$."""
    return Normal(posterior.mu, sigma)


@misconception(title="Added two standard deviations", idea=ideas.VARIANCE_OR_SD)
def sds_added(posterior: Normal, sigma: float) -> Normal:
    """You added the two standard deviations. Add their squares, and then take the square root."""
    return Normal(posterior.mu, posterior.sigma + sigma)


@nextvalue.asks(
    Distribution(Normal),
    traps=[
        posterior_for_predictive,
        plug_in_prediction,
        sds_added,
        variance_for_sd.using(belief="predictive"),
    ],
    against=lambda prior: {"prior for the mean": prior},
    hints=[
        "The predictive has the same mean as the posterior, but it is wider.",
        r"Square the posterior's sd, add $\sigma^2$, and take the square root.",
    ],
    reason=r"You are unsure of $\mu$, and one measurement also varies around $\mu$. These two "
    "sources are independent, so their variances add.",
    steps=[
        r"Add the two variances: ${posterior.sigma:.4g}^2 + {sigma}^2 \approx "
        "{variance := posterior.var() + sigma**2:.4g}$.",
        "Take the square root, to get {spread := math.sqrt(variance):.4g}.",
        "Keep the posterior's mean. The predictive is "
        "{= Normal(round(posterior.mu, 3), round(spread, 3))}.",
    ],
)
def nextvalue_predictive(posterior: Normal, sigma: float) -> Normal:
    """Write the posterior predictive for the new measurement, in the same form."""
    return Normal(posterior.mu, math.hypot(posterior.sigma, sigma))


@nextvalue.asks(
    NormalTail(),
    traps=[
        *tail_mistakes("predictive"),
        posterior_for_predictive.computed_by(lambda posterior, mark: posterior.sf(mark)),
        plug_in_prediction.computed_by(
            lambda posterior, sigma, mark: Normal(posterior.mu, sigma).sf(mark)
        ),
    ],
    hints=[
        "The question is about a new measurement, so use the posterior predictive.",
        "`.sf({mark})` gives the area above {mark}.",
    ],
    reason="A probability about new data is an area under the posterior predictive.",
    steps=[
        "`Normal({predictive.mu:.4g}, {predictive.sigma:.4g}).sf({mark})` gives "
        "{= predictive.sf(mark):.3g}."
    ],
)
def nextvalue_chance(predictive: Normal, mark: float) -> float:
    """What is the probability that the new measurement is above {mark} {unit}?"""
    return float(predictive.sf(mark))


_WHICH_SIDE = (
    "That is the wrong way around. The narrower curve has less area far from its center. See which "
    "side of the center {mark} is on."
)


@nextvalue.asks(
    Choice(
        Option(
            "same_mean_same_chance",
            "It is the same, because the two distributions have the same mean.",
            "The means are the same, but the spreads are not. So the areas above {mark} differ.",
            title="Thought that equal means give equal probabilities",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "mean_less_likely_above",
            "It is smaller, because the posterior is narrower than the predictive.",
            _WHICH_SIDE,
            title="Misjudged a narrower curve's area as smaller",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "mean_more_likely_above",
            "It is larger, because the posterior is narrower than the predictive.",
            _WHICH_SIDE,
            title="Misjudged a narrower curve's area as larger",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "posterior_called_wider",
            "It is closer to a half, because the posterior is wider than the predictive.",
            r"The posterior is not the wider one. The predictive adds $\sigma^2$ to its variance.",
            title="Thought that the posterior is wider than the predictive",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
    ),
    hints=[
        "Sketch both curves around the same center, and mark {mark}.",
        "To check, use `.sf({mark})` on the posterior too.",
    ],
    reason="The posterior keeps more of its area near the shared center. So the mean is less "
    "likely than one measurement to be far from that center.",
)
def nextvalue_compared(posterior: Normal, mark: float) -> str:
    r"""Now think of the probability that the *mean*, $\mu$, is above {mark}. How does it compare
    with your last answer?"""
    return "mean_less_likely_above" if mark > posterior.mu else "mean_more_likely_above"
