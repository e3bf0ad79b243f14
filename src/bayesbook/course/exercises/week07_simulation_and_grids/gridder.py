"""Write the recipe once."""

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
