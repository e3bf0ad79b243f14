"""Borrow strength."""

from collections.abc import Iterator, Sequence

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import FOUR_GROUPS, GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SAMPLES
from bayesbook.marking.declare import Exercise, Move, Number, Probability, Table, misconception
from bayesbook.models import pooling_weights
from bayesbook.models.inputs import Array

borrow = Exercise(
    "borrow",
    "Borrow strength",
    SAMPLES + " " + KNOWN_SPREADS + KNOWN_CENTRE,
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"sizes": [4, 25, 10, 2], "means": [62, 45, 54, 39], "sigma": 9, "tau": 4, "mu": 50},
    vary=FOUR_GROUPS,
    settings=GROUPS,
    provides=["sizes", "means"],
)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term(weights: Array) -> Array:
    """These are the weights on the centre. Should a larger sample trust itself more, or less?"""
    return 1 - weights


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(sizes: Sequence[int], sigma: float, tau: float) -> Iterator[Array]:
    """Standard deviations seem to stand where variances belong. What needs squaring?"""
    yield from (tau / (tau + sigma / shrink) for shrink in (np.array(sizes), np.sqrt(sizes)))


@misconception(title="Used a group's share of the data as its weight", idea=ideas.SHRINKAGE)
def share_of_sample_as_weight(sizes: Sequence[int]) -> Array:
    """These are the {group}s' shares of all the data. Where do sigma and tau come in?"""
    return np.asarray(np.divide(sizes, sum(sizes)))


@borrow.asks(
    Table(Probability(), order="in the order given"),
    traps=[weight_on_wrong_term, sd_for_variance, share_of_sample_as_weight],
    hints=[
        "Each weight compares the real spread between {group}s with the noise in one sample mean.",
        "Tau squared, over tau squared plus sigma squared over n. `borrow_sizes` can be the n.",
    ],
)
def borrow_weights(sizes: Sequence[int], sigma: float, tau: float) -> Array:
    """List the weight that each {group} puts on its own mean, to three significant figures."""
    return pooling_weights(sizes, sigma, tau)


def _estimates_with_weights_swapped(weights: Array, means: Sequence[float], mu: float) -> Array:
    return borrow_estimates(1 - weights, means, mu)


@misconception(title="Shrank the estimates toward zero", idea=ideas.SHRINKAGE)
def centre_left_out(weights: Array, means: Sequence[float]) -> Array:
    """These have shrunk towards zero. What gets the rest of the weight?"""
    return borrow_estimates(weights, means, mu=0)


@misconception(title="Gave the raw group means, with no pooling", idea=ideas.KINDS_OF_POOLING)
def no_pooling_kept(means: Sequence[float]) -> Array:
    """These are the raw means. What should each have been pulled towards?"""
    return np.array(means)


@borrow.asks(
    Table(Number(), order="in the order given"),
    traps=[
        weight_on_wrong_term.computed_by(_estimates_with_weights_swapped).saying(
            "The largest samples have been pulled hardest. Which of the two terms gets the weight?"
        ),
        centre_left_out,
        no_pooling_kept,
    ],
    hints=[
        "Each estimate lies between its own sample mean and mu.",
        "Weight times own mean, plus one minus the weight times mu.",
    ],
)
def borrow_estimates(weights: Array, means: Sequence[float], mu: float) -> Array:
    """List the four partially pooled estimates (the posterior means)."""
    return np.asarray(weights * np.array(means) + (1 - weights) * mu)
