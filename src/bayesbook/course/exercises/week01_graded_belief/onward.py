"""Update, update, predict."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import POSTERIOR_TABLE, PRIOR_STORY, PRIOR_TABLES, SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_MEAN, TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

onward = Exercise(
    "onward",
    "Update, update, predict",
    PRIOR_STORY + "You pick two {who} at random, independently. The first turns out to {do}, and "
    "the second does not.",
    topic=topics.BELIEF,
    move=Move.PREDICTION,
    given={"shares": (0.1, 0.4, 0.8), "prior": (0.6, 0.3, 0.1)},
    vary={"shares": SHARES, "prior": PRIOR_TABLES},
    settings=SURVEYS,
)


@onward.derives
def onward_likelihood(shares: Row) -> Array:
    return np.multiply(shares, np.subtract(1, shares))


@misconception(title="Left one of the results out of the update", idea=ideas.SEQUENTIAL)
def one_batch_left_out(prior: Row, shares: Row) -> Iterator[Array]:
    """Only one of the two results has gone in. Which table should the second update start from?"""
    yield discrete_bayes(prior, shares)
    yield discrete_bayes(prior, np.subtract(1, shares))


@misconception(title="Counted a failure as a success", idea=ideas.BETA_UPDATE)
def failure_counted_as_success(prior: Row, shares: Row) -> Array:
    """Both results seem to have gone in as a yes. Under each share, what is the chance of a no?"""
    return discrete_bayes(prior, np.square(shares))


@onward.asks(
    POSTERIOR_TABLE,
    traps=[*TABLE_UPDATE, one_batch_left_out, failure_counted_as_success],
    hints=[
        "A yes and a no do not cancel. The posterior after the first is the prior for the second.",
        "Multiply each prior probability by the share, and by one minus the share. Then rescale.",
    ],
)
def onward_posterior(prior: Row, likelihood: Row) -> Array:
    """Give the three posterior probabilities after both results, smallest share first."""
    return discrete_bayes(prior, likelihood)


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(prior: Row, shares: Row) -> float:
    """This is what you would have said before seeing anyone. Which table holds your belief now?"""
    return float(np.dot(shares, prior))


@misconception(title="Gave the sample's raw rate, without the prior", idea=ideas.PRIOR_IGNORED)
def raw_rate() -> float:
    """This is the raw rate, one out of two. Where does the prior come in?"""
    return 0.5


@onward.asks(
    Probability(),
    traps=[
        *(mistake.using(table="posterior") for mistake in TABLE_MEAN),
        prior_mean_kept,
        raw_rate,
    ],
    hints=[
        "If you knew the share, that would be the answer. You have three, each with a probability.",
        "Average the shares, weighting each by its posterior probability.",
    ],
)
def onward_third(shares: Row, posterior: Row) -> float:
    """What is your probability now that a third, picked at random, will turn out to {do}?"""
    return float(np.dot(shares, posterior))
