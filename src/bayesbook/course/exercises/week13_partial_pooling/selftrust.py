"""The weight on a group's own mean."""

import math
from collections.abc import Callable, Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, KNOWN_SPREADS, SPREADS
from bayesbook.marking.declare import Count, Exercise, Function, Move, misconception
from bayesbook.models import odds, pooling_weights

Weight = Callable[[int, float, float], float]


selftrust = Exercise(
    "selftrust",
    "The weight on a group's own mean",
    "With partial pooling, the estimate for one {group} is a weighted average of its own sample "
    r"mean and the overall mean, $\mu$. " + KNOWN_SPREADS,
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"sigma": 12, "tau": 5, "goal": 0.9},
    vary=SPREADS | {"goal": (0.75, 0.8, 0.9, 0.95)},
    settings=GROUPS,
    section="The weight on a group's own mean",
)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term() -> Weight:
    """This is $1 - w$, the weight on the overall mean. The weight on a group's own mean goes *up*
    as $n$ grows."""
    return lambda n, sigma, tau: 1 - pooling_weights([n], sigma, tau)[0]


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance() -> Iterator[Weight]:
    """You used standard deviations where the formula has variances. Square both `sigma` and
    `tau`."""
    yield lambda n, sigma, tau: tau / (tau + sigma / n)
    yield lambda n, sigma, tau: tau / (tau + sigma / math.sqrt(n))


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored() -> Weight:
    r"""Your function does not use `n`. The variance of a sample mean is $\sigma^2 / n$."""
    return lambda n, sigma, tau: pooling_weights([1], sigma, tau)[0]


@misconception(title="Swapped the spreads within and between groups", idea=ideas.TWO_LEVELS)
def sigma_and_tau_swapped() -> Weight:
    """You swapped `sigma` and `tau`. The one that is divided by `n` is the variance *within* a
    group."""
    return lambda n, sigma, tau: pooling_weights([n], tau, sigma)[0]


@misconception(
    title="Wrote fixed numbers into a function in place of its inputs", idea=ideas.COPIED
)
def inputs_ignored(sigma: float, tau: float) -> Weight:
    """Your function always uses {sigma} and {tau}. Write the names `sigma` and `tau` in their
    place, so that it works for any values."""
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
        "The first line is `def selftrust_weight(n, sigma, tau):`. The second line is indented, "
        "and starts with `return`.",
        r"Return the formula $w = \tau^2 / (\tau^2 + \sigma^2 / n)$, written in Python.",
        r"In Python, $\tau^2$ is `tau**2`. Put parentheses around the whole bottom of the "
        "fraction.",
    ],
    reason=r"Sample means differ for two reasons: real differences, $\tau^2$, and sampling noise, "
    r"$\sigma^2 / n$. The weight is the fraction that is real.",
    steps=[
        r"Try the formula on one case first: $n = 20$, $\sigma = 7$ and $\tau = 3$.",
        r"The variance between groups is $\tau^2 = 3^2 = {between := 3**2}$.",
        r"The variance of the sample mean is $\sigma^2 / n = 7^2 / 20 = {noise := 7**2 / 20}$.",
        r"The weight is ${between} / ({between} + {noise}) \approx "
        "{= between / (between + noise):.3g}$.",
        "Your function does the same arithmetic, with the names `n`, `sigma` and `tau` in place "
        "of these numbers.",
    ],
)
def selftrust_weight() -> Weight:
    r"""Write a function, `selftrust_weight(n, sigma, tau)`, that returns the weight $w$ on a
    group's *own* mean. It should work for any $n$, $\sigma$ and $\tau$."""
    return lambda n, sigma, tau: pooling_weights([n], sigma, tau)[0]


@misconception(title="Rounded down a size that must be reached", idea=ideas.ROUNDING_UP)
def rounded_down(size: int) -> int:
    """This size is one too small: its weight is just below {goal}. Round up."""
    return size - 1


@misconception(
    title="Used a ratio of standard deviations without squaring it", idea=ideas.VARIANCE_OR_SD
)
def ratio_not_squared(sigma: float, tau: float, goal: float) -> int:
    r"""You used $\sigma / \tau$. The weight is built from variances, so use $\sigma^2 / \tau^2$."""
    return math.ceil(round(odds(goal) * sigma / tau, 9))


@selftrust.asks(
    Count(),
    traps=[rounded_down, ratio_not_squared],
    hints=[
        "Try some values of `n` in your function. A larger `n` gives a larger weight.",
        r"Or use $n = \frac{ w }{1 - w} \times \frac{\sigma^2}{\tau^2}$ with $w = {goal}$, and "
        "round up.",
    ],
    reason="The weight grows with the sample size. A size must be a whole number, and rounding "
    "down would leave the weight too low.",
    steps=[
        "Find $w / (1 - w)$: ${goal} / {= 1 - goal:.3g} = {ratio := goal / (1 - goal):.4g}$.",
        r"Multiply by $\sigma^2 / \tau^2$: ${ratio:.4g} \times {sigma}^2 / {tau}^2 \approx "
        "{exact := ratio * sigma**2 / tau**2:.2f}$.",
        "Round up to a whole number: {= math.ceil(exact)}.",
    ],
)
def selftrust_size(sigma: float, tau: float, goal: float) -> int | None:
    r"""With $\sigma = {sigma}$ and $\tau = {tau}$, what is the smallest sample size that gives a
    weight of at least {goal}?"""
    exact = odds(goal) * (sigma / tau) ** 2
    # A size that lands exactly on the goal would turn on floating-point error.
    return None if math.isclose(exact, round(exact)) else math.ceil(exact)
