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
    "A line will predict a {who}'s {y} from the number of {x}. Before seeing any data, you are "
    r"{level:.0%} sure that its slope, $\beta_1$, is between {low} and {high}. You think it as "
    "likely to be below that range as above it. The middle {level:.0%} of a Normal reaches "
    "{z:.4f} standard deviations each way from the mean.",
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
    section="Move 1: the priors",
)


@steepness.derives
def steepness_z(level: float) -> float:
    return Normal(0, 1).interval(level)[1]


@misconception(title="Used a whole range where half of it was needed", idea=ideas.BUILDING_A_PRIOR)
def whole_range_as_reach(prior: Normal) -> Normal:
    """This standard deviation is twice as large as it should be. Divide the distance from the
    middle to *one* end by the multiplier, not the whole range."""
    return Normal(prior.mu, 2 * prior.sigma)


@misconception(title="Used half of a range as the standard deviation", idea=ideas.BUILDING_A_PRIOR)
def reach_as_sd(prior: Normal, z: float) -> Normal:
    """This uses the distance from the middle to one end as the standard deviation. That distance is
    {z:.4f} standard deviations."""
    return Normal(prior.mu, z * prior.sigma)


@misconception(
    title="Used the ends of a range as a Normal's parameters", idea=ideas.BUILDING_A_PRIOR
)
def ends_as_parameters(low: float, high: float) -> Normal:
    """These are the two ends of the range. A Normal's two numbers are its mean and its standard
    deviation."""
    return Normal(low, high)


@misconception(title="Rounded the interval's multiplier to 2", idea=ideas.INTERVAL_LEVEL)
def multiplier_rounded(answer: Normal, low: float, high: float) -> bool:
    """This goes 2 standard deviations each way, which is only a rough rule. Use the question's
    multiplier, {z:.4f}."""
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
        "A Normal is symmetric, so its mean is the middle of the range.",
        "For the standard deviation, divide the distance from the middle to one end by {z:.4f}.",
    ],
    reason="The middle of the range sets the mean. The distance to one end is a known number of "
    "standard deviations, which sets the spread.",
    steps=[
        "The mean is the middle of the range: $({low} + {high}) / 2 = {mean := (low + high) / 2}$.",
        "The distance to one end is ${high} - {mean} = {reach := high - mean}$.",
        r"The standard deviation is ${reach} / {z:.4f} \approx {sd := reach / z:.3g}$, so the "
        "prior is {= Normal(mean, sd)}.",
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
    """This multiplies the slope's variance by {gap}. It is the standard deviation that is
    multiplied by {gap}. Do that first, and then square."""
    return Normal(line.mu, math.sqrt(middle.var() + gap * prior.var()))


@misconception(title="Left out the uncertainty in the slope", idea=ideas.PLUG_IN)
def slope_doubt_ignored(line: Normal, middle: Normal) -> Normal:
    """This is the spread of the centered intercept alone. Away from the average, your uncertainty
    about the slope adds to it."""
    return Normal(line.mu, middle.sigma)


@steepness.asks(
    Distribution(Normal),
    traps=[
        sds_added,
        multiplier_not_squared,
        slope_doubt_ignored,
        variance_for_sd.using(belief="line"),
    ],
    against=lambda middle: {"centered intercept": middle},
    hints=[
        r"For the mean, put the two prior means into $\beta_{0c} + {gap} \beta_1$.",
        "Multiply the slope's standard deviation by {gap}, and square it. Add the square of the "
        "intercept's standard deviation. Take the square root.",
    ],
    reason="For independent unknowns, means add and variances add. So the priors' lines spread "
    "out more as you move away from the average $x$.",
    steps=[
        r"The mean is ${middle.mu} + {gap} \times {prior.mu} = "
        "{mean := middle.mu + gap * prior.mu}$.",
        r"The slope adds a standard deviation of ${gap} \times {prior.sigma:.4g} \approx "
        "{added := gap * prior.sigma:.4g}$.",
        r"Add the variances: ${middle.sigma}^2 + {added:.4g}^2 \approx "
        "{variance := middle.sigma**2 + added**2:.4g}$.",
        "Take the square root for the standard deviation. The height is "
        "{= Normal(mean, np.sqrt(variance))}.",
    ],
)
def steepness_line(middle: Normal, prior: Normal, gap: float) -> Normal:
    r"""Your prior for the centered intercept, $\beta_{0c}$, is {middle}, independent of the slope.
    At {gap} {x} above the average, the line's height is $\beta_{0c} + {gap} \beta_1$. What
    distribution do your priors give this height? Leave the noise out, and write `Normal(mean,
    sd)`."""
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
        "Use the distribution that you wrote in the last part.",
        "`.sf(value)` gives the probability above a value.",
    ],
    reason="Priors make predictions that you can test. If many of their lines reach values that "
    "you don't believe, the priors are too wide.",
    steps=[
        "The line's height there is {line}.",
        "The area above {mark} is `{line}.sf({mark})`, which is about {= line.sf(mark):.3g}.",
    ],
)
def steepness_share(line: Normal, printed: Normal, mark: float) -> Iterator[float]:
    """A mean {y} above {mark} {unit} would be hard to believe. What proportion of your priors'
    lines are above {mark} at that point?"""
    yield from (float(each.sf(mark)) for each in (line, printed))
