"""Write the weight."""

import math
from collections.abc import Callable, Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, KNOWN_SPREADS, SPREADS
from bayesbook.marking.declare import Count, Exercise, Function, Move, misconception
from bayesbook.models import odds, pooling_weights

Weight = Callable[[int, float, float], float]


selftrust = Exercise(
    "selftrust",
    "Write the weight",
    "Under partial pooling, the estimate for one {group} is a weighted average of its own sample "
    "mean and the centre of all {group}s. " + KNOWN_SPREADS,
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"sigma": 12, "tau": 5, "goal": 0.9},
    vary=SPREADS | {"goal": (0.75, 0.8, 0.9, 0.95)},
    settings=GROUPS,
)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term() -> Weight:
    """Your weight falls as the sample grows. Should more data earn less trust?"""
    return lambda n, sigma, tau: 1 - pooling_weights([n], sigma, tau)[0]


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance() -> Iterator[Weight]:
    """Standard deviations seem to stand where variances belong. What needs squaring?"""
    yield lambda n, sigma, tau: tau / (tau + sigma / n)
    yield lambda n, sigma, tau: tau / (tau + sigma / math.sqrt(n))


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored() -> Weight:
    """Your weight is the same for every n. Which variance shrinks as the sample grows?"""
    return lambda n, sigma, tau: pooling_weights([1], sigma, tau)[0]


@misconception(title="Swapped the spreads within and between groups", idea=ideas.TWO_LEVELS)
def sigma_and_tau_swapped() -> Weight:
    """The two spreads have changed places. Which of them does averaging over n reduce?"""
    return lambda n, sigma, tau: pooling_weights([n], tau, sigma)[0]


@misconception(
    title="Wrote fixed numbers into a function in place of its inputs", idea=ideas.COPIED
)
def inputs_ignored(sigma: float, tau: float) -> Weight:
    """Your function uses {sigma} and {tau}, whatever it is given. Which names should stand in
    their place?"""
    return lambda n, *_: pooling_weights([n], sigma, tau)[0]


@selftrust.asks(
    Function("n, sigma, tau", (3, 8, 2), (20, 7, 3), (1, 5, 9), (50, 14, 1.5)),
    traps=[
        weight_on_wrong_term,
        sd_for_variance,
        sample_size_ignored,
        sigma_and_tau_swapped,
        inputs_ignored,
    ],
    hints=[
        "Begin with `def selftrust_weight(n, sigma, tau):`, and indent the next line.",
        "Divide the variance between groups by itself plus the variance of a sample mean.",
        "A square is `tau**2`, and the whole denominator needs brackets.",
    ],
)
def selftrust_weight() -> Weight:
    """Write a function, `selftrust_weight(n, sigma, tau)`, that returns the weight on the *own*
    mean of a sample of size n. It should work for any sigma and tau."""
    return lambda n, sigma, tau: pooling_weights([n], sigma, tau)[0]


@misconception(title="Rounded down a size that must be reached", idea=ideas.ROUNDING_UP)
def rounded_down(size: int) -> int:
    """Try this size in your function. Does it quite reach {goal}?"""
    return size - 1


@misconception(
    title="Used a ratio of standard deviations without squaring it", idea=ideas.VARIANCE_OR_SD
)
def ratio_not_squared(sigma: float, tau: float, goal: float) -> int:
    """This uses the ratio of the two standard deviations. What is the weight built from?"""
    return math.ceil(round(odds(goal) * sigma / tau, 9))


@selftrust.asks(
    Count(),
    traps=[rounded_down, ratio_not_squared],
    hints=[
        "Try a few sizes in your function, and close in.",
        "Or set the weight equal to {goal}, solve for n, and round up.",
    ],
)
def selftrust_size(sigma: float, tau: float, goal: float) -> int | None:
    """With sigma = {sigma} and tau = {tau}, what is the smallest sample whose own mean gets a
    weight of at least {goal}?"""
    exact = odds(goal) * (sigma / tau) ** 2
    # A size that lands exactly on the goal would turn on floating-point error.
    return None if math.isclose(exact, round(exact)) else math.ceil(exact)
