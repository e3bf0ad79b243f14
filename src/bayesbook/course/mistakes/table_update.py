"""Ways to get a table of probabilities wrong, in updating it or in finding its mean."""

import numpy as np

from bayesbook.course.candidates import Row
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.marking.declare import misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array


@misconception
def not_normalised(prior: Row, likelihood: Row) -> Array:
    """This is prior times likelihood, which is one step short. What should a full set of
    probabilities add up to?"""
    return np.multiply(prior, likelihood)


@misconception
def prior_left_out(likelihood: Row) -> Array:
    """This uses the data alone, as if the candidates had started level. Did they?"""
    return normalise(likelihood)


@misconception
def likelihood_as_posterior(likelihood: Row) -> Row:
    """These say how probable the *data* are under each candidate. How do you turn that round, to
    get how probable each *candidate* is?"""
    return likelihood


@misconception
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


@misconception
def candidates_averaged(shares: Row) -> float:
    """This is the plain average of the candidates. Do you believe in them all equally?"""
    return float(np.mean(shares))


@misconception
def mode_for_mean(shares: Row, table: Row) -> float:
    """This is the single most probable candidate, the mode. What say should the others have?"""
    return shares[int(np.argmax(table))]


@misconception
def divided_by_count_again(shares: Row, table: Row) -> float:
    """The total seems to have been divided by the number of candidates. Haven't the probabilities
    already done the averaging?"""
    return float(np.dot(shares, table)) / len(shares)


TABLE_MEAN = (candidates_averaged, mode_for_mean, divided_by_count_again)
