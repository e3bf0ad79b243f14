"""Ways to get a Gamma-Poisson update wrong."""

from bayesbook.course import ideas
from bayesbook.course.mistakes.beta_update import data_only, no_update
from bayesbook.marking.declare import misconception
from bayesbook.models import Gamma, gamma_poisson


@misconception(title="Swapped the count and the time", idea=ideas.GAMMA_UPDATE)
def count_and_time_swapped(prior: Gamma, total: int, exposure: float) -> Gamma:
    """You seem to have swapped the count and the time. The shape, $s$, counts events. The rate,
    $r$, counts time."""
    return Gamma(prior.shape + exposure, prior.rate + total)


@misconception(title="Added the count to both parameters", idea=ideas.GAMMA_UPDATE)
def count_added_to_both(prior: Gamma, total: int) -> Gamma:
    """You added the count of {total} to both parameters. The rate, $r$, counts time and not
    events."""
    return Gamma(prior.shape + total, prior.rate + total)


@misconception(title="Used the count as the Gamma's rate", idea=ideas.GAMMA_UPDATE)
def count_as_rate(prior: Gamma, total: int) -> Gamma | None:
    """You used the count of {total} as the rate. The rate, $r$, counts time and not events."""
    return Gamma(prior.shape + total, total) if total else None


@misconception(title="Did not update the Gamma's shape", idea=ideas.GAMMA_UPDATE)
def shape_not_updated(prior: Gamma, exposure: float) -> Gamma:
    """The shape, $s$, has not been updated. It must also count the {total} new events."""
    return Gamma(prior.shape, prior.rate + exposure)


@misconception(title="Did not update the Gamma's rate", idea=ideas.GAMMA_UPDATE)
def rate_not_updated(prior: Gamma, total: int) -> Gamma:
    """The rate, $r$, has not been updated. It must also count the new time spent watching."""
    return Gamma(prior.shape + total, prior.rate)


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(prior: Gamma, total: int, exposure: float) -> Gamma:
    """Your second number seems to be the *scale*, $1/r$, which SciPy and NumPy use. Give the rate,
    $r$."""
    posterior = gamma_poisson(prior, total, exposure)
    return Gamma(posterior.shape, 1 / posterior.rate)


@misconception(title="Swapped a Gamma's shape and rate", idea=ideas.RATE_OR_SCALE)
def shape_and_rate_swapped(prior: Gamma, total: int, exposure: float) -> Gamma:
    """Your two numbers seem to be in the wrong order. The shape comes first, and then the rate."""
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
