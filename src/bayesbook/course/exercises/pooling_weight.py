"""How much a group trusts its own mean: the two extremes, the weight between, and its limits."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from bayesbook.course import topics
from bayesbook.course.groups import GROUPS, KNOWN_SPREADS, SAMPLES, SPREADS, four_means, four_sizes
from bayesbook.course.mistakes.normal import prior_for_posterior
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Function,
    Interval,
    Move,
    Number,
    Option,
    Sentence,
    misconception,
)
from bayesbook.models import Distribution, Gamma, PooledMeans, odds, pool_means, pooling_weights

Weight = Callable[[int, float, float], float]


extremes = Exercise(
    "extremes",
    "All together, or each alone",
    SAMPLES,
    topic=topics.POOLING,
    move=Move.LIKELIHOOD,
    given={"sizes": [3, 25, 10, 5], "means": [61, 44, 52, 57]},
    vary={"sizes": four_sizes, "means": four_means},
    settings=GROUPS,
    provides=["sizes", "means"],
)


@misconception
def unweighted_average(means: Sequence[float]) -> float:
    """This gives each {group} one vote. Under complete pooling, who gets a vote?"""
    return float(np.mean(means))


@misconception
def divided_by_groups(means: Sequence[float], sizes: Sequence[int]) -> float:
    """The grand total was divided by the number of {group}s. How many values went into it?"""
    return float(np.dot(means, sizes) / len(sizes))


@extremes.asks(
    Number(),
    traps=[unweighted_average, divided_by_groups],
    hints=[
        "Tip every {member} into one big sample.",
        "Each size times its mean is a total. Add the totals, and divide by all the {member}s.",
    ],
)
def extremes_complete(means: Sequence[float], sizes: Sequence[int]) -> float:
    """With a flat prior, what single estimate does *complete pooling* give every {group}?"""
    return float(np.average(means, weights=sizes))


@misconception
def complete_for_no_pooling(complete: float) -> float:
    """This borrows from the other {group}s. Does no pooling look at them at all?"""
    return complete


@misconception
def divided_by_count_again(alone: float, sizes: Sequence[int]) -> float:
    """The figures given are means already. Is there anything left to divide?"""
    return alone / min(sizes)


@extremes.asks(
    Number(),
    traps=[complete_for_no_pooling, divided_by_count_again],
    hints=["Cover up the other three {group}s.", "With a flat prior, what would you report?"],
)
def extremes_alone(means: Sequence[float], sizes: Sequence[int]) -> float:
    """With a flat prior, what does *no pooling* give the {group} with the smallest sample?"""
    return means[int(np.argmin(sizes))]


@extremes.asks(
    Choice(
        Option(
            "pooling_extremes_confused",
            "It assumes that all the {group}s have the same true mean.",
            "That assumption gives one estimate for everybody. Which approach does so?",
        ),
        Option(
            "small_sample_called_biased",
            "Small samples always give means that are too high.",
            "Could a few unlucky draws just as easily pull a mean down?",
        ),
        Option("luck_taken_at_face_value", "It takes a few {member}s' luck at face value."),
    ),
    hints=["How many values stand behind it?", "How different might another such sample be?"],
)
def extremes_risk() -> str:
    """What is the weakness of that no-pooling estimate?"""
    return "luck_taken_at_face_value"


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


@misconception
def weight_on_wrong_term() -> Weight:
    """Your weight falls as the sample grows. Should more data earn less trust?"""
    return lambda n, sigma, tau: 1 - pooling_weights([n], sigma, tau)[0]


@misconception
def sd_for_variance() -> Iterator[Weight]:
    """Standard deviations seem to stand where variances belong. What needs squaring?"""
    yield lambda n, sigma, tau: tau / (tau + sigma / n)
    yield lambda n, sigma, tau: tau / (tau + sigma / math.sqrt(n))


@misconception
def sample_size_ignored() -> Weight:
    """Your weight is the same for every n. Which variance shrinks as the sample grows?"""
    return lambda n, sigma, tau: pooling_weights([1], sigma, tau)[0]


@misconception
def sigma_and_tau_swapped() -> Weight:
    """The two spreads have changed places. Which of them does averaging over n reduce?"""
    return lambda n, sigma, tau: pooling_weights([n], tau, sigma)[0]


@misconception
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


@misconception
def rounded_down(size: int) -> int:
    """Try this size in your function. Does it quite reach {goal}?"""
    return size - 1


@misconception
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


def _limits(wrong: str) -> list[Option]:
    return [
        Option("called_no_pooling", "its own sample mean", wrong),
        Option("called_complete_pooling", "one value shared by all", wrong),
        Option(
            "shrinks_to_zero",
            "zero",
            "An estimate is an average of two things. Is either of them zero?",
        ),
    ]


dial = Exercise(
    "dial",
    "Turn the dial, then let the data set it",
    SAMPLES + " Within one {group} the standard deviation is known to be {sigma}. The standard "
    "deviation of the true means, tau, is not known.",
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={
        "sizes": [16, 4, 10, 25],
        "means": [41, 63, 55, 48],
        "sigma": 9,
        "prior": Gamma(2, 0.25),
        "level": 0.8,
    },
    vary={
        "sizes": four_sizes,
        "means": four_means,
        "sigma": SPREADS["sigma"],
        "level": (0.8, 0.9),
    },
    settings=GROUPS,
    provides=["sizes", "means"],
)


@dial.asks(
    Sentence(
        "As tau falls to zero, each estimate moves to ___. As tau grows without limit, it moves "
        "to ___.",
        _limits("If tau is zero, how much do the true means differ?"),
        _limits("If the true means could be anything, what do the others tell you about this one?"),
    ),
    hints=[
        "Tau says how different the {group}s really are.",
        "Put a tiny tau into the weight, and then a huge one.",
    ],
)
def dial_limits() -> tuple[str, str]:
    """Complete the two sentences."""
    return "called_complete_pooling", "called_no_pooling"


@dial.derives
def dial_fit(means: list[int], sizes: list[int], sigma: float, prior: Gamma) -> PooledMeans:
    return pool_means(means, sizes, sigma, tau=prior)


@dial.derives
def dial_posterior(fit: PooledMeans) -> Distribution:
    return fit.tau


@misconception
def centre_for_spread(fit: PooledMeans, level: float) -> tuple[float, float]:
    """This interval is for mu, the centre of the {group}s. Which parameter is their spread?"""
    return fit.mu.interval(level)


@dial.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior"), prior_for_posterior, centre_for_spread],
    against=lambda prior: {"prior": prior},
    hints=[
        "`pool_means` takes the means, then the sizes, then `sigma=` and `tau=`.",
        "The fit's `.tau` is a posterior, so it has `.interval(level)`.",
    ],
)
def dial_interval(posterior: Distribution, level: float) -> tuple[float, float]:
    """After `from bayesbook.models import pool_means`, fit `dial_means` and `dial_sizes` with that
    sigma and the prior `tau={prior}`, leaving `mu` out. Give tau's {level:.0%} equal-tailed
    credible interval, to three significant figures."""
    return posterior.interval(level)
