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
    """This is prior times likelihood, so one step is missing. Divide each product by the total of
    the products, so that they add up to 1."""
    return np.multiply(prior, likelihood)


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(likelihood: Row) -> Array:
    """This uses only the likelihood, as if all the values had the same prior probability. Multiply
    by the prior before you divide by the total."""
    return normalise(likelihood)


@misconception(
    title="Read the likelihood as the probability of the unknown", idea=ideas.LIKELIHOOD_AS_BELIEF
)
def likelihood_as_posterior(likelihood: Row) -> Row:
    """These are the likelihoods: the probability of the *data* under each possibility. To get the
    posterior, multiply them by the prior and then divide by the total."""
    return likelihood


@misconception(title="Added the prior and the likelihood", idea=ideas.COMBINING)
def added_not_multiplied(prior: Row, likelihood: Row) -> Array:
    """The prior and the likelihood were added. Bayes' rule multiplies them."""
    return normalise(np.add(prior, likelihood))


TABLE_UPDATE = (
    not_normalised,
    prior_left_out,
    likelihood_as_posterior,
    added_not_multiplied,
    no_update,
)


@misconception(title="Averaged the values without their probabilities", idea=ideas.WEIGHTED_AVERAGE)
def candidates_averaged(shares: Row) -> float:
    """This is the plain average of the possible values, which treats them as equally probable.
    Multiply each value by its probability, then add."""
    return float(np.mean(shares))


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(shares: Row, table: Row) -> float:
    """This is the most probable value, which is called the mode. The mean uses every value, each
    multiplied by its probability."""
    return shares[int(np.argmax(table))]


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(shares: Row, table: Row) -> float:
    """The total was divided by the number of values. Leave out that division: the probabilities
    already add up to 1."""
    return float(np.dot(shares, table)) / len(shares)


TABLE_MEAN = (candidates_averaged, mode_for_mean, divided_by_count_again)
