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
    r"A line predicts a {who}'s {y} from the number of {x}. Your prior for the slope, $\beta_1$, "
    "is {prior}, written as mean and standard deviation. It is independent of your prior for the "
    "centered intercept. In a sample, the least-squares slope is {estimate} and $S_{xx} = {sxx}$. "
    r"The noise has a known standard deviation, $\sigma = {sigma}$.",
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
    section="Updating a Normal prior by hand",
)


@gradient.derives
def gradient_data(estimate: float, sigma: float, sxx: float) -> Normal:
    return Normal(estimate, sigma / math.sqrt(sxx))


@gradient.asks(
    Distribution(Normal),
    traps=NORMAL_UPDATE,
    against=prior_and_data,
    hints=[
        r"This is the same update as for a mean. The data's precision is now $S_{xx} / \sigma^2$.",
        "The data's weight is their precision divided by the total precision. The least-squares "
        "slope gets that weight, and the prior mean gets the rest.",
        "The standard deviation is 1 divided by the square root of the total precision.",
    ],
    reason=r"With $\sigma$ known, a Normal prior for a slope gives a Normal posterior. Its mean "
    "weights the prior mean and the least-squares slope by their precisions.",
    steps=[
        r"The prior's precision is $1 / {prior.sigma}^2 \approx {old := 1 / prior.sigma**2:.4g}$. "
        r"The data's is ${sxx} / {sigma}^2 \approx {new := sxx / sigma**2:.4g}$.",
        "The total is {total := old + new:.4g}. The data's weight is ${new:.4g} / {total:.4g} "
        r"\approx {weight := new / total:.4g}$.",
        r"The mean is ${weight:.4g} \times {estimate} + {= 1 - weight:.4g} \times {prior.mu} "
        r"\approx {mean := weight * estimate + (1 - weight) * prior.mu:.3g}$.",
        r"The standard deviation is $1 / \sqrt{total:.4g} \approx {sd := total**-0.5:.3g}$, so "
        "the posterior is {= Normal(mean, sd)}.",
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
        "The interval holds the middle {level:.0%} of your posterior.",
        "Write `gradient_posterior.interval({level})`.",
    ],
    reason="A credible interval comes from the posterior. An equal-tailed one leaves out the same "
    "probability on each side.",
    steps=[
        "The interval leaves {tail := (1 - level) / 2:.1%} of the posterior in each tail.",
        "`{posterior}.interval({level})` gives the two ends: "
        "{= posterior.ppf([tail, 1 - tail]):.3g}.",
    ],
)
def gradient_interval(posterior: Normal, level: float) -> tuple[float, float]:
    """Give the slope's {level:.0%} equal-tailed credible interval."""
    return posterior.interval(level)


@gradient.asks(
    NormalTail(),
    traps=tail_mistakes("posterior"),
    hints=[
        "This is the area under your posterior, to the right of {mark}.",
        "`.sf(value)` gives the area above a value.",
    ],
    reason="The slope has a posterior distribution, so the probability of a claim about it is an "
    "area under that curve.",
    steps=[
        "The area below {mark} is `{posterior}.cdf({mark})`, which is about "
        "{below := posterior.cdf(mark):.3f}.",
        "The area above is the rest, {= 1 - below:.3g}. `.sf({mark})` gives it in one step.",
    ],
)
def gradient_chance(posterior: Normal, mark: float) -> float:
    """What is the posterior probability that the slope is above {mark}?"""
    return float(posterior.sf(mark))
