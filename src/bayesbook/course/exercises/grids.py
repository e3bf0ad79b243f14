"""Approximating a posterior on a grid."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from bayesbook import models
from bayesbook.course import topics
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.means import mode_for_mean, prior_mean_kept, raw_rate
from bayesbook.course.mistakes.table_update import TABLE_MEAN, not_normalised, prior_left_out
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Function,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, BinomialData, beta_binomial, on_grid, update
from bayesbook.models.inputs import Array

GridMean = Callable[[int, int, int], float]
FLAT = Beta(1, 1)


def _grid_posterior(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> models.Table:
    return update(on_grid(prior, grid), BinomialData(successes, trials))


def _raw_weights(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> Array:
    shares = np.asarray(grid, dtype=float)
    return prior.pdf(shares) * BinomialData(successes, trials).likelihood(shares)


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


@misconception
def rounded_to_zero(answer: Array) -> bool:
    """An entry of 0 says "impossible", and nothing here rules a value out. If it is only tiny, what
    are its first three *significant* figures?"""
    return not answer.all()


@coarse.asks(
    Table(Probability(), sums_to_one=True, order="in the grid's order"),
    traps=[
        not_normalised.computed_by(_raw_weights),
        prior_left_out.computed_by(
            lambda grid, successes, trials: (
                _grid_posterior(FLAT, grid, successes, trials).probabilities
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
    return _grid_posterior(prior, grid, successes, trials).probabilities


@misconception
def grid_not_used(prior: Beta, successes: int, trials: int) -> float:
    """This is the exact mean, from the conjugate formula. What do your few weights give?"""
    return beta_binomial(prior, successes, trials).mean()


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


gridder = Exercise(
    "gridder",
    "Write the recipe once",
    "You survey {who} often, to learn what share {do}, and always start from the prior {prior}. "
    "A function will save you retyping the grid recipe.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 5)},
    vary={"prior": BETA_PRIORS[:10]},
    settings=SURVEYS,
)


def _mean_on_grid(prior: Beta) -> GridMean:
    return lambda successes, trials, points: _grid_posterior(
        prior, np.linspace(0, 1, points), successes, trials
    ).mean()


def _unnormalised_mean(prior: Beta) -> GridMean:
    def mean(successes: int, trials: int, points: int) -> float:
        grid = np.linspace(0, 1, points)
        return float(grid @ _raw_weights(prior, grid, successes, trials))

    return mean


def _exact_mean(prior: Beta) -> GridMean:
    return lambda successes, trials, _: beta_binomial(prior, successes, trials).mean()


@gridder.asks(
    Function("successes, trials, points", (3, 14, 5), (17, 20, 4), (0, 9, 11), (31, 50, 201)),
    traps=[
        not_normalised.computed_by(_unnormalised_mean).saying(
            "Your weights seem to be prior times likelihood, which is one step short. What "
            "should they add up to?"
        ),
        prior_left_out.computed_by(lambda: _mean_on_grid(FLAT)),
        grid_not_used.computed_by(_exact_mean).saying(
            "Your function gives the exact mean even when the grid is very coarse. Does it use "
            "`points`?"
        ),
    ],
    hints=[
        "Get the recipe working for one survey first. Then indent it under a `def` line.",
        "Inside, make the grid, multiply prior by likelihood, divide by the total, and `return` "
        "the sum of grid times weights.",
    ],
)
def gridder_mean(prior: Beta) -> GridMean:
    """Write a function `gridder_mean(successes, trials, points)` that returns the posterior mean on
    the grid `np.linspace(0, 1, points)`. It will be tried on several surveys and grids."""
    return _mean_on_grid(prior)


tent = Exercise(
    "tent",
    "A prior with no formula to lean on",
    "An expert sketches a tent-shaped prior for the share of {who} who {do}: straight lines from "
    "zero height at 0, up to a peak at {peak}, and down to zero at 1. Its heights on a grid are "
    "`np.interp(grid, [0, {peak}, 1], [0, 1, 0])`. In a random sample of {trials} {who}, "
    "{successes} {do}.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"peak": 0.25, "successes": 9, "trials": 13},
    vary={
        "peak": (0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8),
        "trials": range(8, 17),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS[1:],
)


@tent.derives
def tent_prior(peak: float) -> models.Table:
    grid = np.linspace(0, 1, 1001)
    return models.Table.from_weights(grid, np.interp(grid, [0, peak, 1], [0, 1, 0]))


@tent.asks(
    Probability(),
    traps=[
        prior_left_out.computed_by(
            lambda successes, trials: beta_binomial(FLAT, successes, trials).mean()
        ),
        prior_mean_kept,
        raw_rate,
        mode_for_mean.computed_by(
            lambda prior, successes, trials: update(prior, BinomialData(successes, trials)).mode()
        ),
    ],
    hints=[
        "The recipe is the usual one. Only the line for the prior changes.",
        "Multiply the tent's heights by the likelihood, normalise, and add up grid times weights.",
    ],
)
def tent_mean(prior: models.Table, successes: int, trials: int) -> float:
    """Give the posterior mean on the grid `np.linspace(0, 1, 1001)`, to three significant
    figures."""
    return update(prior, BinomialData(successes, trials)).mean()


@tent.asks(
    Choice(
        Option("constant_cancels", "No: dividing by the total cancels any constant factor."),
        Option(
            "prior_scale_matters",
            "Yes: a taller tent would be a stronger prior, and would pull the mean further.",
            "Try it with a peak ten times as high. What happens when you divide by the total?",
        ),
        Option(
            "prior_called_irrelevant",
            "No: on a fine enough grid, the prior has no effect.",
            "A finer grid traces the same curve more closely. Would a flat prior give your mean?",
        ),
    ),
    hints=[
        "Think of what doubling every height does to each weight, and to their total.",
        "Run your code again with the heights doubled.",
    ],
)
def tent_area() -> str:
    """The area under those heights is not 1. Does that spoil the answer?"""
    return "constant_cancels"
