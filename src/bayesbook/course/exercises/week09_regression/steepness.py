"""Choose a prior for a slope."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LEVELS, LINES
from bayesbook.course.mistakes.normal import sds_added, tail_mistakes, variance_for_sd
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    NormalFromRange,
    NormalTail,
    misconception,
)
from bayesbook.models import Normal

steepness = Exercise(
    "steepness",
    "Choose a prior for a slope",
    "Before seeing data on {who}s, you give probability {level:.0%} to the slope of {y} on {x} "
    "lying between {low} and {high}, with the rest shared equally between the two sides. The "
    "middle {level:.0%} of a Normal reaches {z:.4f} standard deviations each way.",
    topic=topics.REGRESSION,
    move=Move.PRIOR,
    given={"low": -1, "high": 8, "level": 0.95, "middle": Normal(55, 10), "gap": 6, "mark": 100},
    vary={
        "low": (-3, -2, -1, 1),
        "high": range(6, 11),
        "level": LEVELS,
        "middle": [Normal(mu, sd) for mu in (50, 55, 60) for sd in (8, 10, 12)],
        "gap": (3, 4, 5),
        "mark": (90, 100),
    },
    settings=LINES,
)


@steepness.derives
def steepness_z(level: float) -> float:
    return Normal(0, 1).interval(level)[1]


@misconception(title="Used a whole range where half of it was needed", idea=ideas.BUILDING_A_PRIOR)
def whole_range_as_reach(prior: Normal) -> Normal:
    """This prior is twice as wide as you meant. Is the multiplier for the whole range, or for the
    distance from the middle to one end?"""
    return Normal(prior.mu, 2 * prior.sigma)


@misconception(title="Used half of a range as the standard deviation", idea=ideas.BUILDING_A_PRIOR)
def reach_as_sd(prior: Normal, z: float) -> Normal:
    """This takes the distance from the middle to one end as the standard deviation. How many
    standard deviations should fit into that distance?"""
    return Normal(prior.mu, z * prior.sigma)


@misconception(
    title="Used the ends of a range as a Normal's parameters", idea=ideas.BUILDING_A_PRIOR
)
def ends_as_parameters(low: float, high: float) -> Normal:
    """These are the two ends of the range. What do a Normal's two numbers stand for?"""
    return Normal(low, high)


@misconception(title="Rounded the interval's multiplier to 2", idea=ideas.INTERVAL_LEVEL)
def multiplier_rounded(answer: Normal, low: float, high: float) -> bool:
    """Two standard deviations each way is a rule of thumb. Which multiplier does the question
    give?"""
    return math.isclose(answer.std(), (high - low) / 4)


@steepness.asks(
    NormalFromRange(),
    traps=[
        multiplier_rounded,
        whole_range_as_reach,
        reach_as_sd,
        ends_as_parameters,
        variance_for_sd.using(belief="prior"),
    ],
    against=lambda low, high: {"plausible range": (low, high)},
    hints=[
        "A Normal is symmetric. Where must its mean be?",
        "Divide the distance from the middle to one end by the multiplier.",
    ],
)
def steepness_prior(low: float, high: float, level: float) -> Normal:
    """Write that prior as `Normal(mean, sd)`, to three significant figures."""
    return Normal.from_interval(low, high, level)


def _line_at(middle: Normal, slope: Normal, gap: float) -> Normal:
    return Normal(middle.mu + gap * slope.mu, math.hypot(middle.sigma, gap * slope.sigma))


@steepness.derives
def steepness_spreads(middle: Normal, prior: Normal, gap: float) -> tuple[float, float]:
    return middle.sigma, gap * prior.sigma


@misconception(title="Scaled a variance without squaring the multiplier", idea=ideas.VARIANCE_OR_SD)
def multiplier_not_squared(line: Normal, middle: Normal, prior: Normal, gap: float) -> Normal:
    """Multiplying the slope by {gap} multiplies its standard deviation by {gap}. What does that do
    to its variance?"""
    return Normal(line.mu, math.sqrt(middle.var() + gap * prior.var()))


@misconception(title="Left out the uncertainty in the slope", idea=ideas.PLUG_IN)
def slope_doubt_ignored(line: Normal, middle: Normal) -> Normal:
    """This spread is the centred intercept's alone. Do all the prior's lines have one slope?"""
    return Normal(line.mu, middle.sigma)


@steepness.asks(
    Distribution(Normal),
    traps=[
        sds_added,
        multiplier_not_squared,
        slope_doubt_ignored,
        variance_for_sd.using(belief="line"),
    ],
    against=lambda middle: {"centred intercept": middle},
    hints=[
        "The line's value there is the centred intercept plus {gap} slopes.",
        "Means add. Variances add too, once the slope's standard deviation is scaled by {gap}.",
    ],
)
def steepness_line(middle: Normal, prior: Normal, gap: float) -> Normal:
    """Your prior for the centred intercept is {middle} (mean and sd), independent of the slope.
    What do the two priors imply for the line's value at {gap} {x} above the average? Leave the
    noise out, and write `Normal(mean, sd)`."""
    return _line_at(middle, prior, gap)


@steepness.derives
def steepness_printed(low: float, high: float, z: float, middle: Normal, gap: float) -> Normal:
    """The line from the multiplier as printed, whose rounding can reach a tail's third figure."""
    slope = Normal((low + high) / 2, (high - low) / 2 / round(z, 4))
    return _line_at(middle, slope, gap)


@steepness.asks(
    NormalTail(),
    traps=tail_mistakes("line"),
    hints=[
        "Use the distribution that you have just written.",
        "`.sf(value)` gives the probability above a value.",
    ],
)
def steepness_share(line: Normal, printed: Normal, mark: float) -> Iterator[float]:
    """A mean above {mark} {unit} would astonish you. What proportion of your prior's lines are
    above {mark} at that point?"""
    yield from (float(each.sf(mark)) for each in (line, printed))
