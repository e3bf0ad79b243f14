"""A grid small enough to see."""

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.course import ideas, topics
from bayesbook.course.grids import FLAT, grid_not_used, grid_posterior, raw_weights
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.table_update import TABLE_MEAN, not_normalised, prior_left_out
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import Beta, on_grid
from bayesbook.models.inputs import Array

coarse = Exercise(
    "coarse",
    "A grid small enough to see",
    "Your prior for the share of {who} who {do} is {prior}, and {successes} of {trials} do. "
    "Approximate the posterior on just these values of the share: {grid}.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(2, 3), "successes": 8, "trials": 10, "grid": (0.2, 0.4, 0.6, 0.8)},
    vary={
        "prior": BETA_PRIORS[:4],
        "trials": range(6, 12),
        "successes": lambda trials: range(2, trials - 1),
        "grid": [(0.2, 0.4, 0.6, 0.8), (0.1, 0.3, 0.5, 0.7, 0.9), (0.25, 0.5, 0.75)],
    },
    settings=SURVEYS,
    provides=["grid"],
)


@misconception(title="Rounded a small probability to zero", idea=ideas.ZERO_PROBABILITY)
def rounded_to_zero(answer: Array) -> bool:
    """An entry of 0 says "impossible", and nothing here rules a value out. If it is only tiny, what
    are its first three *significant* figures?"""
    return not answer.all()


@coarse.asks(
    Table(Probability(), sums_to_one=True, order="in the grid's order"),
    traps=[
        not_normalised.computed_by(raw_weights),
        prior_left_out.computed_by(
            lambda grid, successes, trials: (
                grid_posterior(FLAT, grid, successes, trials).probabilities
            )
        ),
        no_update.computed_by(lambda prior, grid: on_grid(prior, grid).probabilities),
        rounded_to_zero,
    ],
    hints=[
        "Each grid value needs two numbers: the prior's height there, and the likelihood.",
        "Multiply the prior's `.pdf(grid)` by `stats.binom.pmf(successes, trials, grid)`, then "
        "divide by the total.",
    ],
)
def coarse_weights(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> Array:
    """Give the posterior probability of each grid value, in order, as an array or to three
    significant figures."""
    return grid_posterior(prior, grid, successes, trials).probabilities


@coarse.asks(
    Probability(),
    traps=[
        *(mistake.using(shares="grid", table="weights") for mistake in TABLE_MEAN),
        grid_not_used,
    ],
    hints=["A mean is a weighted average.", "Multiply each value by its weight, and add up."],
)
def coarse_mean(grid: ArrayLike, weights: Array) -> float:
    """Give the posterior mean according to this grid."""
    return float(weights @ np.asarray(grid))
