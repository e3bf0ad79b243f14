"""A Gamma-Poisson update from raw counts."""

from collections.abc import Iterator, Sequence
from random import Random

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.gamma_update import GAMMA_UPDATE
from bayesbook.course.mistakes.means import GAMMA_MEAN
from bayesbook.course.stories import ARRIVALS, RATE_STORY, prior_and_counts
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    Number,
    Probability,
    misconception,
)
from bayesbook.models import Gamma, Poisson, gamma_poisson


def _counts_with_a_zero(rng: Random) -> list[tuple[int, ...]]:
    counts = [0, *rng.choices(range(1, 6), k=rng.randint(4, 8))]
    return [tuple(rng.sample(counts, len(counts)))]


logbook = Exercise(
    "logbook",
    "Update a Gamma prior from raw counts",
    RATE_STORY + "Your prior is {prior}, written as shape and rate. You count the {events} for "
    "several {unit}s, and write down one number for each {unit}: {counts}. Model each count as "
    "Poisson.",
    topic=topics.CONJUGATE_PAIRS,
    move=Move.POSTERIOR,
    given={"prior": Gamma(12, 2), "counts": (2, 0, 4, 3, 1, 5, 2), "supposed": 2.5, "count": 4},
    vary={
        "prior": [Gamma(shape, rate) for rate in (2, 3) for shape in range(3, 14)],
        "counts": _counts_with_a_zero,
        "supposed": (1.5, 1.8, 2.2, 2.8, 3.2, 3.5),
        "count": range(1, 6),
    },
    settings=(*ARRIVALS[2:], *ARRIVALS[:2]),
    provides=["counts"],
    section="Worked example: arrivals at a clinic",
)


@logbook.derives
def logbook_total(counts: Sequence[int]) -> int:
    return sum(counts)


@logbook.derives
def logbook_exposure(counts: Sequence[int]) -> int:
    return len(counts)


@misconception(title="Gave the chance of a tail in place of one count", idea=ideas.TAILS)
def tail_for_point(supposed: float, count: int) -> Iterator[float]:
    """This adds up the probabilities of several counts. The question asks for exactly {count},
    which `pmf` gives."""
    counts = Poisson(supposed)
    yield from (counts.cdf(count), counts.sf(count), counts.sf(count - 1))


@misconception(title="Left the factorial out of a Poisson probability", idea=ideas.BINOMIAL_CHANCE)
def factorial_left_out(supposed: float, count: int) -> float | None:
    """You seem to have left out the division by $y!$, the product of the whole numbers from 1 to
    $y$."""
    return Poisson(supposed).pmf(0) * supposed**count if count > 1 else None


@misconception(title="Swapped a Poisson's count and its mean", idea=ideas.BINOMIAL_CHANCE)
def count_and_mean_swapped() -> float:
    """A Poisson gives 0 only to a count that cannot happen, such as {supposed}. You may have
    swapped the two numbers. In `stats.poisson.pmf`, the count goes first and the mean second."""
    return 0.0


@logbook.asks(
    Probability(),
    traps=[tail_for_point, factorial_left_out, count_and_mean_swapped],
    hints=[
        r"This part needs neither the prior nor the data, because $\lambda$ is given.",
        "`stats.poisson.pmf(y, mean)` is the probability of exactly `y` events.",
    ],
    reason=r"Once $\lambda$ is given, the Poisson gives the probability of each possible count. "
    "The likelihood is built from these probabilities.",
    steps=[
        r"The count is $y = {count}$, and the mean is $\lambda = {supposed}$.",
        "`stats.poisson.pmf({count}, {supposed})` gives "
        "{= stats.poisson.pmf(count, supposed):.3g}.",
    ],
    section="The Poisson model for counts",
)
def logbook_chance(supposed: float, count: int) -> float:
    r"""First suppose that $\lambda$ were exactly {supposed}. What would be the probability of a
    count of exactly {count} in one {unit}?"""
    return Poisson(supposed).pmf(count)


@misconception(title="Left out the periods with a count of zero", idea=ideas.GAMMA_UPDATE)
def zero_counts_dropped(prior: Gamma, total: int, counts: Sequence[int]) -> Gamma:
    """You seem to have left out the {unit} with a count of 0. It is still an observation, so it is
    part of $n$."""
    return gamma_poisson(prior, total, sum(count > 0 for count in counts))


@misconception(title="Added the average count in place of the total", idea=ideas.GAMMA_UPDATE)
def average_for_total(prior: Gamma, total: int, exposure: int) -> Iterator[Gamma]:
    r"""You seem to have added the *average* count to the shape. Add the total, $\sum y$."""
    for periods in (1, exposure):
        yield Gamma(prior.shape + total / exposure, prior.rate + periods)


@misconception(title="Counted all the periods as one", idea=ideas.GAMMA_UPDATE)
def periods_counted_as_one(prior: Gamma, total: int) -> Gamma:
    """You added only 1 to the rate, $r$. Add 1 for each {unit} in the list."""
    return gamma_poisson(prior, total, 1)


@logbook.asks(
    Distribution(Gamma),
    traps=[zero_counts_dropped, average_for_total, periods_counted_as_one, *GAMMA_UPDATE],
    against=prior_and_counts,
    hints=[
        r"You need two numbers from the list: its total, $\sum y$, and its length, $n$.",
        r"The posterior is $\text{Gamma}(s + \sum y, r + n)$.",
    ],
    reason="With a Gamma prior and a Poisson likelihood, the posterior is also a Gamma. The shape "
    "gains all the events, and the rate gains all the time spent counting.",
    steps=[
        r"Add up the counts: $\sum y = {total}$. The list has $n = {exposure}$ counts.",
        "Add the total to the shape: ${prior.shape} + {total} = {shape := prior.shape + total}$.",
        "Add $n$ to the rate: ${prior.rate} + {exposure} = {rate := prior.rate + exposure}$.",
        "The posterior is {= Gamma(shape, rate)}.",
    ],
)
def logbook_posterior(prior: Gamma, total: int, exposure: int) -> Gamma:
    r"""In fact $\lambda$ is unknown. Use the prior and the counts to write the posterior,
    $f(\lambda \mid y)$."""
    return gamma_poisson(prior, total, exposure)


@logbook.asks(
    Number(),
    traps=GAMMA_MEAN,
    hints=["You need only the posterior's shape and rate.", "A Gamma's mean is $s / r$."],
    reason="A Gamma's shape counts events, and its rate counts time. So its mean is events divided "
    "by time, counting the prior's as well as the data's.",
    steps=[
        r"Divide the posterior's shape by its rate: $\frac{posterior.shape}{posterior.rate} "
        r"\approx {= posterior.shape / posterior.rate:.3g}$."
    ],
)
def logbook_mean(posterior: Gamma) -> float:
    r"""Give the posterior mean of $\lambda$."""
    return posterior.mean()


logbook.asks_in_words(
    "Explain why these data need a Poisson likelihood, and not a Binomial one.",
    review=[
        "Did I say what one observation is?",
        "Did I say whether there is a fixed number of trials?",
    ],
)
