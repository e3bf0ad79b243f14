"""Ways to get a simulation wrong, and the sampling error of its summaries."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.course.cases import BIKE
from bayesbook.marking.declare import Sample, advice, misconception
from bayesbook.marking.samples import USUAL_DRAWS
from bayesbook.models import Beta, Continuous, Distribution, Normal

Ends = tuple[float, float]


def spread_of_interval(draws: Continuous, level: float) -> list[float]:
    """For `Sampling`: how much each end of an equal-tailed interval varies between runs."""
    tail = (1 - level) / 2
    return [math.sqrt(tail * (1 - tail)) / float(draws.pdf(end)) for end in draws.interval(level)]


def spread_of_mean(draws: Distribution) -> float:
    """For `Sampling`: how much the average of the draws varies between runs."""
    return draws.std()


def spread_of_probability(draws: Distribution, cutoff: float) -> float:
    """For `Sampling`: how much the share of draws on one side of `cutoff` varies between runs."""
    return math.sqrt(draws.cdf(cutoff) * draws.sf(cutoff))


@misconception(title="Drew from the prior, which has not seen the data", idea=ideas.DATA_IGNORED)
def prior_sampled(prior: Distribution) -> Distribution:
    """These look like draws from the prior, which does not include the data. Draw from the
    posterior."""
    return prior


@misconception(title="Drew from a Beta with its shapes swapped", idea=ideas.BETA_UPDATE)
def swapped_shapes_sampled(posterior: Beta) -> Beta:
    """These draws seem to come from a Beta with its two shapes swapped. The shape that counts
    successes goes first."""
    return Beta(posterior.beta, posterior.alpha)


@misconception(
    title="Used predictions of new data to describe the parameter", idea=ideas.PARAMETER_OR_DATA
)
def predictive_for_posterior(answer: Sample, posterior: Beta) -> bool:
    """These look like results from new samples, which vary more than the parameter does. The
    question asks for draws of the parameter itself."""
    return answer.distinct < len(answer) / 10 and answer.std() > 1.1 * posterior.std()


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
def count_for_share(answer: float) -> bool:
    """This looks like a *number* of draws. Divide it by the number of all draws to get a
    proportion."""
    return answer > 100 and answer == round(answer)


@misconception(
    title="Built an interval that holds the wrong probability", idea=ideas.INTERVAL_LEVEL
)
def wrong_level(draws: Distribution, level: float) -> Iterator[Ends]:
    """This interval does not hold {level:.0%}. Work out how much is left outside it, and put half
    of that in *each* tail."""
    for other in (0.5, 0.6, 0.8, 0.9, 0.95, 0.99):
        if other != level:
            yield draws.interval(other)


@misconception(
    title="Gave fractions to a function that takes percentages", idea=ideas.INTERVAL_LEVEL
)
def percentile_given_fractions(draws: Distribution, level: float) -> Ends:
    """Both ends are far too low. You seem to have given fractions to `np.percentile`, which counts
    from 0 to 100. Use `np.quantile`, which counts from 0 to 1."""
    lower, upper = (1 - level) / 2, (1 + level) / 2
    return draws.ppf(lower / 100), draws.ppf(upper / 100)


@misconception(
    title="Built an interval from the standard error of the draws", idea=ideas.SIMULATION_ERROR
)
def standard_error_interval(draws: Distribution, level: float) -> Ends:
    """This interval is far too narrow. It uses the standard error of the draws' *mean*, which only
    measures simulation error. Use quantiles of the draws themselves."""
    count = len(draws) if isinstance(draws, Sample) else USUAL_DRAWS
    return Normal(draws.mean(), draws.std() / math.sqrt(count)).interval(level)


@misconception(title="Copied a rounded interval from the lecture notes", idea=ideas.COPIED)
def lecture_rounding(posterior: Distribution) -> Ends | None:
    """This is the rough interval in the text of the lecture notes. It holds only about 87% of the
    posterior. Compute the ends yourself."""
    return (0.23, 0.50) if posterior == BIKE.posterior == Beta(10, 18) else None


@advice
def misses_the_centre(answer: Ends, draws: Distribution) -> bool:
    """Your interval leaves out the median. An equal-tailed interval always contains it."""
    return not answer[0] <= draws.median() <= answer[1]


SIMULATED_INTERVAL = (
    wrong_level,
    percentile_given_fractions,
    standard_error_interval,
    lecture_rounding,
    misses_the_centre,
)
