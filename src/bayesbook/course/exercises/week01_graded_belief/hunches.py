"""Turn weights into a prior, and find its mean."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import MEAN_HINT, SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_MEAN
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array

hunches = Exercise(
    "hunches",
    "From weights to a prior",
    r"Let $\theta$ be the proportion of {who} who {do}. You consider three possible values: "
    "{shares[0]}, {shares[1]} and {shares[2]}. To show how plausible you find each one, you give "
    "them weights of {weights[0]}, {weights[1]} and {weights[2]}.",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"shares": (0.15, 0.3, 0.6), "weights": (9, 7, 4)},
    vary={
        "shares": SHARES,
        "weights": [(1, 3, 4), (5, 2, 1), (2, 5, 1), (3, 8, 9), (7, 12, 6), (11, 6, 3), (1, 3, 1)],
    },
    settings=SURVEYS,
    section="Move 1: choose a prior",
)


@misconception(title="Did not rescale the probabilities to total 1", idea=ideas.NORMALIZING)
def not_normalised(weights: Row) -> Row:
    """These are still the weights. Probabilities must add up to 1, so divide each weight by the
    total."""
    return weights


@misconception(title="Divided the weights by how many there are", idea=ideas.NORMALIZING)
def weights_over_count(weights: Row) -> Array:
    """Each weight was divided by the number of weights. Divide by their total, so that the results
    add up to 1."""
    return np.divide(weights, len(weights))


@misconception(title="Rescaled the possible values, not their weights", idea=ideas.NORMALIZING)
def candidates_normalised(shares: Row) -> Array:
    r"""This divides the values of $\theta$ by their total. Use the weights, which say how plausible
    each value is."""
    return normalise(shares)


@hunches.asks(
    Table(Probability(), sums_to_one=True),
    traps=[not_normalised, weights_over_count, candidates_normalised],
    hints=[
        "The three probabilities must add up to 1.",
        "Add up the weights. Then divide each weight by that total.",
    ],
    reason="Dividing every weight by the same total makes them add up to 1. A value with twice "
    "the weight still has twice the probability.",
    steps=[
        "Add the weights: ${weights[0]} + {weights[1]} + {weights[2]} = {whole := sum(weights)}$.",
        "Divide each weight by the total: `np.array([{weights}]) / {whole}`.",
        "The probabilities are {= np.divide(weights, whole):.3g}.",
    ],
)
def hunches_table(weights: Row) -> Array:
    r"""Turn the weights into a prior, $f(\theta)$. Give three probabilities, in the same order."""
    return normalise(weights)


@hunches.asks(
    Probability(),
    traps=[
        *TABLE_MEAN,
        not_normalised.computed_by(lambda shares, weights: np.dot(shares, weights)).saying(
            "This multiplies by the weights, which do not add up to 1. Use the probabilities."
        ),
    ],
    hints=["In this average, a more probable value counts for more.", MEAN_HINT],
    reason="The mean of a distribution is a weighted average. Each value counts in proportion to "
    "its probability.",
    steps=[
        r"Multiply each value of $\theta$ by its probability. The first is ${shares[0]} \times "
        r"{table[0]:.4g} \approx {= shares[0] * table[0]:.4g}$. All three are "
        "{terms := np.multiply(shares, table):.4g}.",
        "Add the three results: {= terms.sum():.3g}.",
    ],
)
def hunches_mean(shares: Row, table: Row) -> float:
    r"""What is the prior mean of $\theta$?"""
    return float(np.dot(shares, table))
