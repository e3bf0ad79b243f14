"""Mistakes with spreads, intervals and tails, mostly of a Normal."""

from collections.abc import Sequence

from bayesbook.course import ideas
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.marking.declare import Mistake, misconception
from bayesbook.models import Distribution, Normal
from bayesbook.models.distribution import Interval


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(belief: Normal) -> Normal:
    """The second number looks like a variance. `Normal` takes the standard deviation, which is the
    square root of the variance."""
    return Normal(belief.mu, belief.var())


@misconception(title="Added two standard deviations", idea=ideas.VARIANCE_OR_SD)
def sds_added(line: Normal, spreads: Sequence[float]) -> Normal:
    """This adds two standard deviations. Square each one, add the squares, and take the square root
    of the total."""
    return Normal(line.mu, sum(spreads))


def _interval_on_variance(belief: Normal, level: float) -> Interval:
    return Normal(belief.mu, belief.var()).interval(level)


_VARIANCE_IN_INTERVAL = variance_for_sd.computed_by(_interval_on_variance).saying(
    "The width of this interval seems to come from the variance. Use the standard deviation, "
    "which is the square root of the variance."
)


@misconception(
    title="Went one standard deviation each way, whatever the level", idea=ideas.INTERVAL_LEVEL
)
def one_sd_each_side(belief: Normal) -> Interval:
    """This goes one standard deviation each way from the mean. That holds about two thirds of a
    Normal, and the question asks for {level:.0%}."""
    return belief.mu - belief.sigma, belief.mu + belief.sigma


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(prior: Distribution, level: float) -> Interval:
    """This is the prior's interval, so it leaves out the data. Use the posterior."""
    return prior.interval(level)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(belief: Normal, mark: float) -> float:
    """This is the probability of being *below* {mark}. The question asks about being above it."""
    return float(belief.cdf(mark))


@misconception(title="Read a density's height as a probability", idea=ideas.HEIGHT_OR_AREA)
def density_for_probability(belief: Normal, mark: float) -> float:
    """This is the height of the curve at {mark}. A probability is an area under the curve."""
    return float(belief.pdf(mark))


def interval_mistakes(belief: str) -> list[Mistake]:
    """The usual mistakes in an interval of the Normal with this name."""
    mistakes = (_VARIANCE_IN_INTERVAL, one_sd_each_side)
    return [
        wrong_level.using(draws=belief),
        *(mistake.using(belief=belief) for mistake in mistakes),
    ]


def tail_mistakes(belief: str) -> list[Mistake]:
    """The usual mistakes in the chance that the Normal with this name exceeds `mark`."""
    return [mistake.using(belief=belief) for mistake in (wrong_tail, density_for_probability)]
