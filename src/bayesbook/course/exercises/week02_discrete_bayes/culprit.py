"""Bayes' rule with three possible sources."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import PRIOR_TABLES, UPDATE_STEPS, Row
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

culprit = Exercise(
    "culprit",
    "Where did it come from?",
    "{owner!c} gets all its {goods} from three {source}s.\n\n"
    "| {source!c} | A | B | C |\n|---|---|---|---|\n"
    "| Proportion of all {goods} | {prior[0]} | {prior[1]} | {prior[2]} |\n"
    "| Probability that one of its {goods} is {flaw} | {likelihood[0]} | {likelihood[1]} "
    "| {likelihood[2]} |",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prior": (0.6, 0.3, 0.1), "likelihood": (0.02, 0.07, 0.11)},
    vary={
        "prior": PRIOR_TABLES,
        "likelihood": [
            (0.02, 0.05, 0.12),
            (0.09, 0.01, 0.04),
            (0.03, 0.15, 0.08),
            (0.2, 0.1, 0.05),
        ],
    },
    settings=[
        {"owner": "a bike shop", "goods": "inner tubes", "source": "supplier", "flaw": "leaky"},
        {"owner": "a cafeteria", "goods": "eggs", "source": "farm", "flaw": "cracked"},
        {"owner": "a library", "goods": "packages", "source": "carrier", "flaw": "late"},
    ],
    section="More than two possibilities",
)


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(likelihood: Row) -> float:
    """This adds the three probabilities in the bottom row. First multiply each by the proportion of
    {goods} that its {source} sends."""
    return sum(likelihood)


@misconception(title="Averaged the likelihoods without weighting them", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_averaged(likelihood: Row) -> float:
    """This is a plain average, which assumes that each {source} sends the same amount. Multiply
    each probability by the proportion that its {source} sends, then add."""
    return float(np.mean(likelihood))


@culprit.asks(
    Probability(),
    traps=[likelihoods_added, likelihoods_averaged],
    hints=[
        "It could be from A and {flaw}, from B and {flaw}, or from C and {flaw}. Find the "
        "probability of each.",
        "Multiply the two numbers in each column. Then add the three products.",
    ],
    reason="The overall probability of the data, $f(y)$, adds up prior times likelihood over "
    "every possibility.",
    steps=[
        r"Multiply the two numbers in each column. For A that is ${prior[0]} \times "
        "{likelihood[0]} = {= prior[0] * likelihood[0]}$. All three are "
        "{terms := np.multiply(prior, likelihood)}.",
        "Add the three products: {= terms.sum()}.",
    ],
)
def culprit_overall(prior: Row, likelihood: Row) -> float:
    """One of the {goods} is picked at random. What is the probability that it is {flaw}?"""
    return float(np.dot(prior, likelihood))


@culprit.asks(
    Table(Probability(), sums_to_one=True, order="A, B, C"),
    traps=TABLE_UPDATE,
    hints=[
        "The unknown is the {source}. The proportions are the prior, and the bottom row is the "
        "likelihood.",
        "Divide each column's product by the total of the three products.",
    ],
    reason="A source is probable if it sends a lot, if its goods often have the fault, or both. "
    "Bayes' rule multiplies the two, then divides by $f(y)$.",
    steps=["The prior is the row of proportions. The likelihood is the bottom row.", *UPDATE_STEPS],
)
def culprit_posterior(prior: Row, likelihood: Row) -> Array:
    """It turns out to be {flaw}. Give the probabilities that it came from A, from B and from C."""
    return discrete_bayes(prior, likelihood)
