"""A posterior on a small grid."""

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.grids import FLAT, grid_not_used, grid_posterior, raw_weights
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.table_update import TABLE_MEAN, not_normalised, prior_left_out
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import Beta, on_grid
from bayesbook.models.inputs import Array

coarse = Exercise(
    "coarse",
    "A posterior on a small grid",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " Approximate the posterior on "
    r"a grid with just these values of $\theta$: {grid}.",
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
    section="Worked example: the bike survey on a grid",
)


@misconception(title="Rounded a small probability to zero", idea=ideas.ZERO_PROBABILITY)
def rounded_to_zero(answer: Array) -> bool:
    """One of your entries is 0, which means impossible. No value here is impossible. For a tiny
    entry, give three *significant* figures, as in 0.000123."""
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
        "Each grid value needs two numbers: the height of the prior there, and the likelihood.",
        "Multiply `{prior}.pdf(coarse_grid)` by `stats.binom.pmf({successes}, {trials}, "
        "coarse_grid)`. Then divide by the total of the products.",
    ],
    reason=r"The posterior is proportional to $L(\theta \mid y) \, f(\theta)$. Dividing the "
    "products by their total makes them add up to 1.",
    steps=[
        "Find the prior's heights. `{prior}.pdf(grid)` gives "
        "{heights := prior.pdf(np.array(grid)):.3g}.",
        "Find the likelihoods. `stats.binom.pmf({successes}, {trials}, grid)` gives "
        "{fits := stats.binom.pmf(successes, trials, grid):.3g}.",
        "Multiply them in pairs: {products := heights * fits:.3g}.",
        "Divide each product by their total, {= products.sum():.4g}. That gives "
        "{= products / products.sum():.3g}.",
    ],
)
def coarse_weights(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> Array:
    """List the posterior probability of each grid value, in order. Give three significant figures,
    or leave them as Python works them out."""
    return grid_posterior(prior, grid, successes, trials).probabilities


@coarse.asks(
    Probability(),
    traps=[
        *(mistake.using(shares="grid", table="weights") for mistake in TABLE_MEAN),
        grid_not_used,
    ],
    hints=[
        "The mean is a weighted average of the grid values.",
        "Multiply each grid value by its posterior probability, and add up the results.",
    ],
    reason="A mean weights each possible value by its probability. On a grid, the possible "
    "values are just the grid's.",
    steps=[
        "Multiply each grid value by its probability: {terms := np.array(grid) * weights:.3g}.",
        "Add these up, to get {= terms.sum():.3g}. In Python, that is `np.sum(grid * weights)`.",
    ],
)
def coarse_mean(grid: ArrayLike, weights: Array) -> float:
    """Give the posterior mean according to this grid."""
    return float(weights @ np.asarray(grid))
