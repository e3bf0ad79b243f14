"""The posterior on a grid, and the mistake of going round it."""

import numpy as np
from numpy.typing import ArrayLike

from bayesbook import models
from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import Beta, BinomialData, beta_binomial, on_grid, update
from bayesbook.models.inputs import Array

FLAT = Beta(1, 1)


def grid_posterior(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> models.Table:
    return update(on_grid(prior, grid), BinomialData(successes, trials))


def raw_weights(prior: Beta, grid: ArrayLike, successes: int, trials: int) -> Array:
    shares = np.asarray(grid, dtype=float)
    return prior.pdf(shares) * BinomialData(successes, trials).likelihood(shares)


@misconception(title="Gave the exact result in place of the grid's", idea=ideas.GRIDS)
def grid_not_used(prior: Beta, successes: int, trials: int) -> float:
    """This is the exact mean, from the closed form. The question asks for the mean that the grid's
    weights give."""
    return beta_binomial(prior, successes, trials).mean()
