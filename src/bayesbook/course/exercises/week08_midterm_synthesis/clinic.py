"""A Gamma-Poisson update that starts from an earlier posterior."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import CLINIC
from bayesbook.course.mistakes.gamma_update import GAMMA_UPDATE
from bayesbook.course.mistakes.means import GAMMA_MEAN
from bayesbook.course.stories import ARRIVALS, prior_and_counts
from bayesbook.marking.declare import Distribution, Exercise, Move, Number, misconception
from bayesbook.models import Gamma, gamma_poisson

clinic = Exercise(
    "clinic",
    "Keep updating a rate",
    "After the data so far, your belief about the mean number of {events} per {unit} at {place} is "
    "{prior}, written as shape and rate. You watch for {time}, and count {total} {events} in all.",
    topic=topics.CONJUGATE_PAIRS,
    move=Move.POSTERIOR,
    given={"prior": CLINIC.posterior, "total": 6, "exposure": 1},
    vary={
        "prior": [Gamma(shape, rate) for shape in range(6, 25) for rate in range(2, 8)],
        "exposure": range(1, 5),
        "total": lambda exposure: range(exposure + 1, 7 * exposure + 3),
    },
    settings=ARRIVALS,
)


@clinic.derives
def clinic_time(exposure: int, unit: str) -> str:
    return f"one more {unit}" if exposure == 1 else f"{exposure} more {unit}s"


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(total: int, exposure: int) -> Gamma:
    """This starts again from the clinic's very first prior, and forgets what has been seen since.
    What do you believe just before the new data arrive?"""
    return gamma_poisson(CLINIC.prior, total, exposure)


@misconception(title="Counted the earlier data a second time", idea=ideas.SEQUENTIAL)
def old_data_counted_again(prior: Gamma, total: int, exposure: int) -> Gamma:
    """The clinic's earlier hours seem to have gone in again. Are they already part of {prior}?"""
    return gamma_poisson(prior, total + CLINIC.total, exposure + CLINIC.exposure)


@clinic.asks(
    Distribution(Gamma),
    traps=[*GAMMA_UPDATE, restarted_from_first_prior, old_data_counted_again],
    coincide=[{"right", "count_as_rate"}],
    against=prior_and_counts,
    hints=[
        "Yesterday's posterior is today's prior. Start from {prior}.",
        "One parameter tallies {events}, and the other tallies time spent watching.",
        "Add the new count to the shape, and the number of new {unit}s to the rate.",
    ],
)
def clinic_posterior(prior: Gamma, total: int, exposure: int) -> Gamma:
    """Write the new posterior, with its shape and rate."""
    return gamma_poisson(prior, total, exposure)


@clinic.asks(
    Number(),
    traps=GAMMA_MEAN,
    hints=["The answer is in {events} per {unit}.", "Divide the posterior's shape by its rate."],
)
def clinic_mean(posterior: Gamma) -> float:
    """Give its mean, to three significant figures or as a calculation."""
    return posterior.mean()
