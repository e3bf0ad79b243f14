"""Ways to get an area under a posterior wrong: a tail, or an equal-tailed interval."""

from bayesbook.course import ideas
from bayesbook.course.mistakes.simulation import Ends, misses_the_centre, wrong_level
from bayesbook.marking.declare import misconception
from bayesbook.models import Continuous, Normal


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(posterior: Continuous, threshold: float) -> float:
    """This is the area *below* {threshold}, which `.cdf` gives. The question asks for the area
    above it."""
    return float(posterior.cdf(threshold))


@misconception(title="Read a density's height as a probability", idea=ideas.HEIGHT_OR_AREA)
def density_for_probability(posterior: Continuous, threshold: float) -> float:
    """This is the height of the curve at {threshold}, which `.pdf` gives. A probability is an area
    under the curve."""
    return float(posterior.pdf(threshold))


@misconception(title="Gave a quantile in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def quantile_for_probability(posterior: Continuous, threshold: float) -> float:
    """You seem to have used `.ppf`, which turns an area into a value. Here you have a value and
    need an area."""
    return float(posterior.ppf(threshold))


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(prior: Continuous, threshold: float) -> float:
    """This is the probability under the prior, from before the data. Use the posterior."""
    return float(prior.sf(threshold))


UPPER_TAIL = (wrong_tail, density_for_probability, quantile_for_probability, prior_for_posterior)


@misconception(title="Used mean plus or minus sd on a skewed posterior", idea=ideas.INTERVAL_METHOD)
def normal_approximation(posterior: Continuous, level: float) -> Ends:
    """This is the mean plus and minus a multiple of the standard deviation. That only suits a
    symmetric curve. Use quantiles of the posterior."""
    return Normal(posterior.mean(), posterior.std()).interval(level)


@misconception(
    title="Gave the shortest interval, not the equal-tailed one", idea=ideas.INTERVAL_METHOD
)
def shortest_for_equal_tailed(posterior: Continuous, level: float) -> Ends:
    """This is the shortest interval that holds {level:.0%}. The question asks for the one that
    leaves the same area in each tail."""
    return posterior.hdi(level)


EQUAL_TAILED = (
    wrong_level.using(draws="posterior"),
    normal_approximation,
    shortest_for_equal_tailed,
    misses_the_centre.using(draws="posterior"),
)
