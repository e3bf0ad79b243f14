"""Ways to get the chance of a high count wrong."""

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import Discrete, Distribution


def high_counts(predictive: Discrete) -> range:
    return range(int(predictive.ppf(0.8)) + 1, int(predictive.ppf(0.97)) + 2)


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(plug_in: Discrete, cutoff: int) -> float:
    """This treats the posterior mean as the true value of the parameter. That leaves out your
    uncertainty about it. Use the posterior predictive."""
    return plug_in.sf(cutoff - 1)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(predictive: Discrete, cutoff: int) -> float:
    """This is the probability of *more than* {cutoff}. It leaves out a count of exactly
    {cutoff}."""
    return predictive.sf(cutoff)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(predictive: Discrete, cutoff: int) -> float:
    """This is the probability of *fewer than* {cutoff}. The question asks for {cutoff} or more."""
    return predictive.cdf(cutoff - 1)


@misconception(title="Gave the chance of one count in place of a tail", idea=ideas.TAILS)
def point_for_tail(predictive: Discrete, cutoff: int) -> float:
    """This is the probability of exactly {cutoff}. It leaves out all the larger counts."""
    return predictive.pmf(cutoff)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Distribution, cutoff: int, size: int) -> float:
    """This is the probability that the *parameter* is that high. The question is about a new count,
    which can be high by chance even when the parameter is not."""
    return posterior.sf(cutoff / size)


AT_LEAST = (
    plug_in_prediction,
    boundary_left_out,
    wrong_tail,
    point_for_tail,
    posterior_for_predictive,
)
SF_HINT = (
    "`.sf(k)` is the probability of *more than* `k`. To include {cutoff} itself, "
    "use a `k` that is 1 smaller."
)
