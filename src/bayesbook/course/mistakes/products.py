"""Ways to get prior times likelihood wrong."""

from bayesbook.course import ideas
from bayesbook.course.candidates import Row
from bayesbook.marking.declare import misconception


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(likelihood: Row) -> Row:
    """These are the likelihoods alone. Multiply each one by the prior."""
    return likelihood
