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
    "A line predicts a {who}'s {y}, in {unit}, from $x$, the number of {x}. The posterior for the "
    r"ordinary intercept, $\beta_0$, is {a}. The posterior for the slope, $\beta_1$, is {b}. Each "
    "is written as mean and standard deviation. Their covariance is {covariance}. The average at "
    "any $x$ has a Normal posterior too.",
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
    section="The average at one x, by hand",
)


@seesaw.derives
def seesaw_covariance(a: Normal, b: Normal, link: float) -> float:
    return round(link * a.sigma * b.sigma, 1)


@misconception(title="Left out the covariance of intercept and slope", idea=ideas.DEPENDENCE)
def covariance_ignored(line: Normal, spreads: Sequence[float]) -> Normal:
    """This leaves out the covariance. The intercept and the slope are not independent, so the
    variance needs its third term."""
    return Normal(line.mu, math.hypot(*spreads))


@misconception(title="Used half of the covariance term", idea=ideas.DEPENDENCE)
def covariance_counted_once(line: Normal, covariance: float, at: float) -> Normal:
    """The covariance term is half the size that it should be. Multiply the covariance by $2x$, not
    by $x$."""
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
        r"For the mean, put the two posterior means into $\beta_0 + \beta_1 x$.",
        r"The variance is $\text{Var}(\beta_0) + x^2 \text{Var}(\beta_1) + 2x \text{Cov}(\beta_0, "
        r"\beta_1)$. Keep the covariance's minus sign.",
        "Each variance is a standard deviation squared. At the end, take a square root to get a "
        "standard deviation again.",
    ],
    reason=r"The average at $x$ is $\beta_0 + \beta_1 x$. A steeper line has a lower intercept, "
    "so the two errors partly cancel. The covariance term allows for that.",
    steps=[
        r"The mean is ${a.mu} + {b.mu} \times {at} = {mean := a.mu + b.mu * at}$.",
        r"The variance is ${a.sigma}^2 + {at}^2 \times {b.sigma}^2 + 2 \times {at} \times "
        "({covariance}) = {variance := a.sigma**2 + at**2 * b.sigma**2 + 2 * at * covariance}$.",
        r"The standard deviation is $\sqrt{variance} \approx {sd := np.sqrt(variance):.3g}$, so "
        "the posterior is {= Normal(mean, sd)}.",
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
        "Use the distribution that you wrote in the last part.",
        "Write `seesaw_line.interval({level})`.",
    ],
    reason="This interval is about a parameter, the average at this $x$. It includes uncertainty "
    "about the line, and no noise.",
    steps=[
        "The interval leaves {tail := (1 - level) / 2:.1%} of the posterior in each tail.",
        "`{line}.interval({level})` gives the two ends: {= line.ppf([tail, 1 - tail]):.3g}.",
    ],
)
def seesaw_interval(line: Normal, level: float) -> tuple[float, float]:
    """Give the {level:.0%} equal-tailed credible interval for that average."""
    return line.interval(level)
