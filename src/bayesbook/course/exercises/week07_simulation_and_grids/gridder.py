"""Write a function for the grid method."""

from collections.abc import Callable

import numpy as np

from bayesbook.course import topics
from bayesbook.course.grids import FLAT, grid_not_used, grid_posterior, raw_weights
from bayesbook.course.mistakes.table_update import not_normalised, prior_left_out
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Exercise, Function, Move
from bayesbook.models import Beta, beta_binomial

GridMean = Callable[[int, int, int], float]


gridder = Exercise(
    "gridder",
    "Write a function for the grid method",
    r"You often survey {who} to learn $\theta$, the proportion who {do}. You always start from "
    "the prior {prior}. A function will save you from typing the grid method again each time.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 5)},
    vary={"prior": BETA_PRIORS[:10]},
    settings=SURVEYS,
    section="Writing a function",
)


def _mean_on_grid(prior: Beta) -> GridMean:
    return lambda successes, trials, points: grid_posterior(
        prior, np.linspace(0, 1, points), successes, trials
    ).mean()


def _unnormalised_mean(prior: Beta) -> GridMean:
    def mean(successes: int, trials: int, points: int) -> float:
        grid = np.linspace(0, 1, points)
        return float(grid @ raw_weights(prior, grid, successes, trials))

    return mean


def _exact_mean(prior: Beta) -> GridMean:
    return lambda successes, trials, _: beta_binomial(prior, successes, trials).mean()


@gridder.asks(
    Function("successes, trials, points", (3, 14, 5), (17, 20, 4), (0, 9, 11), (31, 50, 201)),
    traps=[
        not_normalised.computed_by(_unnormalised_mean).saying(
            "Your weights seem to be prior times likelihood, with no division. Divide them "
            "by their total, so that they add up to 1."
        ),
        prior_left_out.computed_by(lambda: _mean_on_grid(FLAT)),
        grid_not_used.computed_by(_exact_mean).saying(
            "Your function gives the exact mean, even for a grid with very few points. It "
            "should use a grid with `points` values."
        ),
    ],
    hints=[
        "Get the steps working for one survey first. Then indent them under a `def` line, "
        "and replace the numbers with the names of the inputs.",
        "Make the grid, multiply prior by likelihood, and divide by the total. Then "
        "`return` the sum of the grid times the weights.",
    ],
    reason="The grid method has the same steps for every survey. Only the data and the number "
    "of points change, so those are the function's inputs.",
    steps=[
        "Follow one call by hand, with 3 successes, 14 trials and 5 points. The grid is "
        "{grid := np.linspace(0, 1, 5)}.",
        "Multiply the prior's heights by the likelihoods: "
        "{products := raw_weights(prior, grid, 3, 14):.3g}.",
        "Divide by their total, to get the weights: {weights := products / products.sum():.3g}.",
        "Multiply each grid value by its weight, and add up. The function should return "
        "{= grid @ weights:.3g}.",
    ],
)
def gridder_mean(prior: Beta) -> GridMean:
    """Write a function `gridder_mean(successes, trials, points)` that returns the posterior mean on
    the grid `np.linspace(0, 1, points)`. The check tries it on several surveys and grids."""
    return _mean_on_grid(prior)
