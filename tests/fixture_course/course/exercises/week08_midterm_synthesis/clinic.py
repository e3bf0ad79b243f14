from bayesbook.course import shared, topics
from bayesbook.marking.declare import Distribution, Exercise, Move, Number, misconception
from bayesbook.models import Gamma

clinic = Exercise(
    "clinic",
    "Keep updating a rate",
    "Your prior is {prior}. In {exposure} more hours, {total} people arrive.",
    topic=topics.CONJUGATE_PAIRS,
    move=Move.POSTERIOR,
    given={"prior": Gamma(17, 5), "total": 6, "exposure": 1},
    vary={"total": range(4, 30), "exposure": range(1, 5)},
)


@misconception
def rate_not_updated(prior, total):
    """The rate has not moved. How much longer have you watched?"""
    return Gamma(prior.shape + total, prior.rate)


@clinic.asks(Distribution(Gamma), traps=[rate_not_updated, shared.no_update], hints=shared.HINTS)
def clinic_posterior(prior, total, exposure):
    """Write the new posterior."""
    return Gamma(prior.shape + total, prior.rate + exposure)


@clinic.asks(Number(), traps=[shared.mode_for_mean, shared.prior_mean_kept], hints=shared.HINTS)
def clinic_mean(posterior):
    """Give its mean."""
    return posterior.mean()
