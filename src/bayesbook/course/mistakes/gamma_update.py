"""Ways to get a Gamma-Poisson update wrong."""

from bayesbook.course import ideas
from bayesbook.course.mistakes.beta_update import data_only, no_update
from bayesbook.marking.declare import misconception
from bayesbook.models import Gamma, gamma_poisson


@misconception(title="Swapped the count and the time", idea=ideas.GAMMA_UPDATE)
def count_and_time_swapped(prior: Gamma, total: int, exposure: float) -> Gamma:
    """The count and the time seem to have changed places. Which parameter keeps a tally of events,
    and which of time spent watching?"""
    return Gamma(prior.shape + exposure, prior.rate + total)


@misconception(title="Added the count to both parameters", idea=ideas.GAMMA_UPDATE)
def count_added_to_both(prior: Gamma, total: int) -> Gamma:
    """The count of {total} went into both parameters. What does the rate keep track of?"""
    return Gamma(prior.shape + total, prior.rate + total)


@misconception(title="Used the count as the Gamma's rate", idea=ideas.GAMMA_UPDATE)
def count_as_rate(prior: Gamma, total: int) -> Gamma | None:
    """The count of {total} has become the rate. What does the rate keep track of?"""
    return Gamma(prior.shape + total, total) if total else None


@misconception(title="Did not update the Gamma's shape", idea=ideas.GAMMA_UPDATE)
def shape_not_updated(prior: Gamma, exposure: float) -> Gamma:
    """The shape has not moved. Where should the {total} new events be recorded?"""
    return Gamma(prior.shape, prior.rate + exposure)


@misconception(title="Did not update the Gamma's rate", idea=ideas.GAMMA_UPDATE)
def rate_not_updated(prior: Gamma, total: int) -> Gamma:
    """The rate has not moved, as if these events took no time. How much longer have you watched?"""
    return Gamma(prior.shape + total, prior.rate)


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(prior: Gamma, total: int, exposure: float) -> Gamma:
    """The second parameter seems to be upside down. SciPy and NumPy take a *scale*, which is one
    over the rate. Which of the two did you give?"""
    posterior = gamma_poisson(prior, total, exposure)
    return Gamma(posterior.shape, 1 / posterior.rate)


@misconception(title="Swapped a Gamma's shape and rate", idea=ideas.RATE_OR_SCALE)
def shape_and_rate_swapped(prior: Gamma, total: int, exposure: float) -> Gamma:
    """The two parameters seem to be the wrong way round. Which comes first, shape or rate?"""
    return Gamma(prior.rate + exposure, prior.shape + total)


@data_only.computed_by
def counts_only(total: int, exposure: float) -> Gamma | None:
    return Gamma(total, exposure) if total else None


GAMMA_UPDATE = (
    count_and_time_swapped,
    count_added_to_both,
    count_as_rate,
    shape_not_updated,
    rate_not_updated,
    scale_for_rate,
    shape_and_rate_swapped,
    counts_only,
    no_update,
)
