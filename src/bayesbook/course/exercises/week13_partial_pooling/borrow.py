"""Partially pooled estimates."""

from collections.abc import Iterator, Sequence

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import FOUR_GROUPS, GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SAMPLES
from bayesbook.marking.declare import Exercise, Move, Number, Probability, Table, misconception
from bayesbook.models import pooling_weights
from bayesbook.models.inputs import Array

borrow = Exercise(
    "borrow",
    "Partially pooled estimates",
    SAMPLES + " " + KNOWN_SPREADS + KNOWN_CENTRE,
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"sizes": [4, 25, 10, 2], "means": [62, 45, 54, 39], "sigma": 9, "tau": 4, "mu": 50},
    vary=FOUR_GROUPS,
    settings=GROUPS,
    provides=["sizes", "means"],
    section="Worked example: shrinkage in five sections",
)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term(weights: Array) -> Array:
    """These are the weights on the overall mean, $1 - w$. A larger sample puts *more* weight on its
    own mean."""
    return 1 - weights


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(sizes: Sequence[int], sigma: float, tau: float) -> Iterator[Array]:
    r"""You used standard deviations where the formula has variances. Square both $\sigma$ and
    $\tau$."""
    yield from (tau / (tau + sigma / shrink) for shrink in (np.array(sizes), np.sqrt(sizes)))


@misconception(title="Used a group's share of the data as its weight", idea=ideas.SHRINKAGE)
def share_of_sample_as_weight(sizes: Sequence[int]) -> Array:
    r"""You divided each size by the total size. The weight also depends on $\sigma$ and $\tau$, and
    the four weights need not add up to 1."""
    return np.asarray(np.divide(sizes, sum(sizes)))


@borrow.asks(
    Table(Probability(), order="in the order given"),
    traps=[weight_on_wrong_term, sd_for_variance, share_of_sample_as_weight],
    hints=[
        r"Use $w = \tau^2 / (\tau^2 + \sigma^2 / n)$ once for each {group}. Only $n$ changes.",
        "Write `borrow_sizes` in place of $n$, and Python works out all four weights at once.",
    ],
    reason="A larger sample has a less noisy mean, so it gets more weight. Each weight is worked "
    "out separately, so they need not add up to 1.",
    steps=[
        r"Square both standard deviations: $\tau^2 = {between := tau**2}$ and "
        r"$\sigma^2 = {within := sigma**2}$.",
        r"Divide $\sigma^2$ by each sample size: {noise := within / np.array(sizes):.4g}.",
        r"The first weight is ${between} / ({between} + {= noise[0]:.4g}) \approx "
        "{= between / (between + noise[0]):.3g}$.",
        "Do the same for the others. The four weights are {= between / (between + noise):.3g}.",
    ],
)
def borrow_weights(sizes: Sequence[int], sigma: float, tau: float) -> Array:
    """List the weight, $w$, that each {group} puts on its own mean, to three significant
    figures."""
    return pooling_weights(sizes, sigma, tau)


def _estimates_with_weights_swapped(weights: Array, means: Sequence[float], mu: float) -> Array:
    return borrow_estimates(1 - weights, means, mu)


@misconception(title="Shrank the estimates toward zero", idea=ideas.SHRINKAGE)
def centre_left_out(weights: Array, means: Sequence[float]) -> Array:
    r"""You multiplied each mean by its weight and stopped, which pulls it toward zero. Add
    $(1 - w) \times \mu$."""
    return borrow_estimates(weights, means, mu=0)


@misconception(title="Gave the raw group means, with no pooling", idea=ideas.KINDS_OF_POOLING)
def no_pooling_kept(means: Sequence[float]) -> Array:
    r"""These are the sample means, with no pooling. Each estimate should move part of the way
    toward $\mu$."""
    return np.array(means)


@borrow.asks(
    Table(Number(), order="in the order given"),
    traps=[
        weight_on_wrong_term.computed_by(_estimates_with_weights_swapped).saying(
            "The two weights are swapped, so the largest samples moved most. Multiply the "
            r"group's own mean by $w$, and $\mu$ by $1 - w$."
        ),
        centre_left_out,
        no_pooling_kept,
    ],
    hints=[
        r"Each estimate is between the {group}'s own mean and $\mu$.",
        r"Use $w \times \text{own mean} + (1 - w) \times \mu$. With `borrow_weights` and "
        "`borrow_means`, Python can do all four at once.",
    ],
    reason="Each estimate is a weighted average of the group's own mean and the overall mean. So "
    "it lies between the two, and that movement is the shrinkage.",
    steps=[
        "Multiply each {group}'s own mean by its weight, $w$: "
        "{own := weights * np.array(means):.4g}.",
        r"Multiply $\mu = {mu}$ by each $1 - w$: {shared := (1 - weights) * mu:.4g}.",
        "Add the two results for each {group}: {= own + shared:.3g}.",
    ],
)
def borrow_estimates(weights: Array, means: Sequence[float], mu: float) -> Array:
    """List the four partially pooled estimates. These are the posterior means."""
    return np.asarray(weights * np.array(means) + (1 - weights) * mu)
