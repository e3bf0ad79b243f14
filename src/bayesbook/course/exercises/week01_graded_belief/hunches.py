"""From hunches to probabilities."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_MEAN
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array

hunches = Exercise(
    "hunches",
    "From hunches to probabilities",
    "You have three candidates for the share of {who} who {do}: {shares[0]}, {shares[1]} and "
    "{shares[2]}. To show how plausible you find them, you give them weights of {weights[0]}, "
    "{weights[1]} and {weights[2]}.",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"shares": (0.15, 0.3, 0.6), "weights": (9, 7, 4)},
    vary={
        "shares": SHARES,
        "weights": [(1, 3, 4), (5, 2, 1), (2, 5, 1), (3, 8, 9), (7, 12, 6), (11, 6, 3), (1, 3, 1)],
    },
    settings=SURVEYS,
)


@misconception(title="Did not rescale the probabilities to total 1", idea=ideas.NORMALIZING)
def not_normalised(weights: Row) -> Row:
    """These are still the weights. What must a full set of probabilities add up to?"""
    return weights


@misconception(title="Divided the weights by how many there are", idea=ideas.NORMALIZING)
def weights_over_count(weights: Row) -> Array:
    """Each weight was divided by the number of candidates. Do the results add up to 1?"""
    return np.divide(weights, len(weights))


@misconception(title="Rescaled the candidate values, not their weights", idea=ideas.NORMALIZING)
def candidates_normalised(shares: Row) -> Array:
    """This rescales the candidate shares. Which numbers say how much you *believe* in each?"""
    return normalise(shares)


@hunches.asks(
    Table(Probability(), sums_to_one=True),
    traps=[not_normalised, weights_over_count, candidates_normalised],
    hints=[
        "Picture each weight as a pile of chips. What fraction of all the chips is in each pile?",
        "Add up the weights, then divide each one by that total.",
    ],
)
def hunches_table(weights: Row) -> Array:
    """Turn the weights into three probabilities, in the same order."""
    return normalise(weights)


@hunches.asks(
    Probability(),
    traps=[
        *TABLE_MEAN,
        not_normalised.computed_by(lambda shares, weights: np.dot(shares, weights)).saying(
            "This uses the weights as they stand. Do they add up to 1?"
        ),
    ],
    hints=[
        "A candidate that you believe in more should pull harder on the average.",
        "Multiply each share by its probability, and add up the three results.",
    ],
)
def hunches_mean(shares: Row, table: Row) -> float:
    """What is the mean of your belief about the share?"""
    return float(np.dot(shares, table))
