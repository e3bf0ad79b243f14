"""Where did it come from?"""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import PRIOR_TABLES, Row
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

culprit = Exercise(
    "culprit",
    "Where did it come from?",
    "{owner!c} gets all its {goods} from three {source}s.\n\n"
    "| {source!c} | A | B | C |\n|---|---|---|---|\n"
    "| Share of all {goods} | {prior[0]} | {prior[1]} | {prior[2]} |\n"
    "| Chance that one of its {goods} is {flaw} | {likelihood[0]} | {likelihood[1]} "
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
        {"owner": "a canteen", "goods": "eggs", "source": "farm", "flaw": "cracked"},
        {"owner": "a library", "goods": "parcels", "source": "courier", "flaw": "late"},
    ],
)


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the three chances as they stand. How much of the stock does each apply to?"""
    return sum(likelihood)


@misconception(title="Averaged the likelihoods without weighting them", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_averaged(likelihood: Row) -> float:
    """This is a plain average of the three chances. Does each {source} send the same amount?"""
    return float(np.mean(likelihood))


@culprit.asks(
    Probability(),
    traps=[likelihoods_added, likelihoods_averaged],
    hints=[
        "There are three routes to one that is {flaw}. How probable is each route?",
        "Multiply down each column, then add the three products.",
    ],
)
def culprit_overall(prior: Row, likelihood: Row) -> float:
    """What is the probability that one of the {goods}, picked at random, is {flaw}?"""
    return float(np.dot(prior, likelihood))


@culprit.asks(
    Table(Probability(), sums_to_one=True, order="A, B, C"),
    traps=TABLE_UPDATE,
    hints=[
        "The {source}s are your candidates. Which row is the prior, and which the likelihood?",
        "Divide each column's product by the total of the three products.",
    ],
)
def culprit_posterior(prior: Row, likelihood: Row) -> Array:
    """It is {flaw}. Give the probabilities that it came from A, from B and from C."""
    return discrete_bayes(prior, likelihood)
