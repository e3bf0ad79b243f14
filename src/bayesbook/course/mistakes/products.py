"""Ways to get prior times likelihood wrong."""

from bayesbook.course.candidates import Row
from bayesbook.marking.declare import misconception


@misconception
def prior_left_out(likelihood: Row) -> Row:
    """These are the likelihoods alone. Where does the prior come in?"""
    return likelihood
