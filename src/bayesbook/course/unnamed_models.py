"""Problems that name no model: raw data of either kind, and the parts that lead to a summary."""

from collections.abc import Sequence
from functools import wraps
from random import Random
from typing import Any

import numpy as np

from bayesbook.course import ideas
from bayesbook.course.mistakes import beta_update, gamma_update, means
from bayesbook.course.mistakes.areas import EQUAL_TAILED
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Interval,
    Mistake,
    Number,
    Option,
    misconception,
)
from bayesbook.models import Beta, BinomialData, Gamma, PoissonData, update

Conjugate = Beta | Gamma
Family = type[Conjugate]

BELIEF = (
    "You want to know {unknown}. Before the data, your best guess was {guess}. That guess is "
    "worth as much as the data from {worth} {unit}s. Then you observe {size} {unit}s, in order. "
    "{recorded}\n\n{values}"
)


def yes_or_no(unit: str, outcome: str) -> dict[str, Any]:
    return {
        "family": Beta,
        "unit": unit,
        "unknown": f"the proportion of {unit}s that {outcome}",
        "recorded": f"You write 1 for {unit}s that {outcome}, and 0 for the others.",
        "amount": f"{unit}s that {outcome}",
        "takes": "values between 0 and 1",
        "second": "the failures",
    }


def counts(unit: str, events: str) -> dict[str, Any]:
    return {
        "family": Gamma,
        "unit": unit,
        "unknown": f"the mean number of {events} per {unit}",
        "recorded": f"You write down the number of {events} for each.",
        "amount": events,
        "takes": "any positive value",
        "second": "the number of observations",
    }


def guesses(family: Family) -> Sequence[float]:
    return (0.2, 0.3, 0.4, 0.6, 0.7, 0.8) if family is Beta else (1.5, 2.5, 3, 3.5, 4, 4.5)


def independent_values(family: Family, guess: float, size: int, rng: Random) -> list[int]:
    """Data from a true value that is near the guess."""
    if family is Beta:
        return [int(rng.random() < 0.25 + guess / 2) for _ in range(size)]
    return poisson_counts([guess * rng.uniform(0.7, 1.4)] * size, rng)


def poisson_counts(rates: Sequence[float], rng: Random) -> list[int]:
    source = np.random.RandomState(rng.getrandbits(32))  # NumPy never changes this stream
    return [int(count) for count in source.poisson(rates)]


def data_of(family: Family, values: Sequence[int]) -> BinomialData | PoissonData:
    return BinomialData.of(values) if family is Beta else PoissonData.of(values)


def updated(belief: Conjugate, values: Sequence[int]) -> Conjugate:
    if isinstance(belief, Beta):
        return update(belief, BinomialData.of(values))
    return update(belief, PoissonData.of(values))


def only_for(family: Family, mistake: Mistake) -> Mistake:
    """A mistake whose first argument is a distribution, where that is of this family."""

    @wraps(mistake.function)
    def guarded(belief: Conjugate, *others: Any) -> Any:
        return mistake.function(belief, *others) if isinstance(belief, family) else None

    return mistake.computed_by(guarded).using(successes="total", trials="size", exposure="size")


@misconception(title="Used a guess and its weight as the parameters", idea=ideas.BUILDING_A_PRIOR)
def guess_and_worth_as_parameters(family: Family, guess: float, worth: int) -> Conjugate:
    """You used the guess itself as the first number. The first number is the total that you would
    expect in {worth} {unit}s."""
    return family(guess, worth)


@misconception(title="Used a prior's whole weight as one shape", idea=ideas.BUILDING_A_PRIOR)
def worth_as_second_shape(family: Family, guess: float, worth: int) -> Beta | None:
    """You used all {worth} {unit}s as the second shape. The two shapes must add up to {worth}."""
    return Beta(guess * worth, worth) if family is Beta else None


@misconception(title="Put a prior's two numbers in the wrong order", idea=ideas.BUILDING_A_PRIOR)
def prior_numbers_swapped(family: Family, guess: float, worth: int) -> Conjugate:
    """Your two numbers seem to be in the wrong order. The mean of this prior is not {guess}."""
    return family(*family.from_mean(guess, worth).parameters[::-1])


@misconception(title="Gave the data's own average, without the prior", idea=ideas.PRIOR_IGNORED)
def data_average_alone(total: int, size: int) -> float:
    """This is the average of the data alone. It leaves out the prior."""
    return total / size


def ask_for_a_model(exercise: Exercise, prior_move: int, likelihood_move: int) -> None:
    """Add `prior` and `likelihood`. The two weeks number their moves differently."""

    def prior(family: Family, guess: float, worth: int) -> Conjugate:
        return family.from_mean(guess, worth)

    def likelihood(family: Family) -> str:
        return "binomial_likelihood" if family is Beta else "poisson_likelihood"

    prior.__doc__ = f"**Move {prior_move}.** Choose a family, and write a prior for your belief."
    likelihood.__doc__ = f"**Move {likelihood_move}.** Which likelihood suits these data?"
    exercise.asks(
        Distribution(),
        traps=[guess_and_worth_as_parameters, worth_as_second_shape, prior_numbers_swapped],
        hints=[
            "Decide which values the unknown can take. A Beta covers 0 to 1. A Gamma covers all "
            "positive numbers.",
            "In both families, the first number is your guess times what it is worth.",
            "A Beta's two shapes add up to what the guess is worth. A Gamma's rate equals what the "
            "guess is worth.",
        ],
        reason="A prior's family must cover the values that the unknown can take. Its mean is your "
        "guess, and its weight is the amount of data that the guess is worth.",
        steps=[
            "The unknown can take {takes}, so use a {= family.__name__}.",
            r"The first number is the guess times its worth: ${guess} \times {worth} = "
            "{first := guess * worth}$.",
            "For a Beta, the second number is the worth minus the first number. For a Gamma, it "
            "is the worth. Here it is {other := worth - first if family is Beta else worth}.",
            "The prior is {= family(first, other)}.",
        ],
        section="Choosing a model",
    )(prior)
    exercise.asks(
        Choice(
            Option(
                "prior_as_likelihood",
                "The same family as the prior",
                "The prior describes the unknown. The likelihood describes the observations, which "
                "are whole numbers here.",
                title="Mixed up the prior's family and the likelihood's",
                idea=ideas.CHOOSING_A_FAMILY,
            ),
            Option(
                "binomial_likelihood",
                "Binomial",
                "A Binomial needs each observation to be a yes or a no. These are counts with no "
                "upper limit.",
                title="Chose a Binomial likelihood for data that it does not suit",
                idea=ideas.CHOOSING_A_FAMILY,
            ),
            Option(
                "poisson_likelihood",
                "Poisson",
                "A Poisson is for counts with no upper limit. Here no observation can be above 1.",
                title="Chose a Poisson likelihood for data that it does not suit",
                idea=ideas.CHOOSING_A_FAMILY,
            ),
            Option(
                "normal_likelihood",
                "Normal",
                "A Normal is for measurements, which can have decimals. These data are small whole "
                "numbers.",
                title="Chose a Normal likelihood for data that it does not suit",
                idea=ideas.CHOOSING_A_FAMILY,
            ),
        ),
        hints=[
            "Look at what is recorded for one {unit}.",
            "Decide whether that is a yes or no, a count with no upper limit, or a measurement.",
        ],
        reason="The kind of data decides the likelihood. Name it before you update, because each "
        "conjugate pair has its own rule.",
        section="Choosing a model",
    )(likelihood)


def ask_for_a_summary(exercise: Exercise, posterior_move: int) -> None:
    """Add `posterior`, `mean` and `interval`, and the value `total`."""

    @exercise.derives
    def total(values: Sequence[int]) -> int:
        return sum(values)

    def posterior(prior: Conjugate, values: Sequence[int]) -> Conjugate:
        return updated(prior, values)

    def mean(posterior: Conjugate) -> float:
        return posterior.mean()

    def interval(posterior: Conjugate, level: float) -> tuple[float, float]:
        return posterior.interval(level)

    posterior.__doc__ = f"**Move {posterior_move}.** Write the posterior."
    mean.__doc__ = (
        f"**Move {posterior_move + 1}.** Give the posterior mean, to three significant figures."
    )
    interval.__doc__ = "Give the {level:.0%} credible interval, with equal tails."
    exercise.asks(
        Distribution(),
        traps=[
            only_for(Beta, beta_update.trials_as_failures),
            only_for(Beta, beta_update.shapes_swapped),
            only_for(Beta, beta_update.one_shape_not_updated),
            only_for(Gamma, gamma_update.count_and_time_swapped),
            only_for(Gamma, gamma_update.count_added_to_both),
            only_for(Gamma, gamma_update.rate_not_updated),
            beta_update.no_update,
        ],
        hints=[
            f"You need two facts about the data: their total, `sum({exercise.id}_values)`, and the "
            "number of observations.",
            "Add the total to the prior's first number. To the second, a Beta adds the failures, "
            "and a Gamma adds the number of observations.",
        ],
        reason="The prior and the likelihood are a conjugate pair. So the posterior stays in the "
        "prior's family, and the update is addition.",
        steps=[
            "There are {size} observations, and their total is {total}.",
            "Add the total to the first number: ${= prior.parameters[0]} + {total} = "
            "{first := prior.parameters[0] + total}$.",
            "This prior is a {= family.__name__}, so add {second} to the second number: "
            "${= prior.parameters[1]} + {added := size - total if family is Beta else size} = "
            "{other := prior.parameters[1] + added}$.",
            "The posterior is {= family(first, other)}.",
        ],
    )(posterior)
    exercise.asks(
        Number(),
        traps=[
            data_average_alone,
            means.prior_mean_kept,
            only_for(Beta, means.odds_for_mean),
            only_for(Gamma, means.beta_formula_for_gamma),
            only_for(Gamma, means.rate_over_shape),
        ],
        hints=[
            "Use the two numbers of your posterior.",
            r"A Beta's mean is $\frac{\alpha}{\alpha + \beta}$. A Gamma's mean is $\frac{s}{r}$.",
        ],
        reason="The posterior mean is a weighted average of your guess and the data's own average.",
        steps=[
            "A Beta's mean divides its first number by the sum of both. A Gamma's mean divides it "
            "by the second number.",
            "For {posterior}, that is ${top := posterior.parameters[0]} / "
            "{bottom := sum(posterior.parameters) if family is Beta else posterior.rate} "
            r"\approx {= top / bottom:.3g}$.",
        ],
    )(mean)
    exercise.asks(
        Interval(Number()),
        traps=EQUAL_TAILED,
        hints=[
            "The interval leaves the same probability in each tail of the posterior.",
            "`Gamma(5, 2).interval(0.5)` gives the middle half of a Gamma. Use your own posterior "
            "and level.",
        ],
        reason="An estimate needs an interval beside it. The interval shows which values are still "
        "plausible, given the data and the model.",
        steps=[
            "Each tail holds $(1 - {level}) / 2 = {tail := (1 - level) / 2:.3g}$.",
            "Run `{posterior}.interval({level})`. The ends are "
            "{= posterior.ppf([tail, 1 - tail]):.3g}.",
        ],
    )(interval)
