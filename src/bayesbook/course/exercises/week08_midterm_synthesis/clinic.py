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
    r"Let $\lambda$ be the mean number of {events} per {unit} at {place}. After the data so far, "
    r"your belief about $\lambda$ is {prior}, written as shape $s$ and rate $r$. You watch for "
    "{time}, and count {total} {events} in all.",
    topic=topics.CONJUGATE_PAIRS,
    move=Move.POSTERIOR,
    given={"prior": CLINIC.posterior, "total": 6, "exposure": 1},
    vary={
        "prior": [Gamma(shape, rate) for shape in range(6, 25) for rate in range(2, 8)],
        "exposure": range(1, 5),
        "total": lambda exposure: range(exposure + 1, 7 * exposure + 3),
    },
    settings=ARRIVALS,
    section="Worked example: clinic arrivals",
)


@clinic.derives
def clinic_time(exposure: int, unit: str) -> str:
    return f"one more {unit}" if exposure == 1 else f"{exposure} more {unit}s"


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(total: int, exposure: int) -> Gamma:
    """This starts again from the clinic's first prior, so it leaves out the earlier data. Start
    from what you believe just before the new data arrive."""
    return gamma_poisson(CLINIC.prior, total, exposure)


@misconception(title="Counted the earlier data a second time", idea=ideas.SEQUENTIAL)
def old_data_counted_again(prior: Gamma, total: int, exposure: int) -> Gamma:
    """The clinic's earlier hours seem to have been added again. They are already part of
    {prior}."""
    return gamma_poisson(prior, total + CLINIC.total, exposure + CLINIC.exposure)


@clinic.asks(
    Distribution(Gamma),
    traps=[*GAMMA_UPDATE, restarted_from_first_prior, old_data_counted_again],
    coincide=[{"right", "count_as_rate"}],
    against=prior_and_counts,
    hints=[
        "The last posterior is the prior for the new data. Start from {prior}.",
        "The shape, $s$, counts {events}. The rate, $r$, counts {unit}s spent watching.",
        r"The posterior is $\text{Gamma}(s + \sum y, r + n)$, where $\sum y$ is the total of the "
        "new counts and $n$ is the number of new {unit}s.",
    ],
    reason="The last posterior holds all the earlier data, so it serves as the prior. With a "
    "Poisson likelihood, the update adds the new events to $s$ and the new time to $r$.",
    steps=[
        "Use the last posterior as the prior: $s = {prior.shape}$ and $r = {prior.rate}$.",
        r"Add the new count to the shape: $s + \sum y = {prior.shape} + {total} = "
        "{shape := prior.shape + total}$.",
        "Add the new time to the rate: $r + n = {prior.rate} + {exposure} = "
        "{rate := prior.rate + exposure}$.",
        "The posterior is {= Gamma(shape, rate)}.",
    ],
)
def clinic_posterior(prior: Gamma, total: int, exposure: int) -> Gamma:
    r"""Write the new posterior, $f(\lambda \mid y)$, with its shape and rate."""
    return gamma_poisson(prior, total, exposure)


@clinic.asks(
    Number(),
    traps=GAMMA_MEAN,
    hints=[
        "The answer is in {events} per {unit}.",
        r"The mean of $\text{Gamma}(s, r)$ is $\frac{s}{r}$.",
    ],
    reason=r"A Gamma's mean is $\frac{s}{r}$. For the posterior, that is all the events divided by "
    "all the time, counting the prior's as well as the data's.",
    steps=[
        "Read off the posterior's parameters: $s = {posterior.shape}$ and $r = {posterior.rate}$.",
        r"Divide: $\frac{s}{r} = \frac{posterior.shape}{posterior.rate} \approx "
        "{= posterior.shape / posterior.rate:.3g}$ {events} per {unit}.",
    ],
)
def clinic_mean(posterior: Gamma) -> float:
    r"""Give the posterior mean of $\lambda$, to three significant figures or as a calculation."""
    return posterior.mean()
