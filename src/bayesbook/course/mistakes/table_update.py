"""Ways to get a table of probabilities wrong, in updating it or in finding its mean."""

import numpy as np

from bayesbook.course import ideas
from bayesbook.course.candidates import Row
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.marking.declare import misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array


@misconception(title="Did not rescale the probabilities to total 1", idea=ideas.NORMALIZING)
def not_normalised(prior: Row, likelihood: Row) -> Array:
    """This is prior times likelihood, which is one step short. What should a full set of
    probabilities add up to?"""
    return np.multiply(prior, likelihood)


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(likelihood: Row) -> Array:
    """This uses the data alone, as if the candidates had started level. Did they?"""
    return normalise(likelihood)


@misconception(
    title="Read the likelihood as the probability of the unknown", idea=ideas.LIKELIHOOD_AS_BELIEF
)
def likelihood_as_posterior(likelihood: Row) -> Row:
    """These say how probable the *data* are under each candidate. How do you turn that round, to
    get how probable each *candidate* is?"""
    return likelihood


@misconception(title="Added the prior and the likelihood", idea=ideas.COMBINING)
def added_not_multiplied(prior: Row, likelihood: Row) -> Array:
    """The prior and the likelihood seem to have been added. A candidate has to be true *and*
    produce the data. What does "and" do to probabilities?"""
    return normalise(np.add(prior, likelihood))


TABLE_UPDATE = (
    not_normalised,
    prior_left_out,
    likelihood_as_posterior,
    added_not_multiplied,
    no_update,
)


@misconception(
    title="Averaged the candidates without their probabilities", idea=ideas.WEIGHTED_AVERAGE
)
def candidates_averaged(shares: Row) -> float:
    """This is the plain average of the candidates. Do you believe in them all equally?"""
    return float(np.mean(shares))


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(shares: Row, table: Row) -> float:
    """This is the single most probable candidate, the mode. What say should the others have?"""
    return shares[int(np.argmax(table))]


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(shares: Row, table: Row) -> float:
    """The total seems to have been divided by the number of candidates. Haven't the probabilities
    already done the averaging?"""
    return float(np.dot(shares, table)) / len(shares)


TABLE_MEAN = (candidates_averaged, mode_for_mean, divided_by_count_again)
