"""Few successes or few failures."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Number,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, wald_interval

Ends = tuple[float, float]
LEVEL, Z = 0.95, 1.96

scarce = Exercise(
    "scarce",
    "Few successes or few failures",
    r"Let $\theta$ be the proportion of {who} who {do}. In a random sample of $n = {trials}$, "
    r"$y = {successes}$ do. You want a 95% confidence interval for $\theta$.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"trials": 31, "successes": 2},
    vary={
        "trials": range(16, 46),
        "successes": lambda trials: (1, 2, 3, 5, 6, trials - 5, trials - 3, trials - 2, trials - 1),
    },
    settings=SURVEYS,
    section="The exact confidence interval",
)


def _margin(successes: int, trials: int) -> float:
    rate = successes / trials
    return Z * math.sqrt(rate * (1 - rate) / trials)


def _exact(successes: int, trials: int, level: float) -> Ends:
    """Clopper and Pearson's interval, as R's binom.test gives it."""
    tail, failures = (1 - level) / 2, trials - successes
    return Beta(successes, failures + 1).ppf(tail), Beta(successes + 1, failures).ppf(1 - tail)


@misconception(
    title="Went one standard deviation each way, whatever the level", idea=ideas.INTERVAL_LEVEL
)
def one_sd_each_side(successes: int, trials: int) -> float:
    """This is the standard error. Multiply it by $z$ to get the margin."""
    return _margin(successes, trials) / Z


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(successes: int, trials: int) -> float:
    """This is too small, because the square root was left out of the standard error."""
    return _margin(successes, trials) ** 2 / Z


@scarce.asks(
    Number(),
    traps=[one_sd_each_side, variance_for_sd],
    hints=[
        "The margin is $z$ times the standard error.",
        "Save $y/n$ as `rate`. The standard error is then `np.sqrt(rate * (1 - rate) / {trials})`.",
    ],
    reason="The margin is $z$ standard errors. The Wald interval goes that same distance below "
    "and above the raw rate.",
    steps=[
        r"Find the raw rate: ${successes} / {trials} \approx {rate := successes / trials:.4g}$.",
        r"Find the standard error: $\sqrt{ {rate:.4g} \times {= 1 - rate:.4g} / {trials} } "
        r"\approx {error := math.sqrt(rate * (1 - rate) / trials):.4g}$.",
        r"Multiply by $z$: $1.96 \times {error:.4g} \approx {= Z * error:.3g}$.",
    ],
)
def scarce_margin(successes: int, trials: int) -> float:
    """Give the margin of the Wald interval, with $z = 1.96$, to three significant figures."""
    return _margin(successes, trials)


@scarce.asks(
    Choice(
        Option(
            "wald_below_zero",
            "Its lower end is below 0, which is impossible for a proportion.",
            "The lower end is not below 0. Subtract the margin from the raw rate to check.",
            title="Misjudged a Wald interval as going below zero",
            idea=ideas.COVERAGE,
        ),
        Option(
            "wald_above_one",
            "Its upper end is above 1, which is impossible for a proportion.",
            "The upper end is not above 1. Add the margin to the raw rate to check.",
            title="Misjudged a Wald interval as going above one",
            idea=ideas.COVERAGE,
        ),
        Option(
            "wald_in_range",
            "Both ends are possible, but its coverage could still be too low.",
            "One end is not a possible proportion. Work out the raw rate minus the margin, and "
            "the raw rate plus the margin.",
            title="Missed an impossible end of a Wald interval",
            idea=ideas.COVERAGE,
        ),
        Option(
            "wald_called_trustworthy",
            "Both ends are possible, so its coverage must be at least 95%.",
            "The ends of one interval cannot tell you the method's coverage. With so few "
            "successes or failures, Wald's coverage is often too low.",
            title="Trusted a Wald interval with few successes or failures",
            idea=ideas.COVERAGE,
        ),
    ),
    hints=[
        "The ends are the raw rate minus the margin, and the raw rate plus the margin.",
        "A proportion has to be between 0 and 1. Check each end.",
    ],
    reason="The Wald formula treats the raw rate as Normal, and takes no account of the limits 0 "
    "and 1. That works badly when there are few successes or few failures.",
)
def scarce_fault(margin: float, successes: int, trials: int) -> str:
    """Work out the two ends of that Wald interval. Which statement is true?"""
    rate = successes / trials
    if rate - margin < 0:
        return "wald_below_zero"
    return "wald_above_one" if rate + margin > 1 else "wald_in_range"


@misconception(title="Gave the Wald interval in place of the exact one", idea=ideas.COVERAGE)
def wald_for_exact(successes: int, trials: int) -> Iterator[Ends]:
    """This is the Wald interval. The exact interval comes from `stats.binomtest`, and is not
    centered on the raw rate."""
    low, high = wald_interval(successes, trials, LEVEL)
    yield from ((low, high), (max(low, 0), min(high, 1)))


@misconception(
    title="Gave the credible interval for the confidence interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def credible_for_confidence(successes: int, trials: int) -> Ends:
    """This is the credible interval from a flat prior. The exact confidence interval uses no prior,
    and is a little wider."""
    return Beta(1 + successes, 1 + trials - successes).interval(LEVEL)


@misconception(
    title="Built an interval that holds the wrong probability", idea=ideas.INTERVAL_LEVEL
)
def wrong_level(successes: int, trials: int) -> Iterator[Ends]:
    """This is an exact interval, but at another level. Give `proportion_ci` the level 0.95."""
    yield from (_exact(successes, trials, level) for level in (0.9, 0.05))


@scarce.asks(
    Interval(Probability()),
    traps=[wald_for_exact, credible_for_confidence, wrong_level],
    against=lambda successes, trials: {"raw rate": successes / trials},
    hints=[
        "The exact interval uses the Binomial distribution itself. SciPy calculates it for you.",
        "Use `stats.binomtest(y, n).proportion_ci(0.95)`, with your own $y$ and $n$.",
    ],
    reason="The exact interval uses the Binomial distribution, with no Normal approximation. It "
    "stays between 0 and 1, and its coverage is never below its level.",
    steps=[
        "Give SciPy the data: `test = stats.binomtest({successes}, {trials})`.",
        "Ask for the interval: `test.proportion_ci(0.95)`. The ends are "
        "{= tuple(stats.binomtest(successes, trials).proportion_ci(LEVEL)):.3g}.",
    ],
)
def scarce_exact(successes: int, trials: int) -> Ends:
    """Give the exact 95% confidence interval, to three significant figures."""
    return _exact(successes, trials, LEVEL)
