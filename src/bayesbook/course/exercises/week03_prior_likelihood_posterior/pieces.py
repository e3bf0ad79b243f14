"""Bayes' rule, piece by piece."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
    SAMPLE_STORY,
    SHARES,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.mistakes import table_update
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.products import prior_left_out
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array

pieces = Exercise(
    "pieces",
    "Bayes' rule, piece by piece",
    PRIOR_STORY + SAMPLE_STORY + " Model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"shares": (0.3, 0.6, 0.8), "prior": (0.5, 0.4, 0.1), "successes": 7, "trials": 10},
    vary={"shares": SHARES, "prior": PRIOR_TABLES, **SMALL_SAMPLES},
    settings=SURVEYS,
)


@pieces.derives
def pieces_likelihood(shares: Row, successes: int, trials: int) -> Array:
    return chances_of(shares, successes, trials)


@misconception(title="Normalized before the question asked for it", idea=ideas.NORMALIZING)
def normalised_too_soon(prior: Row, likelihood: Row) -> Array:
    """You are a step ahead: these already total 1. What were they before you divided?"""
    return normalise(np.multiply(prior, likelihood))


@pieces.asks(
    Table(Probability(), order="smallest share first"),
    traps=[prior_left_out, normalised_too_soon],
    hints=[
        "Start with each share's likelihood, from `stats.binom.pmf`.",
        "Put the prior in `np.array([...])`. Then `*` multiplies the two, entry by entry.",
    ],
)
def pieces_products(prior: Row, likelihood: Row) -> Array:
    """Give prior times likelihood for each share, in the table's order. Use the full Binomial
    probability, and do not rescale yet."""
    return np.multiply(prior, likelihood)


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the bare likelihoods. How much weight should each candidate get?"""
    return sum(likelihood)


@misconception(title="Thought that the normalizing constant equals 1", idea=ideas.CONSTANT)
def constant_is_one() -> float:
    """The posterior totals 1, but only after you divide by this number. Was the sample certain?"""
    return 1


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(products: Row) -> float:
    """This is the products' average. Hasn't the prior already done the averaging?"""
    return float(np.mean(products))


@pieces.asks(
    Probability(),
    traps=[likelihoods_added, constant_is_one, divided_by_count_again],
    hints=[
        "Each product is the chance of one route to these data.",
        "The data came by one route or another, so add the products up.",
    ],
)
def pieces_evidence(products: Row) -> float:
    """What is the evidence: the probability of this count, before you know the share?"""
    return sum(products)


@pieces.asks(
    Table(Probability(), sums_to_one=True, order="smallest share first"),
    traps=[table_update.not_normalised, table_update.prior_left_out, no_update],
    hints=[
        "You already have the top and the bottom of Bayes' rule.",
        "Divide each product by the evidence. Use your variables, so that nothing gets rounded.",
    ],
)
def pieces_posterior(products: Row, evidence: float) -> Array:
    """Give the three posterior probabilities."""
    return np.divide(products, evidence)
