"""The average at one x."""

import math
from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LEVELS, LINES, SLOPES
from bayesbook.course.mistakes.normal import interval_mistakes, sds_added, variance_for_sd
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    NormalInterval,
    misconception,
)
from bayesbook.models import Normal

seesaw = Exercise(
    "seesaw",
    "The average at one x",
    "A line predicts a {who}'s {y}, in {unit}, from {x}. The posterior for its ordinary intercept "
    "is {a}, and for its slope {b} (each as mean and sd). The two are jointly Normal, with "
    "covariance {covariance}.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": Normal(30, 4), "b": Normal(3.2, 0.7), "link": -0.857, "at": 8, "level": 0.9},
    vary={
        "a": [Normal(mu, sd) for mu in (25, 30, 35) for sd in (4, 5, 6)],
        "b": [Normal(mu, sd) for mu in SLOPES for sd in (0.8, 1.1, 1.2)],
        "link": (-0.75, -0.8, -0.85),
        "at": (2, 3, 7, 8, 9),
        "level": LEVELS,
    },
    settings=LINES,
)


@seesaw.derives
def seesaw_covariance(a: Normal, b: Normal, link: float) -> float:
    return round(link * a.sigma * b.sigma, 1)


@misconception(title="Left out the covariance of intercept and slope", idea=ideas.DEPENDENCE)
def covariance_ignored(line: Normal, spreads: Sequence[float]) -> Normal:
    """This treats intercept and slope as independent. When a line through the data gets steeper,
    what happens to its intercept, and which number says so?"""
    return Normal(line.mu, math.hypot(*spreads))


@misconception(title="Used half of the covariance term", idea=ideas.DEPENDENCE)
def covariance_counted_once(line: Normal, covariance: float, at: float) -> Normal:
    """The covariance term is half the size that it should be. What multiplies it?"""
    return Normal(line.mu, math.sqrt(line.var() - at * covariance))


@seesaw.derives
def seesaw_spreads(a: Normal, b: Normal, at: float) -> tuple[float, float]:
    return a.sigma, at * b.sigma


@seesaw.asks(
    Distribution(Normal),
    traps=[
        covariance_ignored,
        covariance_counted_once,
        sds_added,
        variance_for_sd.using(belief="line"),
    ],
    against=lambda a: {"intercept": a},
    hints=[
        "For the mean, put the two posterior means into the line's equation.",
        "The variance is Var(intercept) + x² Var(slope) + 2x Cov. Keep the covariance's sign.",
    ],
)
def seesaw_line(a: Normal, b: Normal, covariance: float, at: float) -> Normal:
    """Write the posterior for the *average* {y} of {who}s with {at} {x} as `Normal(mean, sd)`, to
    three significant figures."""
    return Normal(a.mu + at * b.mu, math.sqrt(a.var() + at**2 * b.var() + 2 * at * covariance))


@seesaw.asks(
    NormalInterval(),
    traps=interval_mistakes("line"),
    against=lambda a: {"intercept": a},
    hints=[
        "Use the distribution that you have just written.",
        "A `Normal` has `.interval(level)`, with the level as a proportion.",
    ],
)
def seesaw_interval(line: Normal, level: float) -> tuple[float, float]:
    """Give the {level:.0%} equal-tailed credible interval for that average."""
    return line.interval(level)
